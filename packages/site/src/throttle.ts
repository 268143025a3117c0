import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Settings } from "./settings.ts";

const REQUEST_GAP_MS = 3000;
/** No queue is this long. Such a time is left over from a clock that was wrong. */
const LONGEST_QUEUE_MS = 600_000;

/** Books the next free time to send a request, among all of this user's processes, and returns it. */
export function bookTurn({ throttleFolder, address, withLock }: Settings): Promise<number> {
  const file = join(throttleFolder, `last-request-${new URL(address).host.replace(/[^\w.]/g, "-")}`);
  mkdirSync(throttleFolder, { recursive: true, mode: 0o700 });
  return withLock(file, () => {
    const now = Date.now();
    const last = existsSync(file) ? Number(readFileSync(file, "utf8")) : NaN;
    const turn = last < now + LONGEST_QUEUE_MS ? Math.max(now, last + REQUEST_GAP_MS) : now;
    writeFileSync(file, String(turn));
    return turn;
  });
}
