/** Handles each way in which a sandbox process can end, so that it always sends one last reply. */
import type { Failure } from "../protocol.ts";
import { finish } from "./channel.ts";
import { toFailure } from "./failure.ts";
import { filesRead } from "./file-access.ts";
import { afterPendingWrites } from "./pending-writes.ts";

const MAX_RECENT_PATHS = 20;

const exit = process.exit.bind(process);
/** Gives the result once Node exits. Until there is one, an exit is a failure. */
let getResult: (() => unknown) | undefined;
let isExitExpected = false;

/** The result waits for the solver's last files to be written, and for any error that nobody has awaited. */
export function exitWithResult(value: unknown): void {
  setResult(() => value);
  expectExit();
  afterPendingWrites(() => exit(0));
}

/** Passing `undefined` takes a result back. */
export function setResult(result: typeof getResult): void {
  getResult = result;
}

/** After this call, an empty event loop is a normal exit instead of a stall. */
export function expectExit(): void {
  isExitExpected = true;
}

export function handleEarlyExits(): void {
  // Node raises a rejection that nobody handles as such an error too.
  process.on("uncaughtException", (error) => {
    // A second listener is the solver's, which then handles the error.
    if (process.listenerCount("uncaughtException") === 1) fail(toFailure(error));
  });
  process.on("beforeExit", () => {
    if (!isExitExpected)
      fail({
        code: "SOLVER_STALLED",
        message: "Waits for a promise that can never settle. Resolve or reject it.",
      });
  });
  // The reply is sent after the solver's own `exit` listeners have run.
  const emit = process.emit.bind(process) as (...args: unknown[]) => boolean;
  process.emit = ((...args: unknown[]) => {
    const hadListeners = emit(...args);
    if (args[0] !== "exit") return hadListeners;
    const code = process.exitCode ?? 0;
    if (getResult && !code) finish({ kind: "done", value: getResult() });
    const early = `Called process.exit(${code}). Return the answer, or throw.`;
    return fail({
      code: "SOLVER_EXITED",
      message: getResult ? `Ended with exit code ${code}.` : early,
    });
  }) as typeof process.emit;
}

export function fail(failure: Failure): never {
  finish({
    kind: "failed",
    failure: { recentPaths: filesRead().slice(-MAX_RECENT_PATHS), ...failure },
  });
}
