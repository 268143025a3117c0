import type { Figures, MeasuredRow, Row } from "../rows.ts";

export type Timing = Pick<Figures, "medianMs" | "spreadMs" | "samples">;

/** Fewer samples than this say little about their own spread. */
export const TRUSTED_SAMPLES = 5;

/** Two processes differ by more than one process's samples do, so the spread alone would flatter. */
const LEAST_NOISE = 0.05;
const LEAST_NOISE_OF_FEW = 0.15;

/** How far a median may be off, as a share of it. */
export function noise({ medianMs, spreadMs, samples }: Timing): number {
  return Math.max(
    (2 * spreadMs) / medianMs || 0,
    samples < TRUSTED_SAMPLES ? LEAST_NOISE_OF_FEW : LEAST_NOISE,
  );
}

/** Whether two medians' ranges of noise overlap. */
export function isTie(a: Timing, b: Timing): boolean {
  return Math.abs(a.medianMs - b.medianMs) <= a.medianMs * noise(a) + b.medianMs * noise(b);
}

/** The rows that may be compared, fastest first. */
export function ranked(rows: readonly Row[]): MeasuredRow[] {
  return rows
    .filter((row): row is MeasuredRow => row.status === "measured")
    .sort((a, b) => a.medianMs - b.medianMs);
}

/** The fastest row, and those that tie with it. */
export function winners(rows: readonly Row[]): MeasuredRow[] {
  const all = ranked(rows);
  return all.filter((row) => isTie(all[0]!, row));
}
