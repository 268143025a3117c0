import { oneLine, paint } from "./style.ts";

/** Formats a duration with three significant digits, in the unit that suits it. */
export function formatDuration(ms: number): string {
  if (ms >= 999.5) return `${threeDigits(ms / 1e3)} s`;
  if (ms >= 0.9995) return `${threeDigits(ms)} ms`;
  if (ms >= 0.0009995) return `${threeDigits(ms * 1e3)} µs`;
  return `${threeDigits(ms * 1e6)} ns`;
}

export function threeDigits(value: number): string {
  return value >= 99.95 ? value.toFixed(0) : value.toFixed(value >= 9.995 ? 1 : 2);
}

/** Pads cells to the width of their column. `isRight` picks the columns that are aligned to the right. */
export function alignColumns(
  rows: readonly (readonly string[])[],
  isRight: (column: number) => boolean,
): string[][] {
  const widths: number[] = [];
  for (const row of rows) {
    for (const [column, cell] of row.entries())
      widths[column] = Math.max(widths[column] ?? 0, cell.length);
  }
  return rows.map((row) =>
    row.map((cell, column) =>
      isRight(column) ? cell.padStart(widths[column]!) : cell.padEnd(widths[column]!),
    ),
  );
}

export function puzzleHeading({
  name,
  title,
}: {
  readonly name: string;
  readonly title: string;
}): string {
  return `${paint("bold", oneLine(name))}  ${oneLine(title)}`.trimEnd();
}

export function formatStars(count: number): string {
  return paint("yellow", "★".repeat(count)) + paint("dim", "☆".repeat(2 - count));
}

export function pluralize(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
