/** The entry point of a sandbox's program, which Node starts in three ways. */

import { errorCode } from "@aoc-workbench/core/host";
import { IN_WORKER, STACK_MB } from "../../bootstrap/spawn.cjs";
import { OUT_OF_MEMORY } from "../protocol.ts";
import { createLoader } from "./create-loader.ts";
import { fail } from "./exit.ts";
import { toFailure } from "./failure.ts";
import { type Profilers, serveTasks, type Tasks } from "./serve-tasks.ts";
import { AS_CHILD } from "./workers-and-forks.ts";

export function serve(tasks: Tasks, profilers?: Profilers): void {
  const role = process.argv[2];
  if (role === AS_CHILD) {
    // A solver has started a Worker or a fork.
    void runChildFile();
  } else if (role === IN_WORKER && process.getBuiltinModule("node:worker_threads").isMainThread) {
    // The runner repeats a run that has overflowed a small stack.
    restartInWorker();
  } else {
    void serveTasks(tasks, profilers);
  }
}

function runChildFile(): Promise<void> {
  // The file must find only its own arguments in `process.argv`.
  const [, config, file] = process.argv.splice(2, 3);
  return createLoader(JSON.parse(config!), { isChild: true }).runAsMain(file!);
}

/** Only a Worker can be given a deep stack from JavaScript. */
function restartInWorker(): void {
  const { Worker } = process.getBuiltinModule("node:worker_threads");
  const program = process.argv[1]!;
  const options = { argv: [IN_WORKER], resourceLimits: { stackSizeMb: STACK_MB } };
  new Worker(program, options).on("error", (error) => {
    const isOutOfMemory = errorCode(error) === "ERR_WORKER_OUT_OF_MEMORY";
    fail(isOutOfMemory ? OUT_OF_MEMORY : toFailure(error));
  });
}
