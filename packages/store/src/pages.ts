import { existsSync } from "node:fs";
import { type PuzzleId, readText } from "@aoc-workbench/core/host";
import { lockStored, type Store, storedPath } from "./paths.ts";
import { writeAtomically } from "./write.ts";

/** Returns the HTML of the puzzle's page as the site last sent it. */
export function readStoredPage(store: Store, id: PuzzleId): string | undefined {
  const path = storedPath(store, id, "html");
  return existsSync(path) ? readText(path) : undefined;
}

export function writeStoredPage(store: Store, id: PuzzleId, html: string): Promise<void> {
  const path = storedPath(store, id, "html");
  return lockStored(store, path, () => writeAtomically(path, html));
}
