import { existsSync, mkdirSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { displayPath, usageError } from "@aoc-workbench/core/host";
import {
  assertNoFileFlags,
  chooseDays,
  filePlugin,
  isFileName,
  type Plugin,
  resolveDay,
} from "@aoc-workbench/runner";
import { writeAtomically } from "@aoc-workbench/store";
import { type Invocation, paint, puzzleHeading } from "@aoc-workbench/terminal";
import { describeMachine, thisMachine } from "./measure/machine.ts";
import { planRaces } from "./measure/plan.ts";
import { holdRaces } from "./measure/races.ts";
import { type BenchOptions, benchOptions } from "./options.ts";
import { renderPage } from "./report/html/page.ts";
import { readSaved, SAVED_VERSION } from "./report/saved.ts";
import { comparisonTable } from "./report/tables/comparison-table.ts";
import { contestTable } from "./report/tables/contest-table.ts";
import { sweepTable } from "./report/tables/sweep-table.ts";
import { totals } from "./report/wording.ts";
import type { DayResult, Row } from "./rows.ts";
import { compare } from "./statistics/compare.ts";

export default async function bench(invocation: Invocation, effort = 1): Promise<void> {
  const options = benchOptions(invocation, effort);
  const { report } = options;
  // Whatever can be refused is refused before the first measurement.
  const saved = options.compare === undefined ? undefined : readSaved(options.compare);
  const plans = await planRaces(racesOf(invocation, options), options);
  for (const path of [options.save, options.html]) if (path !== undefined) demandWritable(path);

  const machine = thisMachine();
  const results: Row[] = [];
  const days: DayResult[] = [];
  report.addFields({ version: SAVED_VERSION, machine });
  const show = (lines: readonly string[]): void => report.line(["", ...lines].join("\n"));
  report.line(paint("dim", describeMachine(machine)));
  await holdRaces(plans, options, {
    race: (plan) => show([puzzleHeading(plan)]),
    contest(contest, { size }) {
      results.push(...contest.rows);
      report.addResults(contest.rows);
      if (size === undefined) show(contestTable(contest));
    },
    done(day) {
      days.push(day);
      if (day.size !== undefined) show(sweepTable(day.contests, day.size));
    },
  });
  if (options.isAll && !options.sweep) show([totals(days)]);
  if (!options.sweep && plans.some(({ suggestsSweep }) => suggestsSweep))
    show([paint("dim", "--sweep shows from what size on each wins.")]);

  if (saved) {
    const comparison = compare(saved, machine, results);
    report.addFields({ comparison });
    show(comparisonTable(comparison.changes, displayPath(options.compare!)));
    for (const warning of comparison.warnings) report.status.warn(warning);
  }
  const write = (path: string, content: string): void => {
    if (report.errors.length > 0 && existsSync(path))
      report.status.warn(`The run failed, so ${displayPath(path)} is left as it was.`);
    else {
      writeAtomically(path, content);
      report.status.note(`Wrote ${displayPath(path)}`);
    }
  };
  if (results.length === 0) return;
  if (options.save !== undefined) write(options.save, report.json());
  const warnings = [
    ...report.errors.map(({ message }) => `Error: ${message}`),
    ...report.status.warnings.map((warning) => `Warning: ${warning}`),
  ];
  if (options.html !== undefined) write(options.html, await renderPage(machine, days, warnings));
}

function racesOf({ args, flags }: Invocation, options: BenchOptions): Plugin[][] {
  const files = [...new Set(args.filter(isFileName))].map((name) => filePlugin(name, flags.file()));
  if (files.length === 0) assertNoFileFlags(flags.file());
  const [puzzle, extra] = args.filter((word) => !isFileName(word));
  if (extra !== undefined)
    throw usageError(
      `Unexpected "${extra}". Name one puzzle, and any files to race. Quote a value that has spaces.`,
    );
  if (files.length === 0)
    return chooseDays(options, puzzle, (error) => options.report.fail(error)).map((day) => [day]);
  return [puzzle === undefined ? files : [resolveDay(options, puzzle), ...files]];
}

function demandWritable(path: string): void {
  mkdirSync(dirname(path), { recursive: true });
  const stats = statSync(path, { throwIfNoEntry: false });
  if (stats && !stats.isFile())
    throw usageError(`${displayPath(path)} is a folder or a device. Name a file.`);
}
