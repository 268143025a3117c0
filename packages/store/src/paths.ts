import { existsSync, lstatSync } from "node:fs";
import { dirname, join } from "node:path";
import {
  errorCode,
  isSamePath,
  type PuzzleId,
  paddedDay,
  resolveUserPath,
} from "@aoc-workbench/core/host";
import { type LockWaitListener, withLock } from "./lock.ts";
import { writeAtomically } from "./write.ts";

/** Where a project's inputs, answers, page examples and cached pages are stored. */
export interface Store {
  /** The folder of the user's project. */
  readonly root: string;
  /** The folder of stored inputs, answers and pages. */
  readonly inputs: string;
  readonly onLockWait: LockWaitListener;
}

export function openStore(root: string, onLockWait: LockWaitListener): Store {
  const { AOC_INPUTS } = process.env;
  const inputs = AOC_INPUTS ? resolveUserPath(AOC_INPUTS) : join(root, "inputs");
  return { root, inputs, onLockWait };
}

/** Returns the path of one of a puzzle's files, such as `inputs/2020/05.txt`. */
export function storedPath(
  { inputs }: Store,
  id: PuzzleId,
  extension: "txt" | "answers.json" | "examples.json" | "html",
): string {
  return join(inputs, String(id.year), `${paddedDay(id)}.${extension}`);
}

/** Locks a stored file. Every write takes this lock, so the `.gitignore` is made here. */
export function lockStored<Result>(
  store: Store,
  path: string,
  work: () => Promise<Result> | Result,
): Promise<Result> {
  ensureGitignore(store);
  return withLock(path, store.onLockWait, work);
}

/**
 * Keeps the inputs out of git. A folder that the user has made elsewhere is left alone, since it
 * may be a private repository.
 */
function ensureGitignore({ root, inputs }: Store): void {
  const ignore = join(inputs, ".gitignore");
  const isOurs = !existsSync(inputs) || isSamePath(inputs, join(root, "inputs"));
  if (isOurs && !existsSync(ignore)) writeAtomically(ignore, "*\n");
}

/**
 * Whether a file is there, or may be. Unlike `existsSync`, this is also true behind a dangling link
 * and in an unreadable folder, so that the user is told of those.
 */
export function isPresent(path: string): boolean {
  try {
    if (lstatSync(path, { throwIfNoEntry: false })) return true;
  } catch (error) {
    return errorCode(error) !== "ENOTDIR";
  }
  const folder = dirname(path);
  if (folder === path) return false;
  // The order of these two calls matters. Reversed, they would take a folder that another command
  // makes between them for a dangling link.
  const isBehindDanglingLink = isPresent(folder) && !existsSync(folder);
  return isBehindDanglingLink;
}
