/**
 * Counting in bigint, where an addition costs by the digit and counts gain a digit every six blinks.
 *
 * So the run meets in the middle: how many of each stone there are at half time, times what one of
 * them is worth at the end. Neither factor grows past half the answer's length.
 */
import { bigSum, type Progress } from "@aoc-workbench/core";
import { explore, NONE, type StoneGraph } from "./stone-graph.ts";

/** Yields the number of stones after blink 1, after blink 2, and so on up to `blinks`, from one pass. */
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
  let [worth, earlier] = [filled(size, 1n), filled(size, 0n)];
  for (let done = middle + 1; done <= blinks; done++) {
    for (const stone of row.alive) {
      const left = worth[becomes[2 * stone]!]!;
      const right = becomes[2 * stone + 1];
      earlier[stone] = right ? left + worth[right]! : left;
    }
    [worth, earlier] = [earlier, worth];
    progress?.(done, blinks);
  }
  return bigSum(row.alive.map((stone) => row.counts[stone]! * worth[stone]!));
}

/** How many there are of each stone, blink by blink. */
class Row {
  counts: bigint[];
  /** The stones that are there or can still appear. Most of a large input's are soon gone for good. */
  alive: number[];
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
        if (to !== NONE) next[to] = next[to] === 0n ? count : next[to]! + count;
      }
    }
    [this.counts, this.spare] = [next, counts];
    if (Number.isInteger(Math.log2(++this.blinks)))
      this.alive = this.reachableFrom(this.alive.filter((stone) => next[stone]));
  }

  private reachableFrom(stones: readonly number[]): number[] {
    const found = new Set(stones);
    for (const stone of found)
      found.add(this.becomes[2 * stone]!).add(this.becomes[2 * stone + 1]!);
    found.delete(NONE);
    return [...found].sort((a, b) => a - b);
  }
}

function filled(size: number, value: bigint): bigint[] {
  return new Array<bigint>(size).fill(value);
}
