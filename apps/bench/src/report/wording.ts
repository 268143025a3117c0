/** The phrases that the terminal and the page share. */

import type { ParamValues } from "@aoc-workbench/core/host";
import { formatDuration, pluralize, threeDigits } from "@aoc-workbench/terminal";
import {
  type Contest,
  isDisputed,
  type Measure,
  type MeasuredRow,
  type Method,
  mainContest,
  rankedRows,
  rowsLeftCold,
  type Suite,
  sizeOf,
  strategyNames,
  winners,
} from "../rows.ts";
import { median } from "../statistics/interval.ts";
import { type LadderEntry, ladderOf } from "./ladder.ts";

const NO_RANKING = "The answers differ, so there is no ranking.";
const MAX_GROUPS_NAMED = 2;

/** A first call this short is mostly V8 getting started. */
const SHORT_CALL_MS = 10;

const MEASURES: Readonly<Record<Measure, string>> = {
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

/** Says how far the fastest is ahead of the slowest, which step gains most, and what is too close to call. */
export function verdict(contest: Contest): string {
  if (isDisputed(contest)) return NO_RANKING;
  const ladder = ladderOf(contest);
  const [slowest, fastest] = [ladder[0]?.row, ladder.at(-1)?.row];
  if (slowest === undefined || fastest === undefined) return "No strategy could be measured.";
  if (slowest === fastest) return `${fastest.strategy} is the only strategy measured.`;
  const [firstGroup = []] = contest.closeCalls;
  const tooShort = explainShortCalls(contest);
  if (firstGroup.length === ladder.length) {
    const reason = slowest.ratioLow === null ? ", from so few calls" : "";
    return `${formatList(firstGroup)} are too close to call${reason}. ${tooShort}`.trim();
  }

  const isSure = slowest.rank > 1 && (slowest.ratioLow ?? 0) > 1;
  const interval = formatInterval(slowest);
  const lead = `${fastest.strategy} ${isSure ? "is" : "seems"} ${formatRatio(slowest.ratio)} as fast as ${slowest.strategy}${interval && ` (${interval})`}.`;
  return [lead, describeLargestStep(ladder), describeCloseCalls(contest), tooShort].filter(Boolean).join(" ");
}

/** Says so if first calls are too short to tell apart, and how to get warm ones. Otherwise it returns nothing. */
export function explainShortCalls({ rows, closeCalls, wantedMeasure }: Contest): string {
  const short = rankedRows(rows).filter(
    ({ rankedBy, rankedMs }) => rankedBy !== "warm" && rankedMs < SHORT_CALL_MS,
  );
  if (!short.some(({ strategy }) => closeCalls.flat().includes(strategy))) return "";
  const problem = `These ${MEASURES[short[0]!.rankedBy]} are too short to tell apart.`;
  if (wantedMeasure === "warm")
    return `${problem} For warm calls, leave out the slow strategies with --strategy.`;
  if (rows.some(({ isScript }) => isScript)) return `${problem} A file with parts can race under --warm.`;
  return `${problem} If no call keeps anything for the next, add --warm.`;
}

function describeLargestStep(ladder: readonly LadderEntry[]): string {
  const steps = ladder.toSorted((a, b) => b.step - a.step);
  const clear = steps.find(({ isClear }) => isClear);
  if (clear === undefined || ladder.length <= 2) return "";
  return clear === steps[0]
    ? `The step to ${clear.row.strategy} gains most, ${formatRatio(clear.step)}.`
    : `The largest clear step is to ${clear.row.strategy}, ${formatRatio(clear.step)}.`;
}

function describeCloseCalls({ closeCalls }: Contest): string {
  if (closeCalls.length > MAX_GROUPS_NAMED) return "The steps marked ~ are too close to call.";
  return closeCalls.length > 0 ? `Too close to call: ${closeCalls.map(formatList).join("; ")}.` : "";
}

/** Says which strategy wins at the largest size, and from what size on it wins alone. */
export function sweepVerdict(contests: readonly Contest[], size: string): string {
  if (contests.some(isDisputed)) return NO_RANKING;
  const measured = contests.filter(({ rows }) => rankedRows(rows).length > 0);
  const largest = measured.at(-1) ?? contests.at(-1)!;
  const at = (contest: Contest): string => `${size}=${formatNumber(sizeOf(contest, size))}`;
  const [best, ...tied] = winners(largest.rows);
  if (best === undefined || tied.length > 0 || strategyNames(contests).length === 1)
    return `At ${at(largest)}: ${verdict(largest)}`;

  const winsAlone = ({ rows }: Contest): boolean =>
    formatList(winners(rows).map(({ strategy }) => strategy)) === best.strategy;
  const from = measured.findLastIndex((contest) => !winsAlone(contest)) + 1;
  const lead = `${best.strategy} wins ${from === 0 ? "at every size" : `from ${at(measured[from]!)} on`}.`;
  const tooShort = measured.findLast(explainShortCalls);
  return tooShort ? `${lead} At ${at(tooShort)}: ${explainShortCalls(tooShort)}` : lead;
}

/** Explains the marks of a part in brief and of a ladder, if the report has any. */
export function explainMarks(suites: readonly Suite[]): string | false {
  const hasMarks = (suite: Suite): boolean =>
    suite.contests.some((contest) =>
      contest === mainContest(suite) ? contest.closeCalls.length > 0 : rankedRows(contest.rows).length > 1,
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

function formatList(names: readonly string[]): string {
  return new Intl.ListFormat("en").format(names);
}

/** The fastest has no interval, and nor has a row with too few rounds. */
function formatInterval({ ratioLow, ratioHigh }: MeasuredRow): string {
  if (ratioLow === null || ratioHigh === null || ratioLow === ratioHigh) return "";
  const short = (ratio: number): string =>
    ratio < 9.95 ? ratio.toFixed(ratioHigh - ratioLow < 1 ? 2 : 1) : (abbreviate(ratio) ?? ratio.toFixed(0));
  return `${short(ratioLow)}–${short(ratioHigh)}`;
}

export function gainHeadings(ladder: readonly LadderEntry[]): string[] {
  return ladder.length > 1 ? ["vs above", "vs slowest"] : ["", ""];
}

/** Returns a ladder entry's cells under `gainHeadings`. A tilde marks a step that is too close to call. */
export function gainCells({ step, overall, isClear }: LadderEntry, index: number): string[] {
  return index === 0 ? ["", ""] : [`${isClear ? "" : "~"}${formatRatio(step)}`, formatRatio(overall)];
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
  return [head, ...body].map((cells) => cells.filter((_, column) => body.some((each) => each[column])));
}

export function footnotes(contest: Contest): string[] {
  const rows = rankedRows(contest.rows).reverse();
  const solvers = rows.filter(({ isScript }) => !isScript);
  return [
    rowsLeftCold(contest).length > 0 && "A call of over a second is only timed cold, and so are its rivals.",
    solvers.length < rows.length && "A script's time has every part that it solves.",
    solvers.length > 0 && describeSetUp(solvers),
  ].filter((footnote) => footnote !== false);
}

/** Says where the time goes that is not the solver's, since work can hide there. */
function describeSetUp(rows: readonly MeasuredRow[]): string {
  const { rankedBy, countsParse } = rows[0]!;
  if (rankedBy === "whole-run") {
    const times = rows.map((row) => `${formatDuration(row.topLevelMs + row.parseMs)} for ${row.strategy}`);
    return `The top level and parsing add to cold: ${times.join(", ")}.`;
  }
  if (countsParse) return "Warm counts parsing, and cold doesn't. Both leave out the top level.";
  const typical = (name: "parseMs" | "topLevelMs"): string =>
    formatDuration(median(rows.map((row) => row[name])));
  return `The times leave out parsing, ${typical("parseMs")}, and the top level, ${typical("topLevelMs")}.`;
}
