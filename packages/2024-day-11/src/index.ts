/**
 * Plutonian Pebbles.
 *
 * The row grows by half at every blink, but its order never matters and equal stones behave alike.
 * So a count for each distinct stone is enough, and there are few of those: splitting keeps stones
 * small, and an ordinary input settles into the same 3,811.
 *
 * - `map` keeps that tally in a Map, and applies the rules to every stone at every blink.
 * - `typed-array` applies the rules to each stone once and gives it an index. From then on a blink is
 *   additions over arrays.
 *
 * Both are exact. Stones and counts can each pass 2^53, at a point that depends on the input: `map`
 * uses bigint throughout, and `typed-array` changes to it where it has to.
 */
import { bigIntegerList, definePuzzle, type Strategies } from "@aoc-workbench/core";
import { countWithMap } from "./map.ts";
import { traceBlinks } from "./trace.ts";
import { countWithArrays } from "./typed-array.ts";

export { countsByBlink } from "./long-run.ts";
export { countWithArrays, countWithMap };

const strategies: Strategies<readonly bigint[], "blinks"> = {
  "typed-array": (stones, { params, progress }) => countWithArrays(stones, params.blinks, progress),
  map: (stones, { params, progress }) => countWithMap(stones, params.blinks, progress),
};

export default definePuzzle({
  parse: bigIntegerList({ min: 0n, maxDigits: 100, maxCount: 10_000, refuseThousands: true }),
  params: {
    blinks: { min: 0, max: 20_000, default: { part1: 25, part2: 75 }, sweep: { from: 1, to: 1000 } },
  },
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
