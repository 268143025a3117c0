import { oneLine, paint } from "./style.ts";

/** Formats a duration with three significant digits, in the unit that suits it. */
export function formatDuration(ms: number): string {
  // Each limit is the value that rounds up to 1.00 of the unit.
  if (ms >= 999.5) return `${threeDigits(ms / 1e3)} s`;
  if (ms >= 0.9995) return `${threeDigits(ms)} ms`;
  if (ms >= 0.0009995) return `${threeDigits(ms * 1e3)} µs`;
  return `${threeDigits(ms * 1e6)} ns`;
}

/** Formats the local time of day, such as 06:00:01. */
export function formatClockTime(date: Date): string {
  return date.toTimeString().slice(0, "hh:mm:ss".length);
}

export function threeDigits(value: number): string {
  if (value >= 99.95) return value.toFixed(0);
  if (value >= 9.995) return value.toFixed(1);
  return value.toFixed(2);
}

/** Pads each cell to the width of its column. */
export function alignColumns(
  rows: readonly (readonly string[])[],
  isRightAligned: (column: number) => boolean,
): string[][] {
  const widths: number[] = [];
  for (const row of rows) {
    for (const [column, cell] of row.entries()) {
      widths[column] = Math.max(widths[column] ?? 0, cell.length);
    }
  }
  const pad = (cell: string, column: number): string =>
    isRightAligned(column) ? cell.padStart(widths[column]!) : cell.padEnd(widths[column]!);
  return rows.map((row) => row.map(pad));
}

export function puzzleHeading(puzzle: { readonly name: string; readonly title: string }): string {
  return `${paint("bold", oneLine(puzzle.name))}  ${oneLine(puzzle.title)}`.trimEnd();
}

export function formatStars(count: number): string {
  return paint("yellow", "★".repeat(count)) + paint("dim", "☆".repeat(2 - count));
}

export function pluralize(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
