/** Handles each way in which a sandbox process can end, so that it always sends one last reply. */
import type { Failure, Reply } from "../protocol.ts";
import { finish, send } from "./channel.ts";
import { toFailure } from "./failure.ts";
import { recentReads } from "./file-access.ts";
import { afterPendingWrites } from "./pending-writes.ts";

const exit = process.exit.bind(process);
/** The result is held here until the solver's last files are written. */
let pendingReply: Reply | undefined;
let isExitExpected = false;
let isScript = false;

export function exitWithResult(value: unknown): void {
  const reply: Reply = { kind: "done", value };
  pendingReply = reply;
  afterPendingWrites(() => {
    if (process.listenerCount("exit") === 1) finish(reply);
    // The reply is sent after the solver's own `exit` listeners have run.
    process.on("exit", () => finish(reply));
    isExitExpected = true;
    exit(0);
  });
}

/** Sends `result()` when Node exits, after the script's own `exit` listeners. Passing `undefined` cancels that. */
export function setScriptResult(result: (() => unknown) | undefined): void {
  isScript = result !== undefined;
  if (result === undefined) return;
  const emit = process.emit.bind(process) as (...args: unknown[]) => boolean;
  process.emit = ((...args: unknown[]) => {
    const hadListeners = emit(...args);
    if (args[0] !== "exit" || !isScript) return hadListeners;
    if (process.exitCode)
      fail({ code: "SOLVER_EXITED", message: `Ended with exit code ${process.exitCode}.` });
    return finish({ kind: "done", value: result() });
  }) as typeof process.emit;
}

/** After this call, an empty event loop is a normal exit instead of a stall. */
export function expectExit(): void {
  isExitExpected = true;
}

export function handleEarlyExits(): void {
  for (const event of ["uncaughtException", "unhandledRejection"]) {
    process.on(event, (error) => {
      // A second listener is the solver's, which then handles the error.
      if (process.listenerCount(event) === 1) fail(toFailure(error));
    });
  }
  process.on("beforeExit", () => {
    if (!pendingReply && !isExitExpected)
      fail({
        code: "SOLVER_STALLED",
        message: "Waits for a promise that can never settle. Resolve or reject it.",
      });
  });
  process.on("exit", (code) => {
    if (!isExitExpected && !isScript)
      fail({ code: "SOLVER_EXITED", message: `Called process.exit(${code}). Return the answer, or throw.` });
  });
}

export function fail(failure: Failure): never {
  if (pendingReply === undefined)
    finish({ kind: "failed", failure: { recentPaths: recentReads(), ...failure } });
  send({ kind: "note", text: `After its answer: ${failure.message}` });
  finish(pendingReply);
}
