import type { PuzzleId } from "@aoc-workbench/core/host";

const DECEMBER = 11;
const UNLOCK_HOUR_UTC = 5;

export function unlockTime({ year, day }: PuzzleId): number {
  return Date.UTC(year, DECEMBER, day, UNLOCK_HOUR_UTC);
}

/**
 * Returns the year of the event that is running, if any. An event runs from the start of December
 * in UTC, since people prepare before the first unlock, to its end in the site's time zone.
 */
export function runningEvent(now: number): number | undefined {
  const year = new Date(now - UNLOCK_HOUR_UTC * 3_600_000).getUTCFullYear();
  return now >= Date.UTC(year, DECEMBER, 1) ? year : undefined;
}

/** Formats a wait in its two largest units, such as `3 min 30 s`. */
export function formatWait(milliseconds: number): string {
  const seconds = Math.max(1, Math.ceil(milliseconds / 1000));
  const amounts = [
    { count: Math.floor(seconds / 86_400), unit: "d" },
    { count: Math.floor(seconds / 3600) % 24, unit: "h" },
    { count: Math.floor(seconds / 60) % 60, unit: "min" },
    { count: seconds % 60, unit: "s" },
  ];
  const largest = amounts.findIndex(({ count }) => count > 0);
  return amounts
    .slice(largest, largest + 2)
    .filter(({ count }) => count > 0)
    .map(({ count, unit }) => `${count} ${unit}`)
    .join(" ");
}
