/** The phrases that the terminal and the page share. */

import type { ParamValues } from "@aoc-workbench/core/host";
import { counted, formatDuration, threeDigits } from "@aoc-workbench/terminal";
import {
  type Contest,
  type DayResult,
  hasFigures,
  isDisputed,
  type MeasuredRow,
  type Row,
  ranked,
  sizeOf,
  strategyNames,
  winners,
} from "../rows.ts";
import { median } from "../statistics/interval.ts";

const NO_RANKING = "The answers differ, so there is no ranking.";

export const KEEPS_STATE = "† keeps state between calls, so each call is timed from a fresh start";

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
  return `${threeDigits(ratio)}×`;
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

export function verdict(contest: Contest): string {
  if (isDisputed(contest)) return NO_RANKING;
  const [fastest, next] = ranked(contest.rows);
  if (fastest === undefined) return "No strategy could be measured.";
  if (next === undefined) return `${fastest.strategy} is the only strategy measured.`;
  const best = winners(contest.rows);
  if (best.length > 1) return `${names(best)} are too close to call.`;
  return `${fastest.strategy} wins: ${times(next.ratio)} as fast as ${next.strategy} (${interval(next)}).`;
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

  const winsAlone = ({ rows }: Contest): boolean => names(winners(rows)) === best.strategy;
  const from = measured.findLastIndex((contest) => !winsAlone(contest)) + 1;
  return `${best.strategy} wins ${from === 0 ? "at every size" : `from ${at(measured[from]!)} on`}.`;
}

export function totals(days: readonly DayResult[]): string {
  const fastest = days.flatMap(({ contests }) => contests.flatMap(({ rows }) => ranked(rows).slice(0, 1)));
  const ms = fastest.reduce((total, { medianMs }) => total + medianMs, 0);
  return `Total: ${formatDuration(ms)} for ${counted(fastest.length, "part")} of ${counted(days.length, "day")}, each by its fastest strategy`;
}

function names(rows: readonly MeasuredRow[]): string {
  return new Intl.ListFormat("en").format(rows.map(({ strategy }) => strategy));
}

function interval({ ratioLow, ratioHigh }: MeasuredRow): string {
  const short = (ratio: number): string =>
    ratio < 9.95 ? ratio.toFixed(ratioHigh - ratioLow < 1 ? 2 : 1) : ratio.toFixed(0);
  return `${short(ratioLow)}–${short(ratioHigh)}`;
}

export const FIGURE_NAMES: readonly string[] = [
  "median",
  "ratio",
  "interval",
  "cold",
  "memory",
  "allocates",
  "in GC",
];

/** A row's cells under `FIGURE_NAMES`. */
export function figureCells(row: MeasuredRow): string[] {
  return [
    formatDuration(row.medianMs),
    times(row.ratio),
    row.ratioLow === row.ratioHigh ? "" : interval(row),
    formatDuration(row.coldMs),
    bytes(row.ownBytes),
    bytes(row.allocatedBytes),
    `${Math.round(100 * row.gcShare)}%`,
  ];
}

export function markedName({ strategy, keepsState }: Row): string {
  return keepsState ? `${strategy}†` : strategy;
}

/** One figure if all share a parser, and else one for each file. */
export function parsing(rows: readonly MeasuredRow[]): string {
  const ms = rows.map(({ parseMs }) => parseMs);
  const isShared = Math.max(...ms) < Math.max(5, 2 * Math.min(...ms));
  const said = isShared
    ? formatDuration(median(ms))
    : rows.map((row) => `${formatDuration(row.parseMs)} for ${row.strategy}`).join(", ");
  return `Parsing takes ${said} more, cold.`;
}

/** Why a row has no place in the ranking. */
export function excuse(row: Row): string {
  return hasFigures(row) ? `answers ${row.answer}` : row.reason;
}
