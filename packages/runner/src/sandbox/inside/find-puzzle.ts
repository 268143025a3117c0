import { definePuzzle, type Puzzle } from "@aoc-workbench/core";
import { AocError, API_VERSION, usageError } from "@aoc-workbench/core/host";
import type { Loader, Namespace } from "../../loader/load/loader.ts";
import { partsAdvice } from "../parts-advice.ts";
import type { FileSettings } from "../protocol.ts";

export interface Loaded extends Puzzle {
  readonly isPlainFile?: boolean;
  /** A plain file gets its text with the final line end, as `readFileSync` would give it. */
  readonly keepsEnding?: boolean;
}

type Exports = Record<string, unknown> | undefined;

/** Loads the day, which a process does once. A file whose syntax shows no parts is refused without being run. */
export async function loadPuzzle(loader: Loader, file: FileSettings | undefined): Promise<Loaded> {
  if (file && loader.shape.parts === "none") throw noParts(loader.shape.functions);
  const named = await loader.loadEntry(false);
  const puzzle = findPuzzle(loader, named, file);
  if (puzzle) return puzzle;
  if (file) throw noParts(exportedFunctions(loader, named));
  throw new AocError(
    "BAD_PLUGIN",
    "Its default export is no puzzle. Write: export default definePuzzle({ … })",
  );
}

/** By what the entry really exports. Only a file may have plain functions as its parts. */
export function findPuzzle(
  loader: Loader,
  named: Namespace,
  file: FileSettings | undefined,
): Loaded | undefined {
  const places = placesOf(loader, named);
  for (const place of places)
    if (typeof place?.apiVersion === "number") return checked(place as unknown as Puzzle);
  const parts = places.find(
    (place) => typeof place?.part1 === "function" || typeof place?.part2 === "function",
  );
  return file && parts && { ...plainPuzzle(named, parts), isPlainFile: true, keepsEnding: !file.trims };
}

export function exportedFunctions(loader: Loader, named: Namespace): string[] {
  const names = placesOf(loader, named).flatMap((place) =>
    Object.keys(place ?? {}).filter((name) => typeof place![name] === "function"),
  );
  return [...new Set(names)];
}

function placesOf({ entryModule }: Loader, named: Namespace): Exports[] {
  const exported = named.default as Exports;
  // CommonJS that was compiled from an ES module has one more level.
  return [exported, exported?.default, named, entryModule?.exports] as Exports[];
}

function checked(puzzle: Puzzle): Puzzle {
  const version = puzzle.apiVersion;
  if (version === API_VERSION) return puzzle;
  const behind = version > API_VERSION ? "aoc-workbench" : "the plugin, or its @aoc-workbench/core";
  throw new AocError(
    "BAD_PLUGIN",
    `Its apiVersion is ${version}, but this workbench has ${API_VERSION}. Upgrade ${behind}.`,
  );
}

/** Each function gets one argument, since a second may have a default of the user's own. */
function plainPuzzle(named: NonNullable<Exports>, owner: NonNullable<Exports>): Puzzle {
  const bound = (name: string): ((input: unknown) => never) | undefined => {
    const found = owner[name] ?? named[name];
    return typeof found === "function" ? found.bind(owner) : undefined;
  };
  const parse = bound("parse");
  const [part1, part2] = [bound("part1"), bound("part2")].map(
    (solve) => solve && ((input: unknown) => (input instanceof Promise ? input.then(solve) : solve(input))),
  );
  return definePuzzle<unknown>({ parse: (text) => (parse ? parse(text) : text), part1, part2 });
}

function noParts(functions: readonly string[]): AocError {
  return usageError(
    functions.length > 0
      ? partsAdvice(functions)
      : "It exports neither part1 nor part2, so it reads its own input and gives no answers. Export them, or use aoc run with no input flag and no --trim.",
  );
}
