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
import { nanoseconds } from "./clock.ts";
import { partsAdvice } from "./parts-advice.ts";

export interface LoadedPuzzle extends Puzzle {
  readonly isPlainFile?: boolean;
  /** A plain file gets its text with the final line end, as `readFileSync` would give it. */
  readonly keepsFinalNewline?: boolean;
  /** The parts of a plain file that can't see the input, because they or `parse` have no parameter. */
  readonly partsWithoutInput?: readonly PartNumber[];
  readonly topLevelMs?: number;
}

type Exports = Record<string, unknown> | undefined;
type Call = (input: unknown) => never;

/** Loads the day, once per process. A file whose syntax shows no parts is rejected without being run. */
export async function loadPuzzle(
  loader: Loader,
  file: FileSettings | undefined,
): Promise<LoadedPuzzle> {
  const { parts, functions } = loader.snapshot.entryInfo;
  if (file && parts === "none") throw noPartsError(functions, loader);
  const start = nanoseconds();
  const namespace = await loader.loadEntry(false);
  const topLevelMs = Number(nanoseconds() - start) / 1e6;
  const puzzle = findPuzzle(loader, namespace, file);
  if (puzzle) return { ...puzzle, topLevelMs };
  if (file) throw noPartsError(exportedFunctions(loader, namespace), loader);
  throw new AocError(
    "BAD_PLUGIN",
    "Its default export is no puzzle. Write: export default definePuzzle({ … })",
  );
}

/** Finds the puzzle among the entry's exports. Only a user's file may have plain functions as its parts. */
export function findPuzzle(
  loader: Loader,
  namespace: Namespace,
  file: FileSettings | undefined,
): LoadedPuzzle | undefined {
  const objects = exportObjects(loader, namespace);
  for (const object of objects)
    if (typeof object?.apiVersion === "number") return checkApiVersion(object as unknown as Puzzle);
  const parts = objects.find(
    (object) => typeof object?.part1 === "function" || typeof object?.part2 === "function",
  );
  return file && parts && plainPuzzle(namespace, parts, file);
}

export function exportedFunctions(loader: Loader, namespace: Namespace): string[] {
  const names = exportObjects(loader, namespace).flatMap((object) =>
    Object.keys(object ?? {}).filter((name) => typeof object![name] === "function"),
  );
  return [...new Set(names)];
}

function exportObjects({ entryModule }: Loader, namespace: Namespace): Exports[] {
  const exported = namespace.default as Exports;
  // CommonJS that was compiled from an ES module nests its default export one level deeper.
  return [exported, exported?.default, namespace, entryModule?.exports] as Exports[];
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

/** Each function gets one argument, since a second may have a default of the user's own. */
function plainPuzzle(
  namespace: NonNullable<Exports>,
  owner: NonNullable<Exports>,
  { trimsInput }: FileSettings,
): LoadedPuzzle {
  const exported = (name: string): Call | undefined => {
    const found = owner[name] ?? namespace[name];
    return typeof found === "function" ? (found as Call) : undefined;
  };
  const parse = exported("parse")?.bind(owner);
  const [part1, part2] = PARTS.map((part) => exported(`part${part}`)?.bind(owner)).map(
    (solve) =>
      solve && ((input: unknown) => (input instanceof Promise ? input.then(solve) : solve(input))),
  );
  const lacksParameter = (call: Call | undefined): boolean =>
    call !== undefined && parametersOf(call).length === 0;
  return {
    ...definePuzzle<unknown>({ parse: (text) => (parse ? parse(text) : text), part1, part2 }),
    isPlainFile: true,
    keepsFinalNewline: !trimsInput,
    partsWithoutInput: PARTS.filter((part) =>
      [exported("parse"), exported(`part${part}`)].some(lacksParameter),
    ),
  };
}

function noPartsError(functions: readonly string[], { entry }: Loader): AocError {
  return usageError(
    functions.length > 0
      ? partsAdvice(functions, entry.format)
      : "It exports neither part1 nor part2, so it reads its own input and gives no answers. Export them, or use aoc run with no input flag and no --trim.",
  );
}
