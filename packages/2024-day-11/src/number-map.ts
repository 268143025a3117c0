import type { Progress } from "@aoc-workbench/core";
import { changeQuickly } from "./rules.ts";
import { add, type Whole, whole } from "./whole.ts";

type Tally = Map<Whole, Whole>;

/** Returns the number of stones as `countWithMap` does, but uses plain numbers wherever they are exact. */
export function countWithNumberMap(
  stones: readonly bigint[],
  blinks: number,
  progress?: Progress,
): bigint {
  let tally: Tally = new Map();
  for (const stone of stones) put(tally, whole(stone), 1);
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
    put(next, changed[0]!, count);
    if (changed.length > 1) put(next, changed[1]!, count);
  });
  return next;
}

function put(tally: Tally, stone: Whole, count: Whole): void {
  const known = tally.get(stone);
  tally.set(stone, known === undefined ? count : add(known, count));
}
