/**
 * Rambunctious Recitation.
 *
 * Each turn asks one question: when was this number last spoken? So the game needs no history, only
 * the latest turn of each number. The sequence (Van Eck's) has no known shortcut, which leaves
 * thirty million lookups, each of which needs the one before. The puzzle is really about where
 * those turns are kept, and the strategies are five replies to that:
 *
 * - `map` hashes each number, and follows pointers around the heap.
 * - `int-map` still hashes, but into one flat array.
 * - `array` sees that no gap exceeds the turn count, so a number can be its own index.
 * - `typed-array` makes that array typed, and so half the size.
 * - `tuned` sees that small numbers come up all the time and large ones hardly ever twice, and
 *   keeps each kind where it costs the fewest cache misses.
 */
import { definePuzzle, integerList, type Solver } from "@aoc-workbench/core";
import { MAX_ARRAY_LENGTH, playWithArray, playWithTypedArray } from "./arrays.ts";
import { playWithIntMap, playWithMap } from "./map.ts";
import { traceTurns } from "./trace.ts";
import { playTuned } from "./tuned.ts";

export { playTuned, playWithArray, playWithIntMap, playWithMap, playWithTypedArray };

/** Makes a solver of one of the `play…` functions. */
function solver(play: typeof playWithMap): Solver<readonly number[], "turns"> {
  return (start, { params, progress }) => play(start, params.turns, progress);
}

/** A Map holds 2^24 entries, and about one turn in nine adds one. */
const MAX_HASHED_TURNS = 100_000_000;

const strategies = {
  tuned: {
    solve: solver(playTuned),
    source: "tuned.ts",
    description: "A bitset tells that a large number is new, which saves a cache miss",
  },
  "typed-array": {
    solve: solver(playWithTypedArray),
    source: "arrays.ts",
    description: "The same code on an Int32Array: 4 bytes a number, and nothing to fill",
    step: { from: "array", change: "typing the array" },
  },
  array: {
    solve: solver(playWithArray),
    source: "arrays.ts",
    description: "A number is its own index, so the common small ones stay in the cache",
    step: { from: "map", change: "dropping the hashing" },
    max: { turns: MAX_ARRAY_LENGTH },
  },
  "int-map": {
    solve: solver(playWithIntMap),
    source: "map.ts",
    description: "One flat hash table: key and turn lie together, so a lookup waits once",
    max: { turns: MAX_HASHED_TURNS },
  },
  map: {
    solve: solver(playWithMap),
    source: "map.ts",
    description: "A Map of each number's latest turn: a lookup follows pointers in the heap",
    max: { turns: MAX_HASHED_TURNS },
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
