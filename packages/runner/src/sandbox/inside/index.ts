/** The side of a sandbox that runs in the child process. */
import { isMainThread } from "node:worker_threads";
import { supervise } from "./supervisor.ts";
import { type Tasks, work } from "./worker.ts";

export { progressReporter } from "./replies.ts";
export { type Call, type SolveResult, solverTasks, solveTimed } from "./solver-tasks.ts";
export type { Tasks } from "./worker.ts";

/** The whole of a sandbox program: its main thread supervises a Worker that runs the same file. */
export function serve(tasks: Tasks): void {
  if (isMainThread) supervise(process.argv[1]!);
  else work(tasks);
}
