import type { Progress } from "@aoc-workbench/core";
import { changeQuickly } from "./rules.ts";
import { add, type Whole, whole } from "./whole.ts";

/** All the stones with one number. */
interface Pile {
  readonly stone: Whole;
  /** Found at its first blink, and known from then on. */
  becomes: Pile[] | undefined;
  count: Whole;
  nextCount: Whole;
}

/** As `number-map.ts`, with one Map for good. The rules and the lookups come once a stone, not once a blink. */
export function countWithCachedMap(stones: readonly bigint[], blinks: number, progress?: Progress): bigint {
  const piles = new Map<Whole, Pile>();
  const pileOf = (stone: Whole): Pile => {
    if (!piles.has(stone)) piles.set(stone, { stone, becomes: undefined, count: 0, nextCount: 0 });
    return piles.get(stone)!;
  };
  for (const pile of stones.map(whole).map(pileOf)) pile.count = add(pile.count, 1);

  for (let done = 1; done <= blinks; done++) {
    for (const pile of piles.values()) {
      if (pile.count === 0) continue;
      pile.becomes ??= changeQuickly(pile.stone).map(pileOf);
      for (const next of pile.becomes) next.nextCount = add(next.nextCount, pile.count);
    }
    for (const pile of piles.values()) {
      pile.count = pile.nextCount;
      pile.nextCount = 0;
    }
    progress?.(done, blinks);
  }
  return BigInt([...piles.values()].reduce((total: Whole, { count }) => add(total, count), 0));
}
