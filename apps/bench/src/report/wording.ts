/** The phrases that the terminal and the page share. */

import type { ParamValues } from "@aoc-workbench/core/host";
import { formatDuration, pluralize, summarizeAnswer, threeDigits } from "@aoc-workbench/terminal";
import {
  type Contest,
  type DayResult,
  hasFigures,
  isDisputed,
  isRankedCold,
  type MeasuredRow,
  type Row,
  ranked,
  rankedMs,
  sizeOf,
  strategyNames,
  winners,
} from "../rows.ts";
import { median } from "../statistics/interval.ts";
import { ladderOf, type Rung } from "./ladder.ts";

const NO_RANKING = "The answers differ, so there is no ranking.";
const MOST_GROUPS_NAMED = 2;

export const KEEPS_STATE = "† keeps state between calls, so each call is timed from a fresh start";
export const COLD_SIZES = "* ranked on first calls, since a strategy keeps state";

export function grouped(value: number | string): string {
  return value.toLocaleString("en");
}

export function bytes(count: number): string {
  if (count >= 999.5e6) return `${threeDigits(count / 1e9)} GB`;
  return count >= 999.5e3
    ? `${count < 9.95e6 ? (count / 1e6).toFixed(1) : Math.round(count / 1e6)} MB`
    : `${Math.round(count / 1e3)} kB`;
}

export function times(ratio: number): string {
  return `${abbreviated(ratio) ?? threeDigits(ratio)}×`;
}

/** A ratio of five digits or more would overflow its column, so it is written as in 47.5M. Others give `undefined`. */
function abbreviated(ratio: number): string | undefined {
  if (ratio < 9999.5) return undefined;
  return ratio.toLocaleString("en", { notation: "compact", maximumSignificantDigits: 3 });
}

export function percent(share: number): string {
  return `${(100 * share).toFixed(1)}%`;
}

export function describeParams(params: ParamValues): string {
  return Object.entries(params)
    .map(([name, value]) => `${name}=${grouped(value)}`)
    .join(", ");
}

export function contestTitle({ part, params, inputName }: Contest): string {
  return [`Part ${part}`, describeParams(params), `on ${inputName}`].filter(Boolean).join(", ");
}

/** How far the fastest is ahead of the slowest, which step gains most, and what is too close to call. */
export function verdict(contest: Contest): string {
  if (isDisputed(contest)) return NO_RANKING;
  const rungs = ladderOf(contest);
  const [slowest, fastest] = [rungs[0]?.row, rungs.at(-1)?.row];
  if (slowest === undefined || fastest === undefined) return "No strategy could be measured.";
  if (slowest === fastest) return `${fastest.strategy} is the only strategy measured.`;
  const [firstGroup = []] = contest.closeCalls;
  if (firstGroup.length === rungs.length) return `${listed(firstGroup)} are too close to call.`;

  const isSure = slowest.rank > 1 && slowest.ratioLow > 1;
  const lead = `${fastest.strategy} ${isSure ? "is" : "seems"} ${times(slowest.ratio)} as fast as ${slowest.strategy} (${interval(slowest)}).`;
  return [lead, largestStep(rungs), tooClose(contest)].filter(Boolean).join(" ");
}

function largestStep(rungs: readonly Rung[]): string {
  const steps = rungs.toSorted((a, b) => b.step - a.step);
  const clear = steps.find(({ isClear }) => isClear);
  if (clear === undefined || rungs.length <= 2) return "";
  return clear === steps[0]
    ? `The step to ${clear.row.strategy} gains most, ${times(clear.step)}.`
    : `The largest clear step is to ${clear.row.strategy}, ${times(clear.step)}.`;
}

function tooClose({ closeCalls }: Contest): string {
  if (closeCalls.length > MOST_GROUPS_NAMED) return "The steps marked ~ are too close to call.";
  return closeCalls.length > 0 ? `Too close to call: ${closeCalls.map(listed).join("; ")}.` : "";
}

