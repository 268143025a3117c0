import { userMemoryLimitMb } from "../bootstrap/spawn.cjs";

/** Linux has a file to read. Elsewhere each look starts `ps`, `wmic` or PowerShell, which would disturb a benchmark. */
const POLL_MS = process.platform === "linux" ? 200 : 5000;

/** Typed arrays lie outside the heap and its limit, and could take the whole machine down. Returns how to stop watching. */
export function watchMemory(pid: number, onExcess: () => void): () => void {
  let isWatching = true;
  const poll = async (): Promise<void> => {
    const { default: usageOf } = await import("pidusage");
    // It fails for a process that has just ended.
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
  const machine = Math.min(
    process.getBuiltinModule("node:os").totalmem(),
    process.constrainedMemory() || Infinity,
  );
  return (userMemoryLimitMb() ?? 0) * 2 ** 20 || 0.75 * machine;
}
