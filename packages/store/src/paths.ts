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

export interface Store {
  /** The folder of the user's project. */
  readonly root: string;
  /** The folder of stored inputs, answers and pages. */
  readonly inputs: string;
  readonly onLockWait: LockWaitListener;
}

export function openStore(root: string, onLockWait: LockWaitListener): Store {
  const { AOC_INPUTS } = process.env;
  return {
    root,
    inputs: AOC_INPUTS ? resolveUserPath(AOC_INPUTS) : join(root, "inputs"),
    onLockWait,
  };
}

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

/** Keeps inputs out of git. A folder that the user made elsewhere may be a private repository, so it is skipped. */
function ensureGitignore({ root, inputs }: Store): void {
  const ignore = join(inputs, ".gitignore");
  const isOurs = !existsSync(inputs) || isSamePath(inputs, join(root, "inputs"));
  if (isOurs && !existsSync(ignore)) writeAtomically(ignore, "*\n");
}

/** Unlike `existsSync`, this is also true for a path behind a dangling link or in an unreadable folder. */
export function isPresent(path: string): boolean {
  try {
    if (lstatSync(path, { throwIfNoEntry: false })) return true;
  } catch (error) {
    return errorCode(error) !== "ENOTDIR";
  }
  const folder = dirname(path);
  // In the other order, a folder that another command makes between the two looks would pass for a dangling link.
  return folder !== path && isPresent(folder) && !existsSync(folder);
}
