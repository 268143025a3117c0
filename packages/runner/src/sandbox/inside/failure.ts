import { resolve } from "node:path";
import { inspect } from "node:util";
import { isAocError } from "@aoc-workbench/core/host";
import { STACK_MB } from "../../bootstrap/spawn.cjs";
import { type Failure, OUT_OF_MEMORY } from "../protocol.ts";
import { newerNodeHint } from "./newer-node.ts";

const MAX_MESSAGE_LENGTH = 2000;
const { getOwnPropertyDescriptors, defineProperties } = Object;
const PROTOTYPES: object[] = [Array.prototype, String.prototype, RegExp.prototype];
const ORIGINAL_METHODS = PROTOTYPES.map((prototype) => getOwnPropertyDescriptors(prototype));

export function toFailure(thrown: unknown): Failure {
  restoreBuiltIns();
  if (isAocError(thrown)) return { code: thrown.code, message: thrown.message };
  if (!(thrown instanceof Error))
    return {
      code: "SOLVER_THREW",
      message: `Threw ${inspect(thrown).slice(0, MAX_MESSAGE_LENGTH)}`,
    };
  const { name, message, stack, code, path } = thrown as NodeJS.ErrnoException;
  if (message === "Maximum call stack size exceeded") {
    return {
      code: "STACK_OVERFLOW",
      message: "Stack overflow. Look for a recursion that never ends.",
      stack,
      hasSmallStack,
    };
  }
  if (message === "Array buffer allocation failed") return { ...OUT_OF_MEMORY, stack };
  const missing =
    code === "ENOENT" ? path : /^Cannot find module '((?:\/|\w:).+)'/.exec(message)?.[1];
  return {
    code: "SOLVER_THREW",
    message: `${name}: ${message}`.slice(0, MAX_MESSAGE_LENGTH) + newerNodeHint(message),
    stack,
    ...(typeof missing === "string" && { recentPaths: [resolve(missing)] }),
  };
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

/** Whether the system has kept the stack small, so that a Worker would have a deeper one. */
export const hasSmallStack: boolean =
  !process.argv.includes("--in-worker") &&
  !process.execArgv.includes(`--stack-size=${STACK_MB * 1024}`);

/**
 * A parse helper may have been given one line of the input. Its error has a `within` method, which
 * gives the same error with its position in the whole input.
 */
export function locateInputError(input: string | undefined, error: unknown): unknown {
  const within = isAocError(error) && Reflect.get(error, "within");
  return within ? within(input ?? "") : error;
}
