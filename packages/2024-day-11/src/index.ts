/**
 * Plutonian Pebbles.
 *
 * The row grows by half at every blink, but its order never matters and equal stones behave alike.
 * So a count for each distinct stone is enough, and there are few of those: splitting keeps stones
 * small, and an ordinary input settles into the same 3,811.
 *
 * The strategies are a ladder, on which each rung changes one thing:
 *
 * - `map` keeps those counts in a Map of bigints, and applies the rules anew at every blink.
 * - `number-map` uses plain numbers, and arithmetic in place of strings.
 * - `cached-map` applies the rules to each stone once.
 * - `array` gives each stone an index in place of an object, so a blink only adds over arrays.
 * - `typed-array` makes those arrays typed.
 * - `tuned` adds every further trick.
 *
 * All are exact. Stones and counts can each pass 2^53, at a point that depends on the input: `map`
 * uses bigint throughout, and the others change to it where they have to.
 */
import { bigIntegerList, definePuzzle, InputError, type Solver } from "@aoc-workbench/core";
import { countWithPlainArrays, countWithTypedArrays } from "./arrays.ts";
import { countWithCachedMap } from "./cached-map.ts";
import { countWithMap } from "./map.ts";
import { countWithNumberMap } from "./number-map.ts";
import { traceBlinks } from "./trace.ts";
import { countWithArrays } from "./tuned.ts";

export { countsByBlink } from "./long-run.ts";
export {
  countWithArrays,
  countWithCachedMap,
  countWithMap,
  countWithNumberMap,
  countWithPlainArrays,
  countWithTypedArrays,
};

/**
 * The time grows with the square of the blinks. The counts obey a linear recurrence, but of an
 * order near 1,400, and by estimate a million blinks that way would outgrow V8's largest bigint.
 */
const MAX_BLINKS = 20_000;

/** Makes a solver of one of the `countWith…` functions. */
function solver(count: typeof countWithMap): Solver<readonly bigint[], "blinks"> {
  return (stones, { params, progress }) => count(stones, params.blinks, progress);
}

const strategies = {
  tuned: {
    solve: solver(countWithArrays),
    source: "tuned.ts",
    description: "Its own hash table, and a loop that counts backwards, four stones a pass",
  },
  "typed-array": {
    solve: solver(countWithTypedArrays),
    source: "arrays.ts",
    description: "The same code on a Float64Array and an Int32Array",
    step: { from: "array", change: "typing the array" },
  },
  array: {
    solve: solver(countWithPlainArrays),
    source: "arrays.ts",
    description: "Stones are indexes in place of objects, so a blink adds over plain arrays",
    step: { from: "cached-map", change: "trading objects for indexes" },
  },
  "cached-map": {
    solve: solver(countWithCachedMap),
    source: "cached-map.ts",
    description: "Each stone remembers what it becomes, so rules and lookups run just once",
    step: { from: "number-map", change: "dropping the hashing" },
  },
  "number-map": {
    solve: solver(countWithNumberMap),
    source: "number-map.ts",
    description: "Plain numbers wherever they are exact: no bigints or strings to allocate",
  },
  map: {
    solve: solver(countWithMap),
    source: "map.ts",
    description: "A new Map from stone to count at each blink, with every number a bigint",
  },
};

export default definePuzzle({
  parse: bigIntegerList({ min: 0n, maxDigits: 100, maxCount: 10_000, refuseThousands: true }),
  params: {
    blinks: {
      min: 0,
      max: MAX_BLINKS,
      default: { part1: 25, part2: 75 },
      sweep: { from: 1, to: 1000 },
    },
  },
  pure: true,
  part1: strategies,
  part2: strategies,
  trace(stones, { steps }) {
    if (steps > MAX_BLINKS) {
      const limit = `This day goes up to ${MAX_BLINKS} blinks, for any input.`;
      throw new InputError(`${limit} Lower --steps.`);
    }
    return traceBlinks(stones, steps);
  },
  examples: [
    { input: "125 17", part1: 55312, part2: 65601038650482 },
    { input: "0 1 10 99 999", params: { blinks: 1 }, part1: 7 },
    // Made up, in the shape of a real input.
    {
      input: "7310 52 0 4861207 903318 9 40275 611",
      part1: 218618,
      part2: 259771721469981,
      benchmark: true,
    },
  ],
});
