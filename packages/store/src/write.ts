import { mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { systemCode } from "@aoc-workbench/core/host";

/** Readers see the old content or the new, never a part. Makes the folders on the way. */
export function writeAtomically(path: string, content: string | Uint8Array): void {
  const draft = `${path}.${process.pid}.tmp`;
  mkdirSync(dirname(path), { recursive: true });
  try {
    writeFileSync(draft, content, { flush: true });
    renamePatiently(draft, path);
  } finally {
    rmSync(draft, { force: true });
  }
}

/** On Windows a rename fails while a virus scanner or an indexer has the file open, which is never for long. */
export function renamePatiently(
  from: string,
  to: string,
  rename: (from: string, to: string) => void = renameSync,
): void {
  for (let waitMs = 5; ; waitMs *= 2) {
    try {
      rename(from, to);
      return;
    } catch (error) {
      if (waitMs > 1000 || !["EPERM", "EACCES", "EBUSY"].includes(systemCode(error) ?? "")) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, waitMs);
    }
  }
}
