import { AocError, displayPath, usageError } from "@aoc-workbench/core/host";
import { chooseDays, filePlugin, isFileName, type Plugin, resolveDay } from "@aoc-workbench/runner";
import { DOCUMENT_VERSION } from "@aoc-workbench/store";
import { type Invocation, paint } from "@aoc-workbench/terminal";
import { currentMachine, describeMachine } from "./measure/machine.ts";
import { planSuites } from "./measure/plan.ts";
import { type BenchOptions, benchOptions } from "./options.ts";
import { renderPage } from "./report/html/page.ts";
import { readSaved } from "./report/saved.ts";
import { renderComparisonTable } from "./report/tables/comparison-table.ts";
import { renderSummary } from "./report/tables/summary-table.ts";
import { assertTargets, PAGE, SAVED, writeReport } from "./report/targets.ts";
import { describeTotal, explainMarks } from "./report/wording.ts";
import { mainContest, rankedRows } from "./rows.ts";
import { runSuites } from "./run-suites.ts";
import { compareWithSaved } from "./statistics/compare.ts";

export default async function bench(invocation: Invocation, effort = 1): Promise<void> {
  const { report } = invocation;
  const warnings: string[] = [];
  report.status.onWarning = (text) => warnings.push(`Warning: ${text}`);
  const options = benchOptions(invocation, effort);
  // Bad flags and files are refused before the first measurement.
  const saved = options.compare === undefined ? undefined : readSaved(options.compare);
  const groups = choosePlugins(invocation, options);
  assertTargets(options);
  const plans = await planSuites(groups, options);

  const machine = currentMachine();
  report.addFields({ version: DOCUMENT_VERSION, machine });
  report.line(paint("dim", describeMachine(machine)));
  const suites = await runSuites(plans, options);
  const contests = suites.flatMap((suite) => suite.contests);
  const rows = contests.flatMap((contest) => contest.rows);

  const asides = [
    !options.sweep && explainMarks(suites),
    options.isAll && !options.sweep && describeTotal(suites),
    plans.some(({ suggestsSweep }) => suggestsSweep) &&
      "--sweep shows from what size on each wins.",
  ].filter(Boolean);
  if (asides.length > 0) report.line(`\n${paint("dim", asides.join("\n"))}`);
  for (const suite of suites) {
    const main = mainContest(suite);
    if (main) report.line(renderSummary(main, suite.title ? suite.name : undefined).join("\n"));
  }
  if (contests.some(({ wasMachineBusy }) => wasMachineBusy))
    report.status.warn(
      "The machine is busy: other work competed with the calls. Measure again when it is quiet.",
    );
  if (report.errors.length === 0 && rankedRows(rows).length === 0) {
    const cause = rows.length > 0 ? "every strategy is past its limit" : "no part is solved yet";
    report.fail(new AocError("UNSOLVED", `Nothing could be measured: ${cause}.`));
  }

  const comparison = saved && compareWithSaved(saved, machine, rows, (error) => report.fail(error));
  const titledComparison = comparison && {
    ...comparison,
    title: `Changes since ${displayPath(options.compare!)}`,
  };
  if (titledComparison) {
    report.addFields({ comparison });
    report.line(renderComparisonTable(titledComparison.changes, titledComparison.title).join("\n"));
    for (const warning of titledComparison.warnings) report.status.warn(warning);
  }
  if (rows.length === 0) return;
  const { save, html } = options;
  const outcome = { hasFailed: report.errors.length > 0, status: report.status };
  warnings.unshift(...report.errors.map(({ message }) => `Error: ${message}`));
  if (save !== undefined)
    await report.attempt(async () => writeReport(save, SAVED, report.json(), outcome));
  if (html !== undefined) {
    const page = await renderPage({ machine, suites, warnings, comparison: titledComparison });
    writeReport(html, PAGE, page, outcome);
  }
}

function choosePlugins({ args, flags }: Invocation, options: BenchOptions): Plugin[][] {
  const fileFlags = flags.file(args.some(isFileName));
  const files = [...new Set(args.filter(isFileName))].map((name) => filePlugin(name, fileFlags));
  const [puzzle, extra] = args.filter((word) => !isFileName(word));
  if (extra !== undefined)
    throw usageError(
      `Unexpected "${extra}". Name one puzzle, and any files to race. Quote a value that has spaces.`,
    );
  if (files.length === 0)
    return chooseDays(options, puzzle, (error) => options.report.fail(error)).map((day) => [day]);
  return [puzzle === undefined ? files : [resolveDay(options, puzzle), ...files]];
}
