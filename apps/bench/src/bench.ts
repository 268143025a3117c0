import { mkdirSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { puzzleName, shown, usageError } from "@aoc-workbench/core/host";
import { choosePlugins } from "@aoc-workbench/runner";
import { writeAtomically } from "@aoc-workbench/store";
import { type Invocation, paint, puzzleHeading } from "@aoc-workbench/terminal";
import { type BenchHost, withBenchHost } from "./measure/bench-host.ts";
import { holdContest } from "./measure/contest.ts";
import { describeMachine, thisMachine } from "./measure/machine.ts";
import { type DayPlan, planDays } from "./measure/plan.ts";
import { type BenchOptions, benchOptions } from "./options.ts";
import { renderPage } from "./report/html/page.ts";
import { readSaved, SAVED_VERSION } from "./report/saved.ts";
import { comparisonTable } from "./report/tables/comparison-table.ts";
import { contestTable } from "./report/tables/contest-table.ts";
import { sweepTable } from "./report/tables/sweep-table.ts";
import type { Contest, DayResult, Row } from "./rows.ts";
import { compare } from "./statistics/compare.ts";

export default async function bench(invocation: Invocation): Promise<void> {
  const options = benchOptions(invocation);
  const { report } = options;
  const plugins = choosePlugins(options, invocation.args[0], (error) => report.fail(error));
  // Whatever can be refused is refused before the first measurement.
  const saved = options.compare === undefined ? undefined : readSaved(options.compare);
  const plans = await planDays(plugins, options);
  for (const path of [options.save, options.html]) if (path !== undefined) demandWritable(path);

  const machine = thisMachine();
  const results: Row[] = [];
  const document = { version: SAVED_VERSION, machine, results };
  report.document = document;
  report.line(paint("dim", describeMachine(machine)));
  const days = await measureDays(plans, options, results);
  if (!options.sweep && plans.some(({ canSweep }) => canSweep)) {
    report.line(
      paint("dim", "\nMemory is the whole process's peak. --sweep shows from what size on each wins."),
    );
  }

  if (saved) {
    const comparison = compare(saved, machine, results);
    report.document = { ...document, comparison };
    report.line(["", ...comparisonTable(comparison.changes, shown(options.compare!))].join("\n"));
    for (const warning of comparison.warnings) report.status.warn(warning);
  }
  const write = (path: string, content: string): void => {
    writeAtomically(path, content);
    report.status.note(`Wrote ${shown(path)}`);
  };
  // A run that measured nothing must not replace a baseline.
  if (results.length === 0) return;
  if (options.save !== undefined) write(options.save, report.json());
  if (options.html !== undefined) write(options.html, await renderPage(machine, days));
}

function demandWritable(path: string): void {
  mkdirSync(dirname(path), { recursive: true });
  const stats = statSync(path, { throwIfNoEntry: false });
  if (stats && !stats.isFile()) throw usageError(`${shown(path)} is a folder or a device. Name a file.`);
}

async function measureDays(
  plans: readonly DayPlan[],
  options: BenchOptions,
  results: Row[],
): Promise<DayResult[]> {
  const { report } = options;
  const total = plans.flatMap(({ contests }) => contests.flatMap(({ strategies }) => strategies)).length;
  let step = 0;
  const onStep = (): void => {
    report.status.prefix = `[${++step}/${total}] `;
  };

  const days: DayResult[] = [];
  for (const { plugin, size, contests: planned } of plans) {
    report.line(`\n${puzzleHeading(plugin)}`);
    const measureDay = async (host: BenchHost): Promise<void> => {
      const contests: Contest[] = [];
      for (const plan of planned) {
        const contest = await holdContest(host, plan, options, onStep);
        contests.push(contest);
        results.push(...contest.rows);
        if (size === undefined) report.line(["", ...contestTable(contest)].join("\n"));
      }
      if (size !== undefined) report.line(["", ...sweepTable(contests, size)].join("\n"));
      days.push({ puzzle: puzzleName(plugin), title: plugin.title, size, contests });
    };
    await report.attempt(() => withBenchHost(plugin, options, measureDay));
  }
  return days;
}
