/** The ways in which a sandbox process ends, each with one last reply. */
import type { Failure, Reply } from "../protocol.ts";
import { finish, send } from "./channel.ts";
import { toFailure } from "./failure.ts";
import { recentlyReadPaths } from "./file-access.ts";
import { afterPendingWrites } from "./pending-writes.ts";

const exit = process.exit.bind(process);
/** The reply that is kept back while the solver's last files are written. */
let pendingReply: Reply | undefined;
/** Whether Node's own end is now the expected one. */
let isExitExpected = false;
let isScript = false;

export function exitWithResult(value: unknown): void {
  const reply: Reply = { kind: "done", value };
  pendingReply = reply;
  afterPendingWrites(() => {
    if (process.listenerCount("exit") === 1) finish(reply);
    // After the solver's own listeners.
    process.on("exit", () => finish(reply));
    isExitExpected = true;
    exit(0);
  });
}

/** A script is done when Node would end, after its own `exit` listeners. `undefined` takes that back. */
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

/** From now on, an event loop that runs dry is no stall. */
export function expectExit(): void {
  isExitExpected = true;
}

export function handleEarlyExits(): void {
  for (const event of ["uncaughtException", "unhandledRejection"]) {
    process.on(event, (error) => {
      // Unless the solver handles it.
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
    finish({ kind: "failed", failure: { recentPaths: recentlyReadPaths(), ...failure } });
  send({ kind: "note", text: `After its answer: ${failure.message}` });
  finish(pendingReply);
}
