import { definePuzzle, lines, todo } from "@aoc-workbench/core";

export default definePuzzle({
  parse: lines,
  part1: (rows) => todo,
  part2: (rows) => todo,
  examples: [
    // Paste the example into example.txt, and its answers here.
    { input: new URL("example.txt", import.meta.url), part1: undefined, part2: undefined },
  ],
});
