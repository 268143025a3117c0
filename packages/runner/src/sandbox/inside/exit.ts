/** Handles each way in which a sandbox process can end, so that it always sends one last reply. */
import type { Failure } from "../protocol.ts";
import { finish } from "./channel.ts";
import { toFailure } from "./failure.ts";
import { filesRead } from "./file-access.ts";
import { afterPendingWrites } from "./pending-writes.ts";

const MAX_RECENT_PATHS = 20;
const STALLED: Failure = {
  code: "SOLVER_STALLED",
  message: "Waits for a promise that can never settle. Resolve or reject it.",
};

const exit = process.exit.bind(process);
let getExitResult: (() => unknown) | undefined;
let isIdleExitAllowed = false;

/** The reply waits for the solver's last files to be written, and for any unawaited error. */
export function exitWithResult(value: unknown): void {
  setExitResult(() => value);
  allowIdleExit();
  afterPendingWrites(() => exit(0));
}

/** Sets what to reply when Node exits with code 0. Without this, any exit is a failure. */
export function setExitResult(getResult: () => unknown): void {
  getExitResult = getResult;
}

export function clearExitResult(): void {
  getExitResult = undefined;
}

/** After this call, an empty event loop is a normal exit instead of a stall. */
export function allowIdleExit(): void {
  isIdleExitAllowed = true;
}

export function replyOnEveryExit(): void {
  // An unhandled rejection arrives here too.
  process.on("uncaughtException", (error) => {
    // A second listener is the solver's, which then handles the error.
    if (process.listenerCount("uncaughtException") === 1) fail(toFailure(error));
  });
  process.on("beforeExit", () => {
    if (!isIdleExitAllowed) fail(STALLED);
  });

  // `emit` is wrapped so that the reply comes after the solver's own `exit` listeners.
  const emit = process.emit.bind(process) as (...args: unknown[]) => boolean;
  process.emit = ((...args: unknown[]) => {
    const hadListeners = emit(...args);
    if (args[0] === "exit") sendExitReply();
    return hadListeners;
  }) as typeof process.emit;
}

function sendExitReply(): never {
  const code = process.exitCode ?? 0;
  if (getExitResult === undefined) {
    const message = `Called process.exit(${code}). Return the answer, or throw.`;
    fail({ code: "SOLVER_EXITED", message });
  }
  if (code) fail({ code: "SOLVER_EXITED", message: `Ended with exit code ${code}.` });
  finish({ kind: "done", value: getExitResult() });
}

export function fail(failure: Failure): never {
  const recentPaths = filesRead().slice(-MAX_RECENT_PATHS);
  finish({ kind: "failed", failure: { recentPaths, ...failure } });
}
