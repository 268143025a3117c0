import { existsSync, lstatSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fromUser, type PuzzleId, paddedDay, systemCode } from "@aoc-workbench/core/host";
import { writeAtomically } from "./write.ts";

export interface Store {
  /** The user's project. */
  readonly root: string;
  /** Holds stored inputs, answers and pages. */
  readonly inputs: string;
}

export function storeOf(root: string): Store {
  const { AOC_INPUTS } = process.env;
  return { root, inputs: AOC_INPUTS ? fromUser(AOC_INPUTS) : join(root, "inputs") };
}

export function storedPath(
  { inputs }: Store,
  id: PuzzleId,
  extension: "txt" | "answers.json" | "html",
): string {
  return join(inputs, String(id.year), `${paddedDay(id)}.${extension}`);
}

export function storedInputPath(store: Store, id: PuzzleId): string {
  return storedPath(store, id, "txt");
}

export function writeStored({ root, inputs }: Store, path: string, content: string | Uint8Array): void {
  writeAtomically(path, content);
  // Inputs must stay unpublished.
  const ignore = join(inputs, ".gitignore");
  if (inputs === join(root, "inputs") && !existsSync(ignore)) writeFileSync(ignore, "*\n");
}

/** Unlike `existsSync`, this counts a dangling link, also among the folders, and what lies in a folder that is closed. */
export function isPresent(path: string): boolean {
  try {
    if (lstatSync(path, { throwIfNoEntry: false })) return true;
  } catch (error) {
    return systemCode(error) !== "ENOTDIR";
  }
  const folder = dirname(path);
  return folder !== path && !existsSync(folder) && isPresent(folder);
}
