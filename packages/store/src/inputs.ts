import { existsSync } from "node:fs";
import { isBlank, type PuzzleId } from "@aoc-workbench/core/host";
import { readFileText } from "./input-text.ts";
import { type Store, storedInputPath, writeStored } from "./paths.ts";

/** The stored input, unless it is missing or empty. */
export async function readStoredInput(store: Store, id: PuzzleId): Promise<string | undefined> {
  const path = storedInputPath(store, id);
  const text = existsSync(path) ? await readFileText(path) : "";
  return isBlank(text) ? undefined : text;
}

export function writeStoredInput(store: Store, id: PuzzleId, bytes: Uint8Array | ""): void {
  writeStored(store, storedInputPath(store, id), bytes);
}

/** Identifies an input by its decoded text, so that saving it in another encoding changes nothing. */
export function inputHash(text: string): string {
  // Loaded here, because `aoc run` has no use for it.
  return `sha256:${process.getBuiltinModule("node:crypto").createHash("sha256").update(text).digest("hex")}`;
}
