import { inspect } from "node:util";
import { parentPort } from "node:worker_threads";
import { isAocError, type Puzzle } from "@aoc-workbench/core/host";
import { OUT_OF_MEMORY } from "../limits.ts";
import type { Failure, Request } from "../protocol.ts";
import { loadPuzzle } from "./load.ts";
import { printDirectly, resetPrintCount } from "./printing.ts";
import { fail, send } from "./replies.ts";

/** What a sandbox can be asked to do with a puzzle. Results travel as JSON. */
export type Tasks = Readonly<Record<string, (puzzle: Puzzle, argument: never) => unknown>>;

const LONGEST_MESSAGE = 2000;

export function work(tasks: Tasks): void {
  const port = parentPort!;
  printDirectly();
  process.setSourceMapsEnabled(true);
  Error.stackTraceLimit = 40;
  process.on("uncaughtException", (error) => fail(describe(error)));
  process.on("unhandledRejection", (reason) => fail(describe(reason)));
  process.on("beforeExit", () => {
    fail({
      code: "SOLVER_STALLED",
      message: "Waits for a promise that can never settle. Resolve or reject it.",
    });
  });

  let unused: Puzzle | undefined;
  port.on("message", async ({ task, file, argument }: Request) => {
    // With the port out of the count, an idle thread means a solver that is waiting for nothing.
    port.unref();
    resetPrintCount();
    send({ kind: "started" });
    try {
      // Each run gets a fresh copy of the plugin, or an example's leftovers could spoil the real answer.
      const puzzle = unused ?? (await loadPuzzle(file));
      unused = task === "outline" ? puzzle : undefined;
      send({ kind: "done", value: await tasks[task]!(puzzle, argument as never) });
    } catch (error) {
      fail(describe(error));
    }
    port.ref();
  });
}

function describe(thrown: unknown): Failure {
  if (isAocError(thrown)) return { code: thrown.code, message: thrown.message };
  if (!(thrown instanceof Error)) {
    return { code: "SOLVER_THREW", message: `Threw ${inspect(thrown).slice(0, LONGEST_MESSAGE)}` };
  }
  const { message, stack } = thrown;
  if (message === "Maximum call stack size exceeded") {
    return {
      code: "STACK_OVERFLOW",
      message: "Stack overflow. Look for a recursion that never ends.",
      stack,
    };
  }
  if (message === "Array buffer allocation failed") return { ...OUT_OF_MEMORY, stack };
  return { code: "SOLVER_THREW", message: String(thrown).slice(0, LONGEST_MESSAGE), stack };
}
