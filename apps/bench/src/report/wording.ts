/** The phrases that the terminal and the page share. */

import type { ParamValues } from "@aoc-workbench/core/host";
import { formatDuration, pluralize, threeDigits } from "@aoc-workbench/terminal";
import {
  type Contest,
  type Measure,
  type MeasuredRow,
  type Method,
  mainContest,
  rankedRows,
  rowsLeftCold,
  type Suite,
} from "../rows.ts";
import { median } from "../statistics/interval.ts";
import type { LadderEntry } from "./ladder.ts";

export const MEASURES: Readonly<Record<Measure, string>> = {
  cold: "first calls",
  "whole-run": "whole first runs",
  warm: "warm calls",
};

export function formatNumber(value: number | string): string {
  return value.toLocaleString("en");
}

export function formatBytes(count: number): string {
  if (count >= 999.5e6) return `${threeDigits(count / 1e9)} GB`;
  if (count >= 999.5e3) return `${(count / 1e6).toFixed(count < 9.95e6 ? 1 : 0)} MB`;
  return `${Math.round(count / 1e3)} kB`;
}

export function formatRatio(ratio: number): string {
  return `${abbreviate(ratio) ?? threeDigits(ratio)}×`;
}

/** Writes a ratio of five digits or more as in 47.5M, to fit its column. Returns `undefined` for a smaller one. */
function abbreviate(ratio: number): string | undefined {
  if (ratio < 9999.5) return undefined;
  return ratio.toLocaleString("en", { notation: "compact", maximumSignificantDigits: 3 });
}

export function formatPercent(share: number): string {
  return `${(100 * share).toFixed(1)}%`;
}

export function describeParams(params: ParamValues): string {
  return Object.entries(params)
    .map(([name, value]) => `${name}=${formatNumber(value)}`)
    .join(", ");
}

export function contestTitle({ part, params, inputName }: Contest, day?: string): string {
  const name = day === undefined ? `Part ${part}` : `${day} part ${part}`;
  return [name, describeParams(params), `on ${inputName}`].filter(Boolean).join(", ");
}

/** Explains the marks of a part in brief and of a ladder, if the report has any. */
export function explainMarks(suites: readonly Suite[]): string | false {
  const hasMarks = (suite: Suite): boolean =>
    suite.contests.some((contest) =>
      contest === mainContest(suite)
        ? contest.closeCalls.length > 0
        : rankedRows(contest.rows).length > 1,
    );
  return suites.some(hasMarks) && "> marks a clear step, and ~ one that is too close to call.";
}

export function describeTotal(suites: readonly Suite[]): string {
  const fastest = suites.flatMap(({ contests }) =>
    contests.flatMap(({ rows }) => rankedRows(rows).slice(0, 1)),
  );
  const ms = fastest.reduce((total, row) => total + row.rankedMs, 0);
  return `Total: ${formatDuration(ms)} for ${pluralize(fastest.length, "part")} of ${pluralize(suites.length, "day")}, each by its fastest strategy`;
}

/** The fastest has no interval, and nor has a row with too few rounds. */
export function formatInterval({ ratioLow, ratioHigh }: MeasuredRow): string {
  if (ratioLow === null || ratioHigh === null || ratioLow === ratioHigh) return "";
  const short = (ratio: number): string =>
    ratio < 9.95
      ? ratio.toFixed(ratioHigh - ratioLow < 1 ? 2 : 1)
      : (abbreviate(ratio) ?? ratio.toFixed(0));
  return `${short(ratioLow)}–${short(ratioHigh)}`;
}

export function gainHeadings(ladder: readonly LadderEntry[]): string[] {
  return ladder.length > 1 ? ["vs above", "vs slowest"] : ["", ""];
}

/** Returns a ladder entry's cells under `gainHeadings`. A tilde marks a step that is too close to call. */
export function gainCells({ step, overall, isClear }: LadderEntry, index: number): string[] {
  return index === 0
    ? ["", ""]
    : [`${isClear ? "" : "~"}${formatRatio(step)}`, formatRatio(overall)];
}

export function describeMeasure({ rows }: Contest): string {
  const [row] = rankedRows(rows);
  return row ? describeMethod(row) : "";
}

export function describeSweepMeasure([first]: readonly Contest[]): string {
  return `The times are of ${MEASURES[first!.wantedMeasure]}.`;
}

export function describeMethod({ rankedBy, countsParse }: Method): string {
  return MEASURES[rankedBy] + (countsParse && rankedBy !== "whole-run" ? " with parsing" : "");
}

/** Returns a table of the figures that the ladder leaves out, headings first. An empty column is dropped. */
export function detailCells(rows: readonly MeasuredRow[]): string[][] {
  const body = rows.map((row) => [
    rows.length > 1 ? formatRatio(row.ratio) : "",
    formatInterval(row),
    row.rankedBy === "warm" ? formatDuration(row.medianMs) : "",
    formatDuration(row.coldMs),
    formatBytes(row.ownBytes),
    formatBytes(row.allocatedBytes),
    `${Math.round(100 * row.gcShare)}%`,
  ]);
  const head = ["÷ fastest", "interval", "warm", "cold", "memory", "allocates", "in GC"];
  return [head, ...body].map((cells) =>
    cells.filter((_, column) => body.some((each) => each[column])),
  );
}

export function footnotes(contest: Contest): string[] {
  const rows = rankedRows(contest.rows).reverse();
  const leftCold = rowsLeftCold(contest).length;
  const solvers = rows.filter(({ isScript }) => !isScript);
  return [
    leftCold > 0 &&
      `A call of over a second is only timed cold${leftCold === rows.length ? ", and so are its rivals" : ""}.`,
    solvers.length < rows.length && "A script's time has every part that it solves.",
    solvers.length > 0 && describeSetUp(solvers),
  ].filter((footnote) => footnote !== false);
}

/** Says where the time goes that is not the solver's, since work can hide there. */
function describeSetUp(rows: readonly MeasuredRow[]): string {
  const { rankedBy, countsParse } = rows[0]!;
  if (rankedBy === "whole-run") {
    const times = rows.map(
      (row) => `${formatDuration(row.topLevelMs + row.parseMs)} for ${row.strategy}`,
    );
    return `The top level and parsing add to cold: ${times.join(", ")}.`;
  }
  if (countsParse) return "Warm counts parsing, and cold doesn't. Both leave out the top level.";
  const typical = (name: "parseMs" | "topLevelMs"): string =>
    formatDuration(median(rows.map((row) => row[name])));
  return `The times leave out parsing, ${typical("parseMs")}, and the top level, ${typical("topLevelMs")}.`;
}
