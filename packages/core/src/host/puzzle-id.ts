export interface PuzzleId {
  readonly year: number;
  readonly day: number;
}

export function paddedDay({ day }: PuzzleId): string {
  return String(day).padStart(2, "0");
}

export function lastDayOf(year: number): number {
  return year <= 2024 ? 25 : 12;
}

/** A year's last star is claimed once all the others are won, and has no answer to compute. */
export function isLastStar({ year, day }: PuzzleId, part: number): boolean {
  return part === 2 && day === lastDayOf(year);
}
