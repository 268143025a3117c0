import type { Status } from "./status.ts";

export const ESCAPE = "\x1b";
/** In raw mode the terminal leaves these keys to the program. */
const SIGNAL_KEYS: Readonly<Record<string, NodeJS.Signals>> = { "\x03": "SIGINT", "\x1c": "SIGQUIT" };
const CTRL_Z = "\x1a";
/** One character, or the sequence of a key such as an arrow. */
const KEY = new RegExp(`${ESCAPE}[[O][0-?]*[ -/]*[@-~]|.`, "gsu");

/** Hears each key at once. One that comes with others, as in a paste, is not `isAlone`. Returns how to stop. */
export function onKeys(status: Status, hear: (key: string, isAlone: boolean) => void): () => void {
  const { stdin } = process;
  const canSuspend = stdin.isTTY && process.platform !== "win32";

  const listen = (typed: string): void => {
    const keys = typed.match(KEY) ?? [];
    const isAlone = keys.filter((key) => key.trim()).length <= 1;
    for (const key of keys) {
      if (SIGNAL_KEYS[key]) process.emit(SIGNAL_KEYS[key]);
      // The whole group stops, since the shell waits for the package manager.
      else if (key === CTRL_Z && canSuspend) suspend(0);
      else hear(key, isAlone);
    }
  };
  const suspend = (pid: number): void => {
    stop();
    // With no listener left, this stops the process, and returns once it is continued.
    status.aside(() => process.kill(pid, "SIGTSTP"));
    start();
  };
  const suspendSelf = (): void => suspend(process.pid);
  // SIGSTOP gives no warning, and the shell has since written lines and set a mode of its own.
  const resume = (): void => {
    status.forgetDrawn();
    stdin.setRawMode(false).setRawMode(true);
  };

  function start(): void {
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

/** A terminal that has hung up fails every call, and SIGHUP ends the program. */
function ignore(): void {}
