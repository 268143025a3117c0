/**
 * Plutonian Pebbles.
 *
 * The row grows by half at every blink, but its order never matters and equal stones behave alike.
 * So a count for each distinct stone is enough, and there are few of those: splitting keeps stones
 * small, and an ordinary input settles into the same 3,811.
 *
 * The strategies are a ladder, on which each rung changes one thing:
 *
 * - `map` keeps that tally in a Map of bigints, and applies the rules to every stone at every blink.
 * - `number-map` uses plain numbers, and arithmetic in place of strings.
 * - `cached-map` applies the rules to each stone once.
 * - `typed-array` gives each stone an index. From then on a blink is additions over arrays.
 *
 * All are exact. Stones and counts can each pass 2^53, at a point that depends on the input: `map`
 * uses bigint throughout, and the others change to it where they have to.
 */
import { bigIntegerList, definePuzzle, type LimitedSolver } from "@aoc-workbench/core";
import { countWithCachedMap } from "./cached-map.ts";
import { countWithMap } from "./map.ts";
import { countWithNumberMap } from "./number-map.ts";
import { traceBlinks } from "./trace.ts";
import { countWithArrays } from "./typed-array.ts";

export { countsByBlink } from "./long-run.ts";
export { countWithArrays, countWithCachedMap, countWithMap, countWithNumberMap };

function strategy(
  count: typeof countWithMap,
  description: string,
): LimitedSolver<readonly bigint[], "blinks"> {
  return { description, solve: (stones, { params, progress }) => count(stones, params.blinks, progress) };
}

const strategies = {
  "typed-array": strategy(
    countWithArrays,
    "Stones are indexes into typed arrays, so a blink only adds unboxed counts",
  ),
  "cached-map": strategy(
    countWithCachedMap,
    "Each stone remembers what it becomes, so rules and lookups run just once",
  ),
  "number-map": strategy(
    countWithNumberMap,
    "Plain numbers wherever they are exact: no bigints or strings to allocate",
  ),
  map: strategy(countWithMap, "A new Map from stone to count at each blink, with every number a bigint"),
};

export default definePuzzle({
  parse: bigIntegerList({ min: 0n, maxDigits: 100, maxCount: 10_000, refuseThousands: true }),
  params: {
    blinks: { min: 0, max: 20_000, default: { part1: 25, part2: 75 }, sweep: { from: 1, to: 1000 } },
  },
  pure: true,
  part1: strategies,
  part2: strategies,
  trace: (stones, { steps }) => traceBlinks(stones, steps),
  examples: [
    { input: "125 17", part1: 55312, part2: 65601038650482 },
    { input: "0 1 10 99 999", params: { blinks: 1 }, part1: 7 },
    // Made up, in the shape of a real input.
    { input: "7310 52 0 4861207 903318 9 40275 611", part1: 218618, part2: 259771721469981, benchmark: true },
  ],
});
