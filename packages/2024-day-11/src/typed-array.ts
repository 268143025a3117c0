/**
 * Counts backwards from the last blink. A split is worth the stones that it leaves at the end: the
 * worth of its two halves' next splits, or 1 for a half that has none left. Going this way, a step is
 * two reads and a write, where handing counts forwards takes three of each.
 */
import type { Progress } from "@aoc-workbench/core";
import { countLongRun } from "./long-run.ts";
import { Splits, WINDOW } from "./splits.ts";

/** One stone's worth passes 2^53 at about this blink. Later than that, doubles aren't worth a try. */
const REACH_OF_DOUBLES = 90;

/** The number of stones after `blinks` blinks. */
export function countWithArrays(stones: readonly bigint[], blinks: number, progress?: Progress): bigint {
  const splits = new Splits(stones);
  const quick = blinks <= REACH_OF_DOUBLES ? countInDoubles(splits, blinks) : undefined;
  return quick ?? countLongRun(splits, blinks, progress);
}

/** Gives `undefined` if doubles were not enough. */
export function countInDoubles(splits: Splits, blinks: number): bigint | undefined {
  const worth = new Float64Array(WINDOW * (splits.countBy(blinks) + 1) + blinks).fill(1);
  const { starts, halves } = splits;
  for (let blink = blinks; blink > 0; blink--) stepBack(worth.subarray(blink), halves, splits.countBy(blink));

  let total = 0n;
  for (const link of starts) {
    // Sums only grow, so a safe result was never rounded on its way.
    if (!Number.isSafeInteger(worth[link])) return undefined;
    total += BigInt(worth[link]!);
  }
  return total;
}

/** `worth` is a view that starts at this blink's cells, so links index it as they are. */
function stepBack(worth: Float64Array, halves: Int32Array, count: number): void {
  let index = 0;
  // Four at a time: V8 checks each array's type and size anew on every pass.
  for (; index + 4 <= count; index += 4) {
    addHalves(worth, halves, index);
    addHalves(worth, halves, index + 1);
    addHalves(worth, halves, index + 2);
    addHalves(worth, halves, index + 3);
  }
  for (; index < count; index++) addHalves(worth, halves, index);
}

function addHalves(worth: Float64Array, halves: Int32Array, index: number): void {
  worth[WINDOW * index] = worth[halves[2 * index]!]! + worth[halves[2 * index + 1]!]!;
}
