import type { Progress } from "@aoc-workbench/core";
import { change } from "./rules.ts";

/** How many there are of each stone. */
export type Tally = Map<bigint, bigint>;

/** Returns the number of stones after `blinks` blinks. It tallies them in a Map of bigints. */
export function countWithMap(
  stones: readonly bigint[],
  blinks: number,
  progress?: Progress,
): bigint {
  let tally = tallyOf(stones);
  for (let done = 1; done <= blinks; done++) {
    tally = blink(tally);
    progress?.(done, blinks);
  }
  return totalOf(tally);
}

export function tallyOf(stones: readonly bigint[]): Tally {
  const tally: Tally = new Map();
  for (const stone of stones) tally.set(stone, (tally.get(stone) ?? 0n) + 1n);
  return tally;
}

export function blink(tally: Tally): Tally {
  const next: Tally = new Map();
  for (const [stone, count] of tally) {
    for (const changed of change(stone)) next.set(changed, (next.get(changed) ?? 0n) + count);
  }
  return next;
}

export function totalOf(tally: Tally): bigint {
  let total = 0n;
  for (const count of tally.values()) total += count;
  return total;
}
