import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";
import { AocError, API_VERSION, type Puzzle } from "@aoc-workbench/core/host";

let loads = 0;

/** Evaluates a plugin's bundle anew. */
export async function loadPuzzle(file: string): Promise<Puzzle> {
  const { default: puzzle } = await evaluate(file);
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

async function evaluate(file: string): Promise<{ readonly default?: Partial<Puzzle> }> {
  if (file.endsWith(".mjs")) return import(`${pathToFileURL(file).href}?${loads++}`);
  const load = createRequire(file);
  delete load.cache[load.resolve(file)];
  return load(file);
}
