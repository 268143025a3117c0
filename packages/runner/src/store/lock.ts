import { mkdirSync } from "node:fs";
import { dirname } from "node:path";
import { AocError } from "@aoc-workbench/core/host";
import { systemCode } from "../errors.ts";
import { shown } from "../project.ts";

const RETRY_MS = 100;
const LONGEST_WAIT_MS = 120_000;

/** Runs `work` while no other `aoc` process works on `path`. A killed holder's lock lapses in seconds. */
export async function withLock<Result>(path: string, work: () => Promise<Result> | Result): Promise<Result> {
  const { default: lockfile } = await import("proper-lockfile");
  mkdirSync(dirname(path), { recursive: true });
  const giveUpAt = Date.now() + LONGEST_WAIT_MS;
  for (;;) {
    const release = await lockfile
      .lock(path, { realpath: false, onCompromised: () => {} })
      .catch((error: unknown) => {
        if (systemCode(error) !== "ELOCKED") throw error;
      });
    if (release) {
      try {
        return await work();
      } finally {
        await release().catch(() => {});
      }
    }
    if (Date.now() > giveUpAt)
      throw new AocError("BUSY", `Another aoc command is using ${shown(path)}. Let it finish.`);
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}
