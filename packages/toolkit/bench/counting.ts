import { definePuzzle, type Strategies } from "@aoc-workbench/core";
import { IntMap } from "@aoc-workbench/toolkit";

const counting: Strategies<ArrayLike<number>> = {
  map(keys) {
    const counts = new Map<number, number>();
    for (let at = 0; at < keys.length; at++) counts.set(keys[at]!, (counts.get(keys[at]!) ?? 0) + 1);
    return counts.size;
  },
  "int-map"(keys) {
    const counts = new IntMap();
    for (let at = 0; at < keys.length; at++) counts.increment(keys[at]!);
    return counts.size;
  },
};

/** Two million draws from a number of distinct keys, each some way above a base. */
function draws(text: string): ArrayLike<number> {
  const [distinct, base] = text.split(" ").map(Number) as [number, number];
  const keys = base > 0 ? new Float64Array(2_000_000) : new Int32Array(2_000_000);
  return keys.map((_, draw) => base + 13 * ((draw * 7919) % distinct));
}

/** Part 1 counts a million keys above 2^32, and part 2 counts 4,000 small ones. */
export default definePuzzle({
  parse: draws,
  pure: true,
  part1: counting,
  part2: counting,
  examples: [
    { input: `1000000 ${2 ** 32}`, part1: 1_000_000 },
    { input: "4000 0", part2: 4000 },
  ],
});
