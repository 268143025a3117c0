/**
 * Limits how often requests go out, as the site asks of tools. All of the user's processes share
 * one file for each host, which has the times of the latest requests.
 */

import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { withLock } from "@aoc-workbench/store";
import type { Settings } from "./settings.ts";

const MAX_REQUESTS_IN_WINDOW = 3;
/** The window is nine seconds, and a little more for a request that is slow to arrive. */
const WINDOW_MS = 9050;
/** A recorded time this far in the future comes from a clock that was wrong, and is ignored. */
const MAX_CLOCK_SKEW_MS = 600_000;

export interface ThrottleOptions {
  /** Aborts the wait and the request. */
  readonly signal?: AbortSignal | undefined;
  readonly onThrottle?: ((until: number) => void) | undefined;
}

/** Waits until a request may be sent. An aborted wait uses no turn. */
export async function waitForTurn(
  { throttleFolder, address, onLockWait }: Settings,
  { signal, onThrottle }: ThrottleOptions = {},
): Promise<void> {
  const host = new URL(address).host.replace(/[^\w.]/g, "-");
  const file = join(throttleFolder, `last-request-${host}`);
  mkdirSync(throttleFolder, { recursive: true, mode: 0o700 });
  for (;;) {
    const waitMs = await withLock(file, onLockWait, () => {
      signal?.throwIfAborted();
      return tryTakeTurn(file);
    });
    if (waitMs === 0) return;
    onThrottle?.(Date.now() + waitMs);
    const { setTimeout: sleep } = process.getBuiltinModule("node:timers/promises");
    await sleep(waitMs, undefined, { signal });
  }
}

/** Records a request and returns 0, if one may go now. Otherwise it returns the time to wait. */
function tryTakeTurn(file: string): number {
  const now = Date.now();
  const times = existsSync(file) ? readFileSync(file, "utf8").split(" ").map(Number) : [];
  const recent = times.filter((time) => now - WINDOW_MS < time && time < now + MAX_CLOCK_SKEW_MS);
  if (recent.length >= MAX_REQUESTS_IN_WINDOW) return Math.min(...recent) + WINDOW_MS - now;
  writeFileSync(file, [...recent, now].join(" "));
  return 0;
}
