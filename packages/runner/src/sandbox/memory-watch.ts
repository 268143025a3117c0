import { userMemoryLimitMb } from "../bootstrap/spawn.cjs";

/** On Linux a poll reads a file. Elsewhere it starts `ps`, `wmic` or PowerShell, which would disturb a benchmark. */
const POLL_MS = process.platform === "linux" ? 200 : 5000;

/** Polls a process's memory, since typed arrays escape the heap's limit. Returns a function that stops the polling. */
export function watchMemory(pid: number, onExcess: () => void): () => void {
  const poll = async (): Promise<void> => {
    const { default: usageOf } = await import("pidusage");
    // `pidusage` fails for a process that has just ended.
    const usage = await usageOf(pid).catch(() => undefined);
    if (usage && usage.memory > limitBytes()) onExcess();
  };
  const timer = setInterval(poll, POLL_MS);
  return () => clearInterval(timer);
}

function limitBytes(): number {
  const { totalmem } = process.getBuiltinModule("node:os");
  const machine = Math.min(totalmem(), process.constrainedMemory() || Infinity);
  return userMemoryLimitMb() * 2 ** 20 || 0.75 * machine;
}
