import {
  chmodSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readlinkSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, resolve } from "node:path";
import { getSystemErrorMap } from "node:util";
import { AocError, displayPath, errorCode } from "@aoc-workbench/core/host";

/** Readers see the old content or the new, never a part. Makes the folders on the way, and leaves a link in place. */
export function writeAtomically(path: string, content: string | Uint8Array): void {
  withWriteErrors(path, () => {
    const target = resolveLinks(path);
    const draft = tempPathOf(target, process.pid);
    mkdirSync(dirname(target), { recursive: true });
    try {
      writeFileSync(draft, content, { flush: true });
      const old = statSync(target, { throwIfNoEntry: false });
      if (old) chmodSync(draft, old.mode);
      renameWithRetry(draft, target);
    } finally {
      if (existsSync(draft)) rmSync(draft);
    }
  });
}

export function tempPathOf(path: string, pid: number): string {
  return `${path}.${pid}.tmp`;
}

/** Where a write to `path` lands, even if nothing is there yet. */
export function resolveLinks(path: string): string {
  if (!lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return path;
  // Throws for a loop of links.
  statSync(path, { throwIfNoEntry: false });
  return resolveLinks(resolve(realpathSync(dirname(path)), readlinkSync(path)));
}

/** Tells a failure by the user's own file, and not by a draft or a lock beside it. */
export function withWriteErrors<Result>(path: string, write: () => Result): Result {
  try {
    return write();
  } catch (error) {
    const { code, errno } = error as NodeJS.ErrnoException;
    if (errno === undefined) throw error;
    const isBlocked = code === "EEXIST" || code === "ENOTDIR";
    const cause = isBlocked
      ? "a file stands where a folder should be"
      : (getSystemErrorMap().get(errno)?.[1] ?? code);
    throw new AocError("BAD_FILE", `It can't be written: ${cause} (${code}).`, {
      subject: displayPath(path),
      advice: "Mend that, and try again.",
    });
  }
}

/** On Windows a rename fails while a virus scanner or an indexer has the file open, which is never for long. */
export function renameWithRetry(
  from: string,
  to: string,
  rename: (from: string, to: string) => void = renameSync,
): void {
  for (let waitMs = 5; ; waitMs *= 2) {
    try {
      rename(from, to);
      return;
    } catch (error) {
      if (waitMs > 1000 || !["EPERM", "EACCES", "EBUSY"].includes(errorCode(error) ?? "")) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, waitMs);
    }
  }
}
