/**
 * `aoc bench`, from its words to its files. Results flow one way: `measure/` runs the races,
 * `statistics/` ranks them, and `report/` draws them. `results.ts` explains the terms.
 */

import { AocError, displayPath, usageError } from "@aoc-workbench/core/host";
import { chooseDays, filePlugin, isFileName, type Plugin, resolveDay } from "@aoc-workbench/runner";
import { DOCUMENT_VERSION } from "@aoc-workbench/store";
import { type Invocation, paint, type Report } from "@aoc-workbench/terminal";
import { currentMachine, describeMachine } from "./measure/machine.ts";
import { planSuites, type SuitePlan } from "./measure/plan.ts";
import { type BenchOptions, benchOptions } from "./options.ts";
import type { TitledChanges } from "./report/changes.ts";
import { assertCanWriteFiles, writeFiles } from "./report/files.ts";
import { readSaved } from "./report/saved.ts";
import { renderComparisonTable } from "./report/tables/comparison-table.ts";
import { renderSummary } from "./report/tables/summary-table.ts";
import { describeTotal, hasMarks, MARKS_KEY } from "./report/wording.ts";
import { mainRace, type Row, rowsOf, type Suite } from "./results.ts";
import { runSuites } from "./run-suites.ts";
import { type Comparison, compareWithSaved } from "./statistics/compare.ts";

const BUSY_WARNING =
  "The machine is busy: other work competed with the calls. Measure again when it is quiet.";

/** Only tests pass a `timeScale`, to spend less time measuring. */
export default async function bench(invocation: Invocation, timeScale = 1): Promise<void> {
  const { report } = invocation;
  // The page of --html repeats the terminal's warnings.
  const warnings: string[] = [];
  report.status.onWarning = (text) => warnings.push(text);

  // Bad flags and files are refused before the first measurement.
  const options = benchOptions(invocation, timeScale);
  const saved = options.comparePath === undefined ? undefined : readSaved(options.comparePath);
  const groups = choosePlugins(invocation, options);
  assertCanWriteFiles(options);
  const plans = await planSuites(groups, options);

  const machine = currentMachine();
  report.addFields({ version: DOCUMENT_VERSION, machine });
  report.line(paint("dim", describeMachine(machine)));
  const suites = await runSuites(plans, options);
  const races = suites.flatMap((suite) => suite.races);
  const rows = rowsOf(races);

  printNotes(plans, suites, options);
  printSummaries(suites, report);
  if (races.some((race) => race.wasMachineBusy)) report.status.warn(BUSY_WARNING);
  failIfNothingMeasured(rows, report);
  const comparison = saved && printComparison(compareWithSaved(saved, machine, rows), options);
  if (rows.length > 0) await writeFiles({ machine, suites, warnings, comparison }, options);
}

/** Returns a group of plugins for each suite. Named files race each other, and any named day. */
function choosePlugins({ args, flags }: Invocation, options: BenchOptions): Plugin[][] {
  const fileNames = [...new Set(args.filter(isFileName))];
  const fileFlags = flags.file(fileNames.length > 0);
  const files = fileNames.map((name) => filePlugin(name, fileFlags));
  const [puzzle, extra] = args.filter((word) => !isFileName(word));
  if (extra !== undefined) {
    const advice = "Name one puzzle, and any files to race. Quote a value that has spaces.";
    throw usageError(`Unexpected "${extra}". ${advice}`);
  }
  if (files.length === 0) {
    const days = chooseDays(options, puzzle, (error) => options.report.fail(error));
    return days.map((day) => [day]);
  }
  if (puzzle === undefined) return [files];
  return [[resolveDay(options, puzzle), ...files]];
}

function printNotes(
  plans: readonly SuitePlan[],
  suites: readonly Suite[],
  { report, sweep, isAllDays }: BenchOptions,
): void {
  const notes: string[] = [];
  if (!sweep && suites.some(hasMarks)) notes.push(MARKS_KEY);
  if (!sweep && isAllDays) notes.push(describeTotal(suites));
  if (plans.some((plan) => plan.suggestsSweep)) {
    notes.push("--sweep shows from what size on each wins.");
  }
  if (notes.length > 0) report.line(`\n${paint("dim", notes.join("\n"))}`);
}

function printSummaries(suites: readonly Suite[], report: Report): void {
  for (const suite of suites) {
    const race = mainRace(suite);
    // Only a day has a title. Files are named in the rows.
    const day = suite.title ? suite.name : undefined;
    if (race) report.line(renderSummary(race, day).join("\n"));
  }
}

function failIfNothingMeasured(rows: readonly Row[], report: Report): void {
  if (report.errors.length > 0 || rows.some(({ status }) => status === "measured")) return;
  const cause = rows.length > 0 ? "every strategy is past its limit" : "no part is solved yet";
  report.fail(new AocError("UNSOLVED", `Nothing could be measured: ${cause}.`));
}

/** Returns what it has printed, for the page of `--html`. */
function printComparison(
  { changes, warnings, errors }: Comparison,
  { report, comparePath }: BenchOptions,
): TitledChanges {
  const titled = { title: `Changes since ${displayPath(comparePath!)}`, changes };
  for (const error of errors) report.fail(error);
  report.addFields({ comparison: { changes, warnings } });
  report.line(renderComparisonTable(titled).join("\n"));
  for (const warning of warnings) report.status.warn(warning);
  return titled;
}
