/**
 * The fastest strategy. It indexes the stones as `arrays.ts` does, and adds these tricks:
 *
 * - `stone-graph.ts` finds the indexes in a hash table of its own, and allocates nothing per stone.
 * - It counts backwards. A stone's worth is how many stones it becomes by the end. After the last
 *   blink that is 1, and one blink earlier it is the sum of the worths of what the stone becomes.
 *   So a stone takes two reads and a write, with no test and nothing to clear.
 * - The indexes of a stone's two halves share one integer, and the loop takes four stones a pass.
 * - Where the total passes 2^53, `long-run.ts` keeps the bigints short.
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
  const total = blinks <= MAX_BLINKS_IN_DOUBLES ? countInDoubles(graph, blinks) : undefined;
  return total ?? countLongRun(graph, blinks, progress);
}

/** Returns `undefined` if doubles, or indexes of 16 bits, were not enough. */
export function countInDoubles(
  { starts, becomes, sizes, size }: StoneGraph,
  blinks: number,
): bigint | undefined {
  if (size > 2 ** 16) return undefined;
  // Each integer has both of a stone's halves, in 16 bits each, so that one read gets them.
  const halves = new Int32Array(new Uint16Array(becomes).buffer);
  // `stepBack` reads the worths after a blink from the first `size` places, and writes the worths
  // before that blink to the next `size`. Its last pass may write 3 too many. `NONE` is worth 0,
  // and so needs no test.
  const worth = new Float64Array(2 * size + 3).fill(1, NONE + 1, size);
  for (let blink = blinks - 1; blink >= 0; blink--) {
    // Only the stones that can have appeared before this blink need a worth.
    const inUse = sizes[blink] ?? size;
    stepBack(worth, halves, inUse, size);
    worth.copyWithin(0, size, size + inUse);
  }
  const worths = starts.map((stone) => worth[stone]!);
  // Sums only grow, so a safe result was never rounded on its way.
  if (!worths.every(Number.isSafeInteger)) return undefined;
  return worths.reduce((total, each) => total + BigInt(each), 0n);
}

/**
 * Works out what the first `inUse` stones are worth one blink earlier, and writes that from
 * `offset` on. It takes four stones a pass, since V8 checks each array's type and size on every
 * pass.
 */
function stepBack(worth: Float64Array, halves: Int32Array, inUse: number, offset: number): void {
  for (let stone = 0, to = offset; stone < inUse; stone += 4, to += 4) {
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
