/**
 * Rambunctious Recitation.
 *
 * Each turn asks one question: when was this number last spoken? So the game needs no history, only
 * the latest turn of each number. The sequence (Van Eck's) has no known shortcut, which leaves thirty
 * million lookups, each of which needs the one before. The puzzle is really about where those turns
 * are kept, and the strategies are five replies to that:
 *
 * - `map` hashes each number, and follows pointers around the heap.
 * - `int-map` still hashes, but into one flat array.
 * - `typed-array` sees that no gap exceeds the turn count, so a number can be its own index.
 * - `tuned` sees that small numbers come up all the time and large ones hardly ever twice, and keeps
 *   each kind where it costs the fewest cache misses. `tiers.ts` has the layout.
 * - `wasm` has the same layout in WebAssembly, in a loop that lets the processor overlap those misses.
 */
import { definePuzzle, integerList, type LimitedSolver } from "@aoc-workbench/core";
import { playWithIntMap, playWithMap } from "./map.ts";
import { traceTurns } from "./trace.ts";
import { playTuned } from "./tuned.ts";
import { playWithTypedArray } from "./typed-array.ts";
import { playWithWasm } from "./wasm.ts";

export { playTuned, playWithIntMap, playWithMap, playWithTypedArray, playWithWasm };

function strategy(play: typeof playWithMap, description: string): LimitedSolver<readonly number[], "turns"> {
  return { description, solve: (start, { params, progress }) => play(start, params.turns, progress) };
}

/** A Map holds 2^24 entries, and about one turn in nine adds one. */
const HASHED = { max: { turns: 100_000_000 } };

const strategies = {
  wasm: strategy(playWithWasm, "WebAssembly that puts off one store, so that two cache misses overlap"),
  tuned: strategy(playTuned, "A bitset tells that a large number is new, which saves a cache miss"),
  "typed-array": strategy(
    playWithTypedArray,
    "A number is its own index, so the common small ones stay in the cache",
  ),
  "int-map": {
    ...strategy(playWithIntMap, "One flat hash table: key and turn lie together, so a lookup waits once"),
    ...HASHED,
  },
  map: {
    ...strategy(playWithMap, "A Map of each number's latest turn: a lookup follows pointers in the heap"),
    ...HASHED,
  },
};

export default definePuzzle({
  parse: integerList({ min: 0, maxCount: 1_000_000 }),
  params: {
    turns: { min: 1, max: 1_000_000_000, default: { part1: 2020, part2: 30_000_000 }, sweep: true },
  },
  pure: true,
  part1: strategies,
  part2: strategies,
  trace: (start, { steps }) => traceTurns(start, steps),
  examples: [
    { input: "0,3,6", part1: 436, part2: 175594, slow: "part2", benchmark: true },
    { input: "1,3,2", part1: 1, part2: 2578, slow: "part2" },
    { input: "2,1,3", part1: 10, part2: 3544142, slow: "part2" },
    { input: "1,2,3", part1: 27, part2: 261214, slow: "part2" },
    { input: "2,3,1", part1: 78, part2: 6895259, slow: "part2" },
    { input: "3,2,1", part1: 438, part2: 18, slow: "part2" },
    { input: "3,1,2", part1: 1836, part2: 362, slow: "part2" },
  ],
});
