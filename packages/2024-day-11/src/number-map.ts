import type { Progress } from "@aoc-workbench/core";
import { changeQuickly } from "./rules.ts";
import { add, type Whole, whole } from "./whole.ts";

/** How many there are of each stone. */
type Tally = Map<Whole, Whole>;

/**
 * Returns the number of stones after `blinks` blinks. It tallies them as `countWithMap` does, but
 * in plain numbers wherever those are exact.
 */
export function countWithNumberMap(
  stones: readonly bigint[],
  blinks: number,
  progress?: Progress,
): bigint {
  let tally: Tally = new Map();
  for (const stone of stones) addToTally(tally, whole(stone), 1);
  for (let done = 1; done <= blinks; done++) {
    tally = blink(tally);
    progress?.(done, blinks);
  }
  return BigInt([...tally.values()].reduce(add, 0));
}

function blink(tally: Tally): Tally {
  const next: Tally = new Map();
  tally.forEach((count, stone) => {
    const changed = changeQuickly(stone);
    addToTally(next, changed[0]!, count);
    if (changed.length > 1) addToTally(next, changed[1]!, count);
  });
  return next;
}

function addToTally(tally: Tally, stone: Whole, count: Whole): void {
  const known = tally.get(stone);
  tally.set(stone, known === undefined ? count : add(known, count));
}
