/**
 * Counts in bigint, for runs whose total passes 2^53. An addition then costs by the digit, and the
 * counts gain a digit every six blinks.
 *
 * So a run meets in the middle. The first half of the blinks gives how many there are of each
 * stone. The second half gives each stone's worth, which is how many stones one of them becomes by
 * the end. The answer is the sum of count times worth, and each has about half its digits.
 */
import { bigSum, type Progress } from "@aoc-workbench/core";
import { explore, NONE, type StoneGraph } from "./stone-graph.ts";

/** Yields the number of stones after blink 1, blink 2 and so on up to `blinks`, from one pass. */
export function* countsByBlink(
  stones: readonly bigint[],
  blinks: number = Infinity,
): Generator<bigint> {
  const row = new Row(explore(stones, blinks));
  for (let done = 0; done < blinks; done++) {
    row.blink();
    yield bigSum(row.alive.map((stone) => row.counts[stone]!));
  }
}

export function countLongRun(graph: StoneGraph, blinks: number, progress?: Progress): bigint {
  const row = new Row(graph);
  const middle = blinks >> 1;
  for (let done = 1; done <= middle; done++) {
    row.blink();
    progress?.(done, blinks);
  }

  const { becomes, size } = graph;
  // The worths are found backwards from the end, where every stone is worth 1.
  let worth = filled(size, 1n);
  let earlierWorth = filled(size, 0n);
  for (let done = middle + 1; done <= blinks; done++) {
    for (const stone of row.alive) {
      const leftWorth = worth[becomes[2 * stone]!]!;
      const right = becomes[2 * stone + 1]!;
      earlierWorth[stone] = right === NONE ? leftWorth : leftWorth + worth[right]!;
    }
    [worth, earlierWorth] = [earlierWorth, worth];
    progress?.(done, blinks);
  }
  return bigSum(row.alive.map((stone) => row.counts[stone]! * worth[stone]!));
}

/** How many there are of each stone, blink by blink. */
class Row {
  counts: bigint[];
  /** The stones that are there, or can still appear. With a large input, this soon shrinks. */
  alive: number[];
  /** All zeros between two blinks. A blink writes its counts here, and swaps the two arrays. */
  private spare: bigint[];
  private readonly becomes: Int32Array;
  private blinks = 0;

  constructor({ starts, becomes, size }: StoneGraph) {
    this.becomes = becomes;
    this.counts = filled(size, 0n);
    this.spare = filled(size, 0n);
    for (const stone of starts) this.counts[stone]!++;
    this.alive = this.reachableFrom(starts);
  }

  blink(): void {
    const { counts, spare: next, becomes } = this;
    for (const stone of this.alive) {
      const count = counts[stone]!;
      if (count === 0n) continue;
      counts[stone] = 0n;
      for (let half = 2 * stone; half < 2 * stone + 2; half++) {
        const to = becomes[half]!;
        if (to === NONE) continue;
        // The first count to arrive is just stored, which saves an addition of bigints.
        next[to] = next[to] === 0n ? count : next[to]! + count;
      }
    }
    this.counts = next;
    this.spare = counts;
    this.blinks++;
    // To search for the stones that can still appear is slow, so it is done ever more seldom.
    const isPowerOfTwo = Number.isInteger(Math.log2(this.blinks));
    if (isPowerOfTwo) {
      const present = this.alive.filter((stone) => next[stone] !== 0n);
      this.alive = this.reachableFrom(present);
    }
  }

  private reachableFrom(stones: readonly number[]): number[] {
    const found = new Set(stones);
    // A loop over a Set also visits what is added on the way.
    for (const stone of found) {
      found.add(this.becomes[2 * stone]!);
      found.add(this.becomes[2 * stone + 1]!);
    }
    found.delete(NONE);
    return [...found].sort((a, b) => a - b);
  }
}

function filled(size: number, value: bigint): bigint[] {
  return new Array<bigint>(size).fill(value);
}
