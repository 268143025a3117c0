import type { Progress } from "@aoc-workbench/core";
import { changeQuickly } from "./rules.ts";
import { add, type Whole, whole } from "./whole.ts";

/** All the stones with one number. */
interface Pile {
  readonly stone: Whole;
  /** The piles that this one turns into. They are found at its first blink, and kept. */
  becomes: Pile[] | undefined;
  count: Whole;
  /** The count after the blink that is under way. */
  nextCount: Whole;
}

/**
 * A zero that V8 stores as a float. With a plain 0 it would lay piles out for small integers, and
 * rebuild every one of them when the first count passes 2^31.
 */
const FLOAT_ZERO = -0;

/**
 * Returns the number of stones after `blinks` blinks. One Map serves all blinks, and each distinct
 * stone remembers what it becomes, so its rules and lookups run just once.
 */
export function countWithCachedMap(
  stones: readonly bigint[],
  blinks: number,
  progress?: Progress,
): bigint {
  const piles = new Map<Whole, Pile>();
  const pileOf = (stone: Whole): Pile => {
    if (!piles.has(stone)) {
      piles.set(stone, { stone, becomes: undefined, count: FLOAT_ZERO, nextCount: FLOAT_ZERO });
    }
    return piles.get(stone)!;
  };
  const blink = (pile: Pile): void => {
    if (pile.count === 0) return;
    pile.becomes ??= changeQuickly(pile.stone).map(pileOf);
    for (const next of pile.becomes) next.nextCount = add(next.nextCount, pile.count);
  };
  for (const pile of stones.map(whole).map(pileOf)) pile.count = add(pile.count, 1);

  // Small functions are optimised within a few blinks. One long loop would wait for the compiler.
  for (let done = 1; done <= blinks; done++) {
    piles.forEach(blink);
    piles.forEach(takeNextCount);
    progress?.(done, blinks);
  }
  const total = [...piles.values()].reduce((sum: Whole, { count }) => add(sum, count), 0);
  return BigInt(total);
}

function takeNextCount(pile: Pile): void {
  pile.count = pile.nextCount;
  pile.nextCount = FLOAT_ZERO;
}
