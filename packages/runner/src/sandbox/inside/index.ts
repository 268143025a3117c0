/** The side of a sandbox that runs in the child process. */
export { progressReporter } from "./channel.ts";
export type { Loaded } from "./load.ts";
export { sourceMapOf } from "./loader.ts";
export { serve } from "./serve.ts";
export {
  type Call,
  nanoseconds,
  type Outline,
  parseInput,
  type SolveResult,
  solverTasks,
} from "./solver-tasks.ts";
