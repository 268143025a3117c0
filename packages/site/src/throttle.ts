import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { withLock } from "@aoc-workbench/store";
import type { Settings } from "./settings.ts";

/** Any nine seconds have at most three requests. The extra time allows for a request that is slow to arrive. */
const WINDOW = { requests: 3, ms: 9050 };
/** A recorded time this far in the future comes from a clock that was wrong, and is ignored. */
const MAX_CLOCK_SKEW_MS = 600_000;

export interface ThrottleOptions {
  /** Aborts the wait and the request. */
  readonly signal?: AbortSignal | undefined;
  readonly onThrottle?: ((until: number) => void) | undefined;
}

/** Waits until a request may be sent, across all of the user's processes. An aborted wait uses no turn. */
export async function waitForTurn(
  { throttleFolder, address, onLockWait }: Settings,
  { signal, onThrottle }: ThrottleOptions = {},
): Promise<void> {
  const file = join(
    throttleFolder,
    `last-request-${new URL(address).host.replace(/[^\w.]/g, "-")}`,
  );
  mkdirSync(throttleFolder, { recursive: true, mode: 0o700 });
  for (;;) {
    const waitMs = await withLock(file, onLockWait, () => {
      signal?.throwIfAborted();
      const now = Date.now();
      const times = existsSync(file) ? readFileSync(file, "utf8").split(" ").map(Number) : [];
      const recent = times.filter(
        (time) => now - WINDOW.ms < time && time < now + MAX_CLOCK_SKEW_MS,
      );
      if (recent.length >= WINDOW.requests) return Math.min(...recent) + WINDOW.ms - now;
      writeFileSync(file, [...recent, now].join(" "));
      return 0;
    });
    if (waitMs === 0) return;
    onThrottle?.(Date.now() + waitMs);
    await process
      .getBuiltinModule("node:timers/promises")
      .setTimeout(waitMs, undefined, { signal });
  }
}
