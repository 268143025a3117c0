import { Worker } from "node:worker_threads";
import { systemCode } from "@aoc-workbench/core/host";
import { chosenMemoryMb, OUT_OF_MEMORY, STACK_MB } from "../limits.ts";
import { fail } from "./replies.ts";

/** The child's main thread. It runs no plugin code, so it is always free to act. */
export function supervise(program: string): void {
  const memoryMb = chosenMemoryMb();
  const worker = new Worker(program, {
    resourceLimits: { stackSizeMb: STACK_MB, ...(memoryMb && { maxOldGenerationSizeMb: memoryMb }) },
    // The Worker writes to the pipes itself, and opening them as streams here would make them non-blocking.
    stdout: true,
    stderr: true,
  });
  process.on("message", (request) => worker.postMessage(request));

  // The runner is gone, perhaps killed, and nobody else would stop the solver.
  const endGroup = (): boolean =>
    process.kill(process.platform === "win32" ? process.pid : -process.pid, "SIGKILL");
  process.on("disconnect", endGroup);
  if (!process.connected) endGroup();

  worker.on("error", (error: Error) => {
    const ranOut = systemCode(error) === "ERR_WORKER_OUT_OF_MEMORY";
    fail(ranOut ? OUT_OF_MEMORY : { code: "SOLVER_CRASHED", message: String(error) });
  });
  worker.on("exit", (code) => {
    fail({ code: "SOLVER_EXITED", message: `Called process.exit(${code}). Return the answer, or throw.` });
  });

  // Typed arrays lie outside the heap and its limit, and could take the whole machine down.
  setInterval(() => {
    if (process.memoryUsage.rss() > (memoryMb === undefined ? 0.75 * machineMemory() : memoryMb * 2 ** 20)) {
      fail(OUT_OF_MEMORY);
    }
  }, 200);
}

function machineMemory(): number {
  return Math.min(process.getBuiltinModule("node:os").totalmem(), process.constrainedMemory() || Infinity);
}
