/** Reads and writes the names by which users call puzzles. */
import { lastDayOf, type PuzzleId, usageError } from "@aoc-workbench/core/host";

const NAME = /^(?:(\d{4})[/-])?(?:day-?)?(\d{1,2})$/i;

export function isPuzzleName(text: string): boolean {
  return NAME.test(text);
}

/** Parses `15`, `day15`, `day-15`, `2020/15`, or a day's folder name such as `2020-day-15`. */
export function parsePuzzleName(text: string): { year: number | undefined; day: number } {
  const [, year, day] = NAME.exec(text) ?? [];
  if (day === undefined) {
    throw usageError(`"${text}" is not a puzzle. Write 15, day15, day-15 or 2020/15.`);
  }
  return { year: year === undefined ? undefined : Number(year), day: Number(day) };
}

export function puzzleName({ year, day }: PuzzleId): string {
  return `${year}/${day}`;
}

export function isYear(text: string): boolean {
  return /^\d{4}$/.test(text);
}

export const FIRST_YEAR = 2015;

/** Returns the reason why a puzzle doesn't exist, or `undefined` if it does. */
export function explainMissingPuzzle({ year, day }: PuzzleId): string | undefined {
  if (year < FIRST_YEAR) return `Advent of Code began in ${FIRST_YEAR}.`;
  const lastDay = lastDayOf(year);
  if (day < 1 || day > lastDay) return `${year} has days 1 to ${lastDay}.`;
  return undefined;
}
