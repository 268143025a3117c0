/** The side of a sandbox that runs in the child process. */
export { progressReporter } from "./channel.ts";
export { serve } from "./serve.ts";
export { type Call, type SolveResult, solverTasks, solveTimed } from "./solver-tasks.ts";
