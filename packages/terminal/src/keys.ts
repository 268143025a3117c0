import type { Status } from "./status.ts";

export const ESCAPE = "\x1b";
/** In raw mode the terminal leaves these keys to the program. */
const SIGNAL_KEYS: Readonly<Record<string, NodeJS.Signals>> = { "\x03": "SIGINT", "\x1c": "SIGQUIT" };
/** Long enough for a signal that came during a stop to be handled. */
const RESUME_MS = 20;
const CTRL_Z = "\x1a";
/** One character, or the sequence of a key such as an arrow. */
const KEY = new RegExp(`${ESCAPE}[[O][0-?]*[ -/]*[@-~]|.`, "gsu");

/** Hears keys as they come: mostly one at a time, but many for a paste. Returns how to stop. */
export function onKeys(status: Status, hear: (keys: string[]) => void): () => void {
  const { stdin } = process;
  const canSuspend = stdin.isTTY && process.platform !== "win32";

  const listen = (typed: string): void => {
    const keys: string[] = typed.match(KEY) ?? [];
    const signal = keys.map((key) => SIGNAL_KEYS[key]).find(Boolean);
    if (signal) process.emit(signal);
    // The whole group stops, since the shell waits for the package manager.
    else if (keys.includes(CTRL_Z) && canSuspend) suspend(0);
    else if (keys.length > 0) hear(keys);
  };
  const suspend = (pid: number): void => {
    stop();
    // With no listener left, this stops the process, and returns once it is continued.
    status.writeAbove(() => process.kill(pid, "SIGTSTP"));
    process.on("exit", dieOfSigterm);
    // After `kill %1` the process goes on in the background, where taking the terminal would stop it again.
    setTimeout(() => status.isClosed || start(), RESUME_MS);
  };
  const suspendSelf = (): void => suspend(process.pid);
  // SIGSTOP gives no warning, and the shell has since written lines and set a mode of its own.
  const resume = (): void => {
    status.forgetDrawn();
    stdin.setRawMode(false).setRawMode(true);
  };

  function start(): void {
    process.off("exit", dieOfSigterm);
    stdin.setRawMode?.(true);
    stdin.setEncoding("utf8").on("data", listen).on("error", ignore).resume();
    if (canSuspend) process.on("SIGTSTP", suspendSelf).on("SIGCONT", resume);
  }
  function stop(): void {
    process.off("SIGTSTP", suspendSelf).off("SIGCONT", resume);
    stdin.setRawMode?.(false);
    stdin.off("data", listen).off("error", ignore).pause();
  }
  start();
  return stop;
}

/** Ends the process before Node resets the terminal, which would stop a process in the background. */
function dieOfSigterm(): void {
  process.removeAllListeners("SIGTERM").kill(process.pid, "SIGTERM");
}

/** A terminal that has hung up fails every call, and SIGHUP ends the program. */
function ignore(): void {}
