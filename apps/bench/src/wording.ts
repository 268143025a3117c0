/** The phrases that the terminal and the page share. */
import type { Params } from "@aoc-workbench/core";
import { formatDuration, threeDigits } from "@aoc-workbench/runner";
import { type Contest, hasFigures, isDisputed, type MeasuredRow, type Row } from "./rows.ts";
import { ranked, TRUSTED_SAMPLES, winners } from "./statistics.ts";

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
  const best = winners(contest.rows);
  const [fastest] = best;
  const next = ranked(contest.rows)[1];
  if (fastest === undefined) return "No strategy could be measured.";
  if (best.length > 1)
    return `${best.map(({ strategy }) => strategy).join(" and ")} tie: the difference is within the noise.`;
  if (next === undefined) return `${fastest.strategy} is the only strategy measured.`;

  const more = fastest.peakRssBytes - next.peakRssBytes;
  const memory =
    Math.abs(more) < SAME_MEMORY_BYTES
      ? "the same"
      : `${megabytes(Math.abs(more))} ${more > 0 ? "more" : "less"}`;
  return `${fastest.strategy} wins: ${times(next.medianMs / fastest.medianMs)} as fast as ${next.strategy}, in ${memory} memory.`;
}

/** Who wins at the largest size, and from what size on. */
export function sweepVerdict(contests: readonly Contest[], size: string): string {
  if (contests.some(isDisputed)) return NO_RANKING;
  const soleWinners = contests.map(({ rows }) =>
    winners(rows).length === 1 ? winners(rows)[0]!.strategy : undefined,
  );
  const last = soleWinners.at(-1);
  const at = (index: number): string => `${size}=${grouped(contests.at(index)!.params[size]!)}`;
  if (last === undefined || ranked(contests.at(-1)!.rows).length < 2)
    return `At ${at(-1)}, ${verdict(contests.at(-1)!)}`;
  const from = soleWinners.findLastIndex((name) => name !== last) + 1;
  return from === 0 ? `${last} wins at every size.` : `${last} wins from ${at(from)} on.`;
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
