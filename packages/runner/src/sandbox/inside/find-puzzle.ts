/** Makes a puzzle of what a day's package or a user's file exports. */
import { definePuzzle, type Puzzle } from "@aoc-workbench/core";
import {
  AocError,
  API_VERSION,
  PARTS,
  type PartNumber,
  parametersOf,
  usageError,
} from "@aoc-workbench/core/host";
import type { Loader, Namespace } from "@aoc-workbench/loader/load";
import type { FileSettings } from "../protocol.ts";
import { millisecondsSince, nanoseconds } from "./clock.ts";
import { partsAdvice } from "./parts-advice.ts";

export interface LoadedPuzzle extends Puzzle {
  /** Whether the parts are functions that a file exports, with no `definePuzzle`. */
  readonly isPlainFile?: boolean;
  /** A plain file gets its text with the final line end, as `readFileSync` would give it. */
  readonly keepsFinalNewline?: boolean;
  /** A plain file's parts that can't see the input, because they or `parse` have no parameter. */
  readonly partsWithoutInput?: readonly PartNumber[];
  /** How long the day's top-level code took to run. */
  readonly topLevelMs?: number;
}

type Exports = Record<string, unknown>;
type Call = (input: unknown) => never;

/** Runs the entry, and returns its puzzle. A file whose syntax shows no parts is refused unrun. */
export async function loadPuzzle(
  loader: Loader,
  file: FileSettings | undefined,
): Promise<LoadedPuzzle> {
  const { parts, functions } = loader.snapshot.entryInfo;
  if (file && parts === "none") throw noPartsError(functions, loader);
  const start = nanoseconds();
  const namespace = await loader.loadEntry({ isMain: false });
  const topLevelMs = millisecondsSince(start);

  const puzzle = findPuzzle(loader, namespace, file);
  if (puzzle) return { ...puzzle, topLevelMs };
  if (file) throw noPartsError(exportedFunctions(loader, namespace), loader);
  throw new AocError(
    "BAD_PLUGIN",
    "Its default export is no puzzle. Write: export default definePuzzle({ … })",
  );
}

/** Finds the puzzle among the entry's exports. Only a user's file may have plain parts. */
export function findPuzzle(
  loader: Loader,
  namespace: Namespace,
  file: FileSettings | undefined,
): LoadedPuzzle | undefined {
  const objects = exportObjects(loader, namespace);
  for (const object of objects) {
    const isDefinedPuzzle = typeof object.apiVersion === "number";
    if (isDefinedPuzzle) return checkApiVersion(object as unknown as Puzzle);
  }
  if (file === undefined) return undefined;
  const owner = objects.find(hasPart);
  return owner && plainPuzzle(namespace, owner, file);
}

export function exportedFunctions(loader: Loader, namespace: Namespace): string[] {
  const names = exportObjects(loader, namespace).flatMap((object) =>
    Object.keys(object).filter((name) => typeof object[name] === "function"),
  );
  return [...new Set(names)];
}

/** Lists the objects that may be a puzzle or hold its parts, in order of preference. */
function exportObjects({ entryModule }: Loader, namespace: Namespace): Exports[] {
  const defaultExport = namespace.default as Exports | undefined;
  // CommonJS that was compiled from an ES module nests its default export one level deeper.
  const nestedDefault = defaultExport?.default;
  return [defaultExport ?? {}, nestedDefault ?? {}, namespace, entryModule?.exports ?? {}];
}

function hasPart(object: Exports): boolean {
  return typeof object.part1 === "function" || typeof object.part2 === "function";
}

function checkApiVersion(puzzle: Puzzle): Puzzle {
  const version = puzzle.apiVersion;
  if (version === API_VERSION) return puzzle;
  const outdated =
    version > API_VERSION ? "aoc-workbench" : "the plugin, or its @aoc-workbench/core";
  throw new AocError(
    "BAD_PLUGIN",
    `Its apiVersion is ${version}, but this workbench has ${API_VERSION}. Upgrade ${outdated}.`,
  );
}

/** `owner` is the object that holds the parts. `parse` may be there too, or be a named export. */
function plainPuzzle(namespace: Exports, owner: Exports, file: FileSettings): LoadedPuzzle {
  function exported(name: string): Call | undefined {
    const value = owner[name] ?? namespace[name];
    return typeof value === "function" ? (value as Call) : undefined;
  }

  // Each function gets one argument, since a second may have a default of the user's own.
  function solverOf(name: string): ((input: unknown) => Promise<never>) | undefined {
    const solve = exported(name)?.bind(owner);
    if (solve === undefined) return undefined;
    // An async `parse` gives a promise of the input.
    return (input) => (input instanceof Promise ? input.then(solve) : solve(input));
  }

  function lacksParameter(name: string): boolean {
    const call = exported(name);
    return call !== undefined && parametersOf(call).length === 0;
  }

  const parse = exported("parse")?.bind(owner);
  const puzzle = definePuzzle<unknown>({
    parse: (text) => (parse ? parse(text) : text),
    part1: solverOf("part1"),
    part2: solverOf("part2"),
  });
  const partsWithoutInput = PARTS.filter(
    (part) => lacksParameter("parse") || lacksParameter(`part${part}`),
  );
  return { ...puzzle, isPlainFile: true, keepsFinalNewline: !file.trimsInput, partsWithoutInput };
}

function noPartsError(functions: readonly string[], { entry }: Loader): AocError {
  if (functions.length > 0) return usageError(partsAdvice(functions, entry.format));
  return usageError(
    "It exports neither part1 nor part2, so it reads its own input and gives no answers. " +
      "Export them, or use aoc run with no input flag and no --trim.",
  );
}
