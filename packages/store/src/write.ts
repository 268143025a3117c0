import {
  chmodSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readlinkSync,
  realpathSync,
  renameSync,
  statSync,
  unlinkSync,
  writeFileSync,
} from "node:fs";
import { dirname, resolve } from "node:path";
import { getSystemErrorMap } from "node:util";
import { AocError, displayPath, errorCode } from "@aoc-workbench/core/host";

/** Writes a file so that no reader sees half of it. It makes missing folders, and writes through links. */
export function writeAtomically(path: string, content: string | Uint8Array): void {
  withWriteErrors(path, () => {
    const target = resolveLinks(path);
    const tempPath = tempPathOf(target, process.pid);
    mkdirSync(dirname(target), { recursive: true });
    try {
      writeFileSync(tempPath, content, { flush: true });
      const old = statSync(target, { throwIfNoEntry: false });
      if (old) chmodSync(tempPath, old.mode);
      renameWithRetry(tempPath, target);
    } finally {
      if (existsSync(tempPath)) unlinkSync(tempPath);
    }
  });
}

/** Removes a file if it is there. On Windows, some versions of `rmSync` skip a path with non-ASCII letters. */
export function removeFile(path: string): void {
  try {
    unlinkSync(path);
  } catch (error) {
    if (errorCode(error) !== "ENOENT") throw error;
  }
}

export function tempPathOf(path: string, pid: number): string {
  return `${path}.${pid}.tmp`;
}

/** Returns the file that a write to `path` reaches, even if that doesn't exist yet. */
export function resolveLinks(path: string): string {
  if (!lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return path;
  // `statSync` throws for a loop of links, which would otherwise recurse forever.
  statSync(path, { throwIfNoEntry: false });
  return resolveLinks(resolve(realpathSync(dirname(path)), readlinkSync(path)));
}

/** Makes a system error name the user's own file, and not a temporary file or a lock beside it. */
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
      if (waitMs > 1000 || !["EPERM", "EACCES", "EBUSY"].includes(errorCode(error) ?? ""))
        throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, waitMs);
    }
  }
}
