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
import { type Invocation, paint } from "@aoc-workbench/terminal";
import { currentMachine, describeMachine } from "./measure/machine.ts";
import { planSuites } from "./measure/plan.ts";
import { type BenchOptions, benchOptions } from "./options.ts";
import { renderPage } from "./report/html/page.ts";
import { readSaved, SAVED_VERSION } from "./report/saved.ts";
import { renderComparisonTable } from "./report/tables/comparison-table.ts";
import { describeTotal } from "./report/wording.ts";
import { runSuites } from "./run-suites.ts";
import { compareWithSaved } from "./statistics/compare.ts";

export default async function bench(invocation: Invocation, effort = 1): Promise<void> {
  const options = benchOptions(invocation, effort);
  const { report } = options;
  // Bad flags and files are refused before the first measurement.
  const saved = options.compare === undefined ? undefined : readSaved(options.compare);
  const plans = await planSuites(choosePlugins(invocation, options), options);
  for (const path of [options.save, options.html]) if (path !== undefined) ensureWritable(path);

  const machine = currentMachine();
  report.addFields({ version: SAVED_VERSION, machine });
  report.line(paint("dim", describeMachine(machine)));
  const { rows, suites } = await runSuites(plans, options);
  if (options.isAll && !options.sweep) report.line(`\n${describeTotal(suites)}`);
  if (!options.sweep && plans.some(({ suggestsSweep }) => suggestsSweep))
    report.line(`\n${paint("dim", "--sweep shows from what size on each wins.")}`);

  if (saved) {
    const comparison = compareWithSaved(saved, machine, rows);
    report.addFields({ comparison });
    report.line(["", ...renderComparisonTable(comparison.changes, displayPath(options.compare!))].join("\n"));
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
  if (rows.length === 0) return;
  if (options.save !== undefined) write(options.save, report.json());
  const warnings = [
    ...report.errors.map(({ message }) => `Error: ${message}`),
    ...report.status.warnings.map((warning) => `Warning: ${warning}`),
  ];
  if (options.html !== undefined) write(options.html, await renderPage(machine, suites, warnings));
}

function choosePlugins({ args, flags }: Invocation, options: BenchOptions): Plugin[][] {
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

function ensureWritable(path: string): void {
  mkdirSync(dirname(path), { recursive: true });
  const stats = statSync(path, { throwIfNoEntry: false });
  if (stats && !stats.isFile())
    throw usageError(`${displayPath(path)} is a folder or a device. Name a file.`);
}
