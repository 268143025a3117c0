import { userMemoryLimitMb } from "../bootstrap/spawn.cjs";

/** On Linux a poll reads a file. Elsewhere it starts a process, which disturbs a benchmark. */
const POLL_MS = process.platform === "linux" ? 200 : 5000;
const DEFAULT_SHARE_OF_MACHINE = 0.75;

/**
 * Polls a process's memory, since typed arrays escape the heap's limit. Returns a function that
 * stops the polling.
 */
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
  const userLimitMb = userMemoryLimitMb();
  if (userLimitMb > 0) return userLimitMb * 2 ** 20;
  const { totalmem } = process.getBuiltinModule("node:os");
  const containerLimit = process.constrainedMemory() || Infinity;
  return DEFAULT_SHARE_OF_MACHINE * Math.min(totalmem(), containerLimit);
}
