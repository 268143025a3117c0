import { resolve } from "node:path";
import { inspect } from "node:util";
import { isAocError } from "@aoc-workbench/core/host";
import { IN_WORKER, STACK_MB } from "../../bootstrap/spawn.cjs";
import { type Failure, OUT_OF_MEMORY } from "../protocol.ts";
import { newerNodeHint } from "./newer-node.ts";

const MAX_MESSAGE_LENGTH = 2000;
/** Captures the absolute path in the error of a failed `require`. */
const MISSING_MODULE = /^Cannot find module '((?:\/|\w:).+)'/;

const { getOwnPropertyDescriptors, defineProperties } = Object;
const PROTOTYPES: object[] = [Array.prototype, String.prototype, RegExp.prototype];
const ORIGINAL_METHODS = PROTOTYPES.map((prototype) => getOwnPropertyDescriptors(prototype));

/** Whether the system has kept the stack small, so that a Worker would have a deeper one. */
export const hasSmallStack: boolean =
  !process.argv.includes(IN_WORKER) &&
  !process.execArgv.includes(`--stack-size=${STACK_MB * 1024}`);

/** Describes what a day has thrown, in a form that can be sent to the runner. */
export function toFailure(thrown: unknown): Failure {
  restoreBuiltIns();
  if (isAocError(thrown)) return { code: thrown.code, message: thrown.message };
  if (!(thrown instanceof Error)) {
    return { code: "SOLVER_THREW", message: `Threw ${shorten(inspect(thrown))}` };
  }

  const { name, message, stack } = thrown;
  if (message === "Maximum call stack size exceeded") {
    const advice = "Stack overflow. Look for a recursion that never ends.";
    return { code: "STACK_OVERFLOW", message: advice, stack, hasSmallStack };
  }
  if (message === "Array buffer allocation failed") return { ...OUT_OF_MEMORY, stack };

  const text = shorten(`${name}: ${message}`) + newerNodeHint(message);
  const failure: Failure = { code: "SOLVER_THREW", message: text, stack };
  const missing = missingPath(thrown);
  return typeof missing === "string" ? { ...failure, recentPaths: [resolve(missing)] } : failure;
}

function shorten(message: string): string {
  return message.slice(0, MAX_MESSAGE_LENGTH);
}

function missingPath({ code, path, message }: NodeJS.ErrnoException): string | undefined {
  return code === "ENOENT" ? path : MISSING_MODULE.exec(message)?.[1];
}

/** Puts back the methods that a solver may have replaced, since formatting a failure calls them. */
function restoreBuiltIns(): void {
  for (let at = 0; at < PROTOTYPES.length; at++) {
    try {
      defineProperties(PROTOTYPES[at], ORIGINAL_METHODS[at]!);
    } catch {
      // The solver has frozen this prototype.
    }
  }
}

/**
 * A parse helper may have been given one line of the input. Its error has a `within` method, which
 * gives the same error with its position in the whole input.
 */
export function locateInputError(input: string | undefined, error: unknown): unknown {
  const within = isAocError(error) && Reflect.get(error, "within");
  return within ? within(input ?? "") : error;
}
