import type { Status } from "./status.ts";

export const ESCAPE = "\x1b";
/** In raw mode the terminal sends no signal for these keys, so the program must. */
const SIGNAL_KEYS: Readonly<Record<string, NodeJS.Signals>> = {
  "\x03": "SIGINT",
  "\x1c": "SIGQUIT",
};
/** This delay lets a signal that came while the process was stopped be handled first. */
const RESUME_MS = 20;
const CTRL_Z = "\x1a";
/** Matches one character, or the escape sequence of a key such as an arrow. */
const KEY = new RegExp(`${ESCAPE}[[O][0-?]*[ -/]*[@-~]|.`, "gsu");

/** Calls `listener` with each key press, or with many keys for a paste. Returns a function that stops it. */
export function onKeys(status: Status, listener: (keys: string[]) => void): () => void {
  const { stdin } = process;
  const canSuspend = stdin.isTTY && process.platform !== "win32";

  const onData = (typed: string): void => {
    const keys: string[] = typed.match(KEY) ?? [];
    const signal = keys.map((key) => SIGNAL_KEYS[key]).find(Boolean);
    if (signal) process.emit(signal);
    // The whole process group is stopped, since the shell waits for the package manager.
    else if (keys.includes(CTRL_Z) && canSuspend) suspend(0);
    else if (keys.length > 0) listener(keys);
  };
  const suspend = (pid: number): void => {
    stop();
    // With no listener left, SIGTSTP stops the process, and `kill` returns once it is continued.
    status.writeAbove(() => process.kill(pid, "SIGTSTP"));
    process.on("exit", killSelf);
    // After `kill %1` the process goes on in the background, where taking the terminal would stop it again.
    setTimeout(() => status.isClosed || start(), RESUME_MS);
  };
  const suspendSelf = (): void => suspend(process.pid);
  // SIGSTOP can't be caught, and by SIGCONT the shell has written lines and changed the terminal's mode.
  const resume = (): void => {
    status.forgetDrawn();
    stdin.setRawMode(false).setRawMode(true);
  };

  function start(): void {
    process.off("exit", killSelf);
    stdin.setRawMode?.(true);
    stdin.setEncoding("utf8").on("data", onData).on("error", ignoreError).resume();
    if (canSuspend) process.on("SIGTSTP", suspendSelf).on("SIGCONT", resume);
  }
  function stop(): void {
    process.off("SIGTSTP", suspendSelf).off("SIGCONT", resume);
    stdin.setRawMode?.(false);
    stdin.off("data", onData).off("error", ignoreError).pause();
  }
  start();
  return stop;
}

/** Ends the process before Node resets the terminal, which would stop a process in the background. */
function killSelf(): void {
  process.removeAllListeners("SIGTERM").kill(process.pid, "SIGTERM");
}

/** Ignores the errors of a terminal that has hung up, since SIGHUP then ends the program. */
function ignoreError(): void {}
