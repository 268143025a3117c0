/**
 * Reads single key presses. That takes the terminal's raw mode, in which Ctrl-C, Ctrl-\ and Ctrl-Z
 * arrive as keys and not as signals, so this file does for them what the terminal would.
 */

import type { Status } from "./status.ts";

export const ESCAPE = "\x1b";
const CTRL_C = "\x03";
const CTRL_BACKSLASH = "\x1c";
const CTRL_Z = "\x1a";
/** Matches the escape sequence of a key such as an arrow, or else one character. */
const KEY = new RegExp(`${ESCAPE}[[O][0-?]*[ -/]*[@-~]|.`, "gsu");
/** As the target of `kill`, 0 means every process in the caller's group. */
const PROCESS_GROUP = 0;
/** This delay lets a signal that came while the process was suspended be handled first. */
const RESUME_MS = 20;

/**
 * Calls `listener` with each key press, or with many keys for a paste. Returns a function that
 * stops listening.
 */
export function onKeys(status: Status, listener: (keys: string[]) => void): () => void {
  const { stdin } = process;
  const canSuspend = stdin.isTTY && process.platform !== "win32";

  function startListening(): void {
    process.off("exit", exitFromBackground);
    stdin.setRawMode?.(true);
    stdin.setEncoding("utf8").on("data", onData).on("error", ignoreError).resume();
    if (canSuspend) process.on("SIGTSTP", onSuspendSignal).on("SIGCONT", onContinueSignal);
  }

  function stopListening(): void {
    process.off("SIGTSTP", onSuspendSignal).off("SIGCONT", onContinueSignal);
    stdin.setRawMode?.(false);
    stdin.off("data", onData).off("error", ignoreError).pause();
  }

  function onData(typed: string): void {
    const keys: string[] = typed.match(KEY) ?? [];
    const endingKey = keys.find((key) => key === CTRL_C || key === CTRL_BACKSLASH);
    if (endingKey) {
      process.emit(endingKey === CTRL_C ? "SIGINT" : "SIGQUIT");
    } else if (canSuspend && keys.includes(CTRL_Z)) {
      // The shell waits for the package manager that started us, so that must be suspended too.
      suspend(PROCESS_GROUP);
    } else if (keys.length > 0) {
      listener(keys);
    }
  }

  function onSuspendSignal(): void {
    suspend(process.pid);
  }

  function suspend(pid: number): void {
    stopListening();
    // With no listener left, SIGTSTP suspends the process, and `kill` returns once it continues.
    status.writeAbove(() => process.kill(pid, "SIGTSTP"));
    // After `fg` the process has the terminal again. But after `kill %1` it continues in the
    // background, where touching the terminal would suspend it again. So it counts as being in the
    // background until `startListening`, which a SIGTERM prevents by closing `status`.
    process.on("exit", exitFromBackground);
    setTimeout(() => {
      if (!status.isClosed) startListening();
    }, RESUME_MS);
  }

  /**
   * Recovers from SIGSTOP, which can't be caught and so bypasses `suspend`. Meanwhile the shell has
   * written lines, and has left raw mode.
   */
  function onContinueSignal(): void {
    status.forgetDrawn();
    // Node believes that raw mode is still on, and would skip a lone `setRawMode(true)`.
    stdin.setRawMode(false).setRawMode(true);
  }

  startListening();
  return stopListening;
}

/** Dies of SIGTERM, since a normal exit resets the terminal, which would suspend the process. */
function exitFromBackground(): void {
  process.removeAllListeners("SIGTERM").kill(process.pid, "SIGTERM");
}

/** Ignores the errors of a terminal that has hung up, since SIGHUP then ends the program. */
function ignoreError(): void {}
