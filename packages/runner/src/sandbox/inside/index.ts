/** Exports the side of a sandbox that runs in the child process. */

export { sourceMapOf } from "@aoc-workbench/loader/load";
export { nanoseconds } from "./clock.ts";
export type { LoadedPuzzle } from "./find-puzzle.ts";
export { serve } from "./serve.ts";
export { parseInput, solveContext, timeCall } from "./solver-tasks.ts";
