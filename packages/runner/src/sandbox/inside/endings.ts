/** The ways in which a sandbox process ends, each with one last reply. */
import type { Failure, Reply } from "../protocol.ts";
import { finish, send } from "./channel.ts";
import { describe } from "./failure.ts";
import { lastRead } from "./file-use.ts";
import { afterLastWrites } from "./last-writes.ts";

const exit = process.exit.bind(process);
/** The reply that is kept back while the solver's last files are written. */
let done: Reply | undefined;
/** Whether Node's own end is now the expected one. */
let isLeaving = false;
let isScript = false;

export function endWith(value: unknown): void {
  const reply: Reply = { kind: "done", value };
  done = reply;
  afterLastWrites(() => {
    if (process.listenerCount("exit") === 1) finish(reply);
    // After the solver's own listeners.
    process.on("exit", () => finish(reply));
    isLeaving = true;
    exit(0);
  });
}

/** A script is done when Node would end, after its own `exit` listeners. `undefined` takes that back. */
export function endAsScript(result: (() => unknown) | undefined): void {
  isScript = result !== undefined;
  if (result === undefined) return;
  const emit = process.emit.bind(process) as (...given: unknown[]) => boolean;
  process.emit = ((...given: unknown[]) => {
    const heard = emit(...given);
    if (given[0] !== "exit" || !isScript) return heard;
    if (process.exitCode)
      fail({ code: "SOLVER_EXITED", message: `Ended with exit code ${process.exitCode}.` });
    return finish({ kind: "done", value: result() });
  }) as typeof process.emit;
}

/** From now on, an event loop that runs dry is no stall. */
export function expectEnd(): void {
  isLeaving = true;
}

export function handleEarlyEnds(): void {
  for (const event of ["uncaughtException", "unhandledRejection"]) {
    process.on(event, (error) => {
      // Unless the solver handles it.
      if (process.listenerCount(event) === 1) fail(describe(error));
    });
  }
  process.on("beforeExit", () => {
    if (!done && !isLeaving)
      fail({
        code: "SOLVER_STALLED",
        message: "Waits for a promise that can never settle. Resolve or reject it.",
      });
  });
  process.on("exit", (code) => {
    if (!isLeaving && !isScript)
      fail({ code: "SOLVER_EXITED", message: `Called process.exit(${code}). Return the answer, or throw.` });
  });
}

export function fail(failure: Failure): never {
  if (done === undefined) finish({ kind: "failed", failure: { askedFor: lastRead(), ...failure } });
  send({ kind: "note", text: `After its answer: ${failure.message}` });
  finish(done);
}
