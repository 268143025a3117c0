import type { PuzzleId } from "@aoc-workbench/core/host";

const DECEMBER = 11;
const UNLOCK_HOUR_UTC = 5;

export function unlockTime({ year, day }: PuzzleId): number {
  return Date.UTC(year, DECEMBER, day, UNLOCK_HOUR_UTC);
}

/** Returns the year during December. The hours before the first unlock count, since people prepare then. */
export function runningEvent(now: number): number | undefined {
  const year = new Date(now - UNLOCK_HOUR_UTC * 3_600_000).getUTCFullYear();
  return now >= Date.UTC(year, DECEMBER, 1) ? year : undefined;
}

/** Formats a wait in its two largest units, such as `3 min 30 s`. */
export function formatWait(milliseconds: number): string {
  const total = Math.max(1, Math.ceil(milliseconds / 1000));
  const amounts = [
    Math.floor(total / 86_400),
    Math.floor(total / 3600) % 24,
    Math.floor(total / 60) % 60,
    total % 60,
  ];
  const first = amounts.findIndex((amount) => amount > 0);
  return ["d", "h", "min", "s"]
    .map((unit, index) => `${amounts[index]} ${unit}`)
    .slice(first, amounts[first + 1] ? first + 2 : first + 1)
    .join(" ");
}
