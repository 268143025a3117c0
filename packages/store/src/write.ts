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

/** The errors that a rename gives on Windows while another program has the file open. */
const IN_USE_CODES: readonly (string | undefined)[] = ["EPERM", "EACCES", "EBUSY"];
const FIRST_RENAME_DELAY_MS = 5;
const MAX_RENAME_DELAY_MS = 1000;

/**
 * Writes a file so that no reader sees half of it: to a temporary file first, which is then
 * renamed. Makes missing folders, writes through links, and keeps the file's permissions.
 */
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

/**
 * Removes a file if it is there. `rmSync` won't do, because on Windows some versions of it skip a
 * path with non-ASCII letters.
 */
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
    const cause = describeSystemError(code, errno);
    throw new AocError("BAD_FILE", `It can't be written: ${cause} (${code}).`, {
      subject: displayPath(path),
      advice: "Mend that, and try again.",
    });
  }
}

function describeSystemError(code: string | undefined, errno: number): string | undefined {
  if (code === "EEXIST" || code === "ENOTDIR") return "a file stands where a folder should be";
  const [, description] = getSystemErrorMap().get(errno) ?? [];
  return description ?? code;
}

/**
 * Renames a file. On Windows that fails while a virus scanner or an indexer has the file open,
 * which is never for long, so it is tried again after ever longer delays.
 */
export function renameWithRetry(
  from: string,
  to: string,
  rename: (from: string, to: string) => void = renameSync,
): void {
  for (let delayMs = FIRST_RENAME_DELAY_MS; ; delayMs *= 2) {
    try {
      rename(from, to);
      return;
    } catch (error) {
      if (!IN_USE_CODES.includes(errorCode(error)) || delayMs > MAX_RENAME_DELAY_MS) throw error;
      sleepSync(delayMs);
    }
  }
}

/** Blocks the thread, by waiting for a change that never comes. */
function sleepSync(ms: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
}
