import { userMemoryLimitMb } from "../bootstrap/spawn.cjs";

/** On Linux a poll reads a file. Elsewhere it starts `ps`, `wmic` or PowerShell, which would disturb a benchmark. */
const POLL_MS = process.platform === "linux" ? 200 : 5000;

/** Polls a process's memory, since typed arrays escape the heap's limit. Returns a function that stops the polling. */
export function watchMemory(pid: number, onExcess: () => void): () => void {
  let isWatching = true;
  const poll = async (): Promise<void> => {
    const { default: usageOf } = await import("pidusage");
    // `pidusage` fails for a process that has just ended.
    const usage = await usageOf(pid).catch(() => undefined);
    if (!isWatching) return;
    if (usage && usage.memory > limitBytes()) onExcess();
    else timer.refresh();
  };
  const timer = setTimeout(poll, POLL_MS);
  return () => {
    isWatching = false;
    clearTimeout(timer);
  };
}

function limitBytes(): number {
  const { totalmem } = process.getBuiltinModule("node:os");
  const machine = Math.min(totalmem(), process.constrainedMemory() || Infinity);
  return userMemoryLimitMb() * 2 ** 20 || 0.75 * machine;
}