/** Who wins at the largest size, and from what size on the table marks just them. */
export function sweepVerdict(contests: readonly Contest[], size: string): string {
  if (contests.some(isDisputed)) return NO_RANKING;
  const measured = contests.filter(({ rows }) => ranked(rows).length > 0);
  const largest = measured.at(-1) ?? contests.at(-1)!;
  const at = (contest: Contest): string => `${size}=${grouped(sizeOf(contest, size))}`;
  const [best, ...tied] = winners(largest.rows);
  if (best === undefined || tied.length > 0 || strategyNames(contests).length === 1)
    return `At ${at(largest)}: ${verdict(largest)}`;

  const winsAlone = ({ rows }: Contest): boolean =>
    listed(winners(rows).map(({ strategy }) => strategy)) === best.strategy;
  const from = measured.findLastIndex((contest) => !winsAlone(contest)) + 1;
  return `${best.strategy} wins ${from === 0 ? "at every size" : `from ${at(measured[from]!)} on`}.`;
}

export function totals(days: readonly DayResult[]): string {
  const fastest = days.flatMap(({ contests }) => contests.flatMap(({ rows }) => ranked(rows).slice(0, 1)));
  const ms = fastest.reduce((total, row) => total + rankedMs(row), 0);
  return `Total: ${formatDuration(ms)} for ${pluralize(fastest.length, "part")} of ${pluralize(days.length, "day")}, each by its fastest strategy`;
}

function listed(names: readonly string[]): string {
  return new Intl.ListFormat("en").format(names);
}

function interval({ ratioLow, ratioHigh }: MeasuredRow): string {
  const short = (ratio: number): string =>
    ratio < 9.95 ? ratio.toFixed(ratioHigh - ratioLow < 1 ? 2 : 1) : (abbreviated(ratio) ?? ratio.toFixed(0));
  return `${short(ratioLow)}–${short(ratioHigh)}`;
}

export function gainNames(rungs: readonly Rung[]): string[] {
  return rungs.length > 1 ? ["vs above", "vs slowest"] : ["", ""];
}

/** A rung's cells under `gainNames`. A tilde marks a step that is too close to call. */
export function gainCells({ step, overall, isClear }: Rung, index: number): string[] {
  return index === 0 ? ["", ""] : [`${isClear ? "" : "~"}${times(step)}`, times(overall)];
}

export function timeName(contest: Contest): string {
  return isRankedCold(contest) ? "cold" : "warm";
}

/** What the ladder leaves out, with a heading first. A column with nothing in it is dropped. */
export function detailCells(rows: readonly MeasuredRow[]): string[][] {
  const isCold = isRankedCold({ rows });
  const otherTime = ({ coldMs, medianMs }: MeasuredRow): string =>
    // For one that was only timed cold, both are the same figure.
    isCold && coldMs === medianMs ? "" : formatDuration(isCold ? medianMs : coldMs);
  const body = rows.map((row) => [
    rows.length > 1 ? times(row.ratio) : "",
    row.ratioLow === row.ratioHigh ? "" : interval(row),
    otherTime(row),
    bytes(row.ownBytes),
    bytes(row.allocatedBytes),
    `${Math.round(100 * row.gcShare)}%`,
  ]);
  const head = ["÷ fastest", "interval", isCold ? "warm" : "cold", "memory", "allocates", "in GC"];
  return [head, ...body].map((cells) => cells.filter((_, column) => body.some((each) => each[column])));
}

/** The small print under a contest's figures. */
export function remarks(rows: readonly MeasuredRow[]): string[] {
  if (rows.length === 0) return [];
  const keepsState = rows.some((row) => row.keepsState);
  const reason = keepsState ? "a strategy keeps state" : "some take over a second";
  return [
    keepsState && KEEPS_STATE,
    rows.length > 1 && isRankedCold({ rows }) && `All are ranked on first calls, since ${reason}.`,
    parsing(rows),
  ].filter((remark) => remark !== false);
}

export function markedName({ strategy, keepsState }: Row): string {
  return keepsState ? `${strategy}†` : strategy;
}

/** One figure if all share a parser, and else one for each file. */
function parsing(rows: readonly MeasuredRow[]): string {
  const ms = rows.map(({ parseMs }) => parseMs);
  const isShared = Math.max(...ms) < Math.max(5, 2 * Math.min(...ms));
  const said = isShared
    ? formatDuration(median(ms))
    : rows.map((row) => `${formatDuration(row.parseMs)} for ${row.strategy}`).join(", ");
  return `Parsing takes ${said} more, cold.`;
}

/** Why a row has no place in the ranking. */
export function excuse(row: Row): string {
  return hasFigures(row) ? `answers ${summarizeAnswer(row.answer)}` : row.reason;
}
