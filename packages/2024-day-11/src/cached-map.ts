import type { Progress } from "@aoc-workbench/core";
import { changeQuickly } from "./rules.ts";
import { add, type Whole, whole } from "./whole.ts";

/** All the stones with one number. */
interface Pile {
  readonly stone: Whole;
  /** The piles that this one turns into. They are found at its first blink, and kept. */
  becomes: Pile[] | undefined;
  count: Whole;
  nextCount: Whole;
}

/**
 * A zero that V8 stores as a float. With a plain 0 it would lay piles out for small integers, and
 * rebuild every one of them when the first count passes 2^31.
 */
const NONE = -0;

/** Counts as `countWithNumberMap` does, but keeps one Map, so rules and lookups run once per stone, not per blink. */
export function countWithCachedMap(
  stones: readonly bigint[],
  blinks: number,
  progress?: Progress,
): bigint {
  const piles = new Map<Whole, Pile>();
  const pileOf = (stone: Whole): Pile => {
    if (!piles.has(stone))
      piles.set(stone, { stone, becomes: undefined, count: NONE, nextCount: NONE });
    return piles.get(stone)!;
  };
  const blink = (pile: Pile): void => {
    if (pile.count === 0) return;
    pile.becomes ??= changeQuickly(pile.stone).map(pileOf);
    for (const next of pile.becomes) next.nextCount = add(next.nextCount, pile.count);
  };
  for (const pile of stones.map(whole).map(pileOf)) pile.count = add(pile.count, 1);

  // Small functions are optimized within a few blinks. One long loop would wait for the compiler.
  for (let done = 1; done <= blinks; done++) {
    piles.forEach(blink);
    piles.forEach(takeNextCount);
    progress?.(done, blinks);
  }
  return BigInt([...piles.values()].reduce((total: Whole, { count }) => add(total, count), 0));
}

function takeNextCount(pile: Pile): void {
  pile.count = pile.nextCount;
  pile.nextCount = NONE;
}
