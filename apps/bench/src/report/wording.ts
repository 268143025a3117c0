/** The phrases that the terminal and the page share. */

import type { Params } from "@aoc-workbench/core";
import { formatDuration, threeDigits } from "@aoc-workbench/terminal";
import { type Contest, hasFigures, isDisputed, type MeasuredRow, type Row } from "../rows.ts";
import { ranked, TRUSTED_SAMPLES, winners } from "../statistics/ranking.ts";

const NO_RANKING = "The answers differ, so there is no ranking.";
/** Peak memory varies by about this much between runs. */
const SAME_MEMORY_BYTES = 3e6;

export function grouped(value: number): string {
  return value.toLocaleString("en");
}

export function megabytes(bytes: number): string {
  return `${Math.round(bytes / 1e6)} MB`;
}

export function times(ratio: number): string {
  return `${threeDigits(ratio)}×`;
}

export function describeParams(params: Params): string {
  return Object.entries(params)
    .map(([name, value]) => `${name}=${grouped(value)}`)
    .join(", ");
}

export function contestTitle({ part, params, inputName }: Contest): string {
  return [`Part ${part}`, describeParams(params), `on ${inputName}`].filter(Boolean).join(", ");
}

export function verdict(contest: Contest): string {
  if (isDisputed(contest)) return NO_RANKING;
  const order = ranked(contest.rows);
  const best = winners(order);
  const [fastest, next] = order;
  if (fastest === undefined) return "No strategy could be measured.";
  if (next === undefined) return `${fastest.strategy} is the only strategy measured.`;
  const slowest = order.findLast((row) => !best.includes(row));
  if (slowest === undefined) return `${names(best)} tie: the difference is within the noise.`;

  const lead = `${times(slowest.medianMs / fastest.medianMs)} as fast as ${slowest.strategy}`;
  const more = fastest.peakRssBytes - slowest.peakRssBytes;
  const memory =
    Math.abs(more) < SAME_MEMORY_BYTES
      ? "the same"
      : `${megabytes(Math.abs(more))} ${more > 0 ? "more" : "less"}`;
  return `${names(best)} ${best.length > 1 ? "tie" : "wins"}: ${lead}, in ${memory} memory.`;
}

/** Who wins at the largest size, and from what size on nobody else keeps up. */
export function sweepVerdict(contests: readonly Contest[], size: string): string {
  if (contests.some(isDisputed)) return NO_RANKING;
  const largest = contests.at(-1)!;
  const best = winners(largest.rows);
  const at = ({ params }: Contest): string => `${size}=${grouped(params[size]!)}`;
  if (best.length === ranked(largest.rows).length) return `At ${at(largest)}: ${verdict(largest)}`;

  const isRival = (row: MeasuredRow): boolean => !best.some(({ strategy }) => strategy === row.strategy);
  const from = contests.findLastIndex(({ rows }) => winners(rows).some(isRival)) + 1;
  const sizes = from === 0 ? "at every size" : `from ${at(contests[from]!)} on`;
  return `${names(best)} ${best.length > 1 ? "win" : "wins"} ${sizes}.`;
}

function names(rows: readonly MeasuredRow[]): string {
  return new Intl.ListFormat("en").format(rows.map(({ strategy }) => strategy));
}

export const FIGURE_NAMES: readonly string[] = ["median", "spread", "samples", "cold", "memory"];

/** A row's cells under `FIGURE_NAMES`. */
export function figureCells(row: MeasuredRow): string[] {
  const spread = row.samples < 2 ? "-" : `±${Math.round((100 * row.spreadMs) / row.medianMs || 0)}%`;
  const samples = `${grouped(row.samples)}${row.samples < TRUSTED_SAMPLES ? "*" : ""}`;
  return [
    formatDuration(row.medianMs),
    spread,
    samples,
    formatDuration(row.coldMs),
    megabytes(row.peakRssBytes),
  ];
}

/** Why a row has no place in the ranking. */
export function excuse(row: Row): string {
  return hasFigures(row) ? `answers ${row.answer}` : row.reason;
}
