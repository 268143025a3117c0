import type { Puzzle } from "@aoc-workbench/core";
import { AocError, API_VERSION } from "@aoc-workbench/core/host";
import type { Loader } from "./loader.ts";

/** Loads the day, which a process does once. */
export async function loadPuzzle(loader: Loader): Promise<Puzzle> {
  const { default: exported } = await loader.load(loader.entry);
  // CommonJS that was compiled from an ES module has one more level.
  const puzzle = ((exported as { default?: unknown })?.default ?? exported) as Partial<Puzzle> | undefined;
  const version = puzzle?.apiVersion;
  if (version === API_VERSION) return puzzle as Puzzle;
  if (typeof version !== "number") {
    throw new AocError(
      "BAD_PLUGIN",
      "Its default export is no puzzle. Write: export default definePuzzle({ … })",
    );
  }
  const behind = version > API_VERSION ? "aoc-workbench" : "the plugin, or its @aoc-workbench/core";
  throw new AocError(
    "BAD_PLUGIN",
    `Its apiVersion is ${version}, but this workbench has ${API_VERSION}. Upgrade ${behind}.`,
  );
}
