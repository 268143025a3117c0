/**
 * Counting in bigint, where an addition costs by the digit and counts gain a digit every six blinks.
 *
 * So the run meets in the middle: how many of each stone there are at half time, times what one of
 * them is worth at the end. Neither factor grows past half the answer's length.
 */
import type { Progress } from "@aoc-workbench/core";
import { LONGEST_WAIT, Splits, WINDOW } from "./splits.ts";

/** Yields the number of stones after blink 1, after blink 2, and so on up to `blinks`, from one pass. */
export function* countsByBlink(stones: readonly bigint[], blinks: number = Infinity): Generator<bigint> {
  const splits = new Splits(stones);
  const due = startingCounts(splits);
  let total = BigInt(stones.length);
  for (let blink = 1; blink <= blinks; blink++) {
    // Each split adds one stone.
    for (let index = splits.countBy(blink) - 1; index >= 0; index--) total += due[WINDOW * index + blink]!;
    stepForward(due, splits, blink);
    yield total;
  }
}

export function countLongRun(splits: Splits, blinks: number, progress?: Progress): bigint {
  const middle = blinks >> 1;
  const due = startingCounts(splits);
  for (let blink = 1; blink <= middle; blink++) {
    stepForward(due, splits, blink);
    progress?.(blink, blinks);
  }

  const explored = splits.countBy(blinks + LONGEST_WAIT);
  const worth = Array.from({ length: WINDOW * (explored + 1) + blinks }, () => 1n);
  const { halves } = splits;
  const alive = stillAlive(due, halves, middle);
  for (let blink = blinks; blink > middle; blink--) {
    for (const index of alive) {
      worth[WINDOW * index + blink] =
        worth[halves[2 * index]! + blink]! + worth[halves[2 * index + 1]! + blink]!;
    }
    progress?.(middle + blinks - blink + 1, blinks);
  }
  return due.reduce((total, count, cell) => total + count * worth[cell]!, 0n);
}

/** How many stones are due to split, by cell. */
function startingCounts(splits: Splits): bigint[] {
  const due: bigint[] = [];
  makeRoom(due, splits, 0);
  for (const link of splits.starts) due[link]!++;
  return due;
}

function stepForward(due: bigint[], splits: Splits, blink: number): void {
  makeRoom(due, splits, blink);
  const { halves } = splits;
  for (let index = splits.countBy(blink) - 1; index >= 0; index--) {
    const count = due[WINDOW * index + blink]!;
    if (count === 0n) continue;
    due[WINDOW * index + blink] = 0n;
    due[halves[2 * index]! + blink]! += count;
    due[halves[2 * index + 1]! + blink]! += count;
  }
}

/** Explores far enough that every link followed at this blink has found its split. */
function makeRoom(due: bigint[], splits: Splits, blink: number): void {
  const cells = WINDOW * splits.countBy(blink + LONGEST_WAIT) + blink;
  while (due.length < cells) due.push(0n);
}

/** The indexes that can still split after `blink`. Most of a large input's stones are soon gone for good. */
function stillAlive(due: readonly bigint[], halves: Int32Array, blink: number): Int32Array {
  const indexOf = (link: number): number => Math.floor(link / WINDOW);
  const alive = new Set<number>();
  due.forEach((count, cell) => {
    if (count > 0n) alive.add(indexOf(cell - blink));
  });
  for (const index of alive) alive.add(indexOf(halves[2 * index]!)).add(indexOf(halves[2 * index + 1]!));
  return Int32Array.from(alive).sort();
}
