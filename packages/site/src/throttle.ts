import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { withLock } from "@aoc-workbench/store";
import type { Settings } from "./settings.ts";

const REQUEST_GAP_MS = 3000;
/** No queue is this long. Such a time is left over from a clock that was wrong. */
const LONGEST_QUEUE_MS = 600_000;

/** A caller's part in the wait for a turn. */
export interface Waiting {
  /** Ends the wait, and the request with it. */
  readonly signal?: AbortSignal | undefined;
  readonly onThrottle?: ((until: number) => void) | undefined;
}

/** Waits until a request may be sent, among all of this user's processes. A wait that is given up takes no turn. */
export async function waitForTurn(
  { throttleFolder, address, onLockWait }: Settings,
  { signal, onThrottle }: Waiting = {},
): Promise<void> {
  const file = join(throttleFolder, `last-request-${new URL(address).host.replace(/[^\w.]/g, "-")}`);
  mkdirSync(throttleFolder, { recursive: true, mode: 0o700 });
  for (;;) {
    const waitMs = await withLock(file, onLockWait, () => {
      signal?.throwIfAborted();
      const now = Date.now();
      const last = existsSync(file) ? Number(readFileSync(file, "utf8")) : NaN;
      if (last < now + LONGEST_QUEUE_MS && now < last + REQUEST_GAP_MS) return last + REQUEST_GAP_MS - now;
      writeFileSync(file, String(now));
      return 0;
    });
    if (waitMs === 0) return;
    onThrottle?.(Date.now() + waitMs);
    await process.getBuiltinModule("node:timers/promises").setTimeout(waitMs, undefined, { signal });
  }
}
