import { existsSync } from "node:fs";
import { type PuzzleId, readText } from "@aoc-workbench/core/host";
import { type Store, storedPath, writeStored } from "./paths.ts";

/** The puzzle's page, as the site last sent it. */
export function readStoredPage(store: Store, id: PuzzleId): string | undefined {
  const path = storedPath(store, id, "html");
  return existsSync(path) ? readText(path) : undefined;
}

export function writeStoredPage(store: Store, id: PuzzleId, html: string): void {
  writeStored(store, storedPath(store, id, "html"), html);
}
