/**
 * As `arrays.ts`, with every further trick:
 *
 * - `stone-graph.ts` indexes the stones in a hash table of its own, and allocates nothing for each.
 * - It counts backwards: a stone is worth as many stones at the end as its halves are, one blink later.
 *   That makes a step two reads and a write, with no test and nothing to clear.
 * - Both halves of a stone share one word, and the loop is unrolled.
 * - Past 2^53, `long-run.ts` meets in the middle.
 */
import type { Progress } from "@aoc-workbench/core";
import { countLongRun } from "./long-run.ts";
import { MAX_BLINKS_IN_DOUBLES } from "./rules.ts";
import { explore, NONE, type StoneGraph } from "./stone-graph.ts";

/** Returns the number of stones after `blinks` blinks. This is the `tuned` strategy. */
export function countWithArrays(
  stones: readonly bigint[],
  blinks: number,
  progress?: Progress,
): bigint {
  const graph = explore(stones, blinks);
  const quick = blinks <= MAX_BLINKS_IN_DOUBLES ? countInDoubles(graph, blinks) : undefined;
  return quick ?? countLongRun(graph, blinks, progress);
}

/** Returns `undefined` if doubles, or indexes of 16 bits, were not enough. */
export function countInDoubles(
  { starts, becomes, sizes, size }: StoneGraph,
  blinks: number,
): bigint | undefined {
  if (size > 2 ** 16) return undefined;
  // Both halves of a stone in one word, to be read at once.
  const halves = new Int32Array(new Uint16Array(becomes).buffer);
  // The worths after a blink, and behind them room for those before it.
  const worth = new Float64Array(2 * size + 3).fill(1, NONE + 1, size);
  for (let blink = blinks - 1; blink >= 0; blink--) {
    const present = sizes[blink] ?? size;
    stepBack(worth, halves, present, size);
    worth.copyWithin(0, size, size + present);
  }
  // Sums only grow, so a safe result was never rounded on its way.
  const worths = starts.map((stone) => worth[stone]!);
  return worths.every(Number.isSafeInteger)
    ? worths.reduce((total, each) => total + BigInt(each), 0n)
    : undefined;
}

/** The loop takes four stones a pass, since V8 checks each array's type and size anew on every pass. */
function stepBack(worth: Float64Array, halves: Int32Array, present: number, room: number): void {
  for (let stone = 0, to = room; stone < present; stone += 4, to += 4) {
    const a = halves[stone]!;
    const b = halves[stone + 1]!;
    const c = halves[stone + 2]!;
    const d = halves[stone + 3]!;
    worth[to] = worth[a & 0xffff]! + worth[a >>> 16]!;
    worth[to + 1] = worth[b & 0xffff]! + worth[b >>> 16]!;
    worth[to + 2] = worth[c & 0xffff]! + worth[c >>> 16]!;
    worth[to + 3] = worth[d & 0xffff]! + worth[d >>> 16]!;
  }
}
