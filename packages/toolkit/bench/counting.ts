import { definePuzzle, type Strategies } from "@aoc-workbench/core";
import { IntMap } from "@aoc-workbench/toolkit";

const counting: Strategies<readonly number[]> = {
  map(keys) {
    const counts = new Map<number, number>();
    for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1);
    return counts.size;
  },
  "int-map"(keys) {
    const counts = new IntMap();
    for (const key of keys) counts.increment(key);
    return counts.size;
  },
};

/** Two million draws from a number of distinct keys, each some way above a base. */
function draws(text: string): number[] {
  const [distinct, base] = text.split(" ").map(Number) as [number, number];
  return Array.from({ length: 2_000_000 }, (_, draw) => base + 13 * ((draw * 7919) % distinct));
}

/** Part 1 counts a million keys above 2^32, and part 2 counts 4,000 small ones. */
export default definePuzzle({
  parse: draws,
  part1: counting,
  part2: counting,
  examples: [
    { input: `1000000 ${2 ** 32}`, part1: 1_000_000 },
    { input: "4000 0", part2: 4000 },
  ],
});
