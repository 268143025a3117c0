import { definePuzzle, type Puzzle } from "@aoc-workbench/core";
import { AocError, API_VERSION, usageError } from "@aoc-workbench/core/host";
import type { World } from "../protocol.ts";
import type { Loader } from "./loader.ts";

export interface Loaded extends Puzzle {
  /** A plain file gets its text with the final line end, as `readFileSync` would give it. */
  readonly isPlainFile?: boolean;
}

type Exports = Record<string, unknown> | undefined;

/** Loads the day, which a process does once. Gives `undefined` for a script, which has then started. */
export async function loadPuzzle(loader: Loader, accepts: World["accepts"]): Promise<Loaded | undefined> {
  if (accepts === "script" && !loader.mayExport) {
    await loader.runAsMain(loader.entry.path);
    return undefined;
  }
  if (accepts === "functions" && !loader.mayExport) {
    loader.demandRunnable();
    throw noParts();
  }
  const named = await loader.load(loader.entry);
  const exported = named.default as Exports;
  // CommonJS that was compiled from an ES module has one more level.
  const places = [exported, exported?.default, named, loader.entryModule?.exports] as Exports[];
  for (const place of places)
    if (typeof place?.apiVersion === "number") return checked(place as unknown as Puzzle);
  if (accepts === "plugin")
    throw new AocError(
      "BAD_PLUGIN",
      "Its default export is no puzzle. Write: export default definePuzzle({ … })",
    );

  const parts = places.find(
    (place) => typeof place?.part1 === "function" || typeof place?.part2 === "function",
  );
  if (parts) return plainPuzzle(named, parts);
  if (accepts === "script") return undefined;
  throw noParts();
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
function plainPuzzle(named: NonNullable<Exports>, owner: NonNullable<Exports>): Loaded {
  const bound = (name: string): ((input: unknown) => never) | undefined => {
    const found = owner[name] ?? named[name];
    return typeof found === "function" ? found.bind(owner) : undefined;
  };
  const parse = bound("parse");
  const [part1, part2] = [bound("part1"), bound("part2")].map(
    (solve) => solve && ((input: unknown) => (input instanceof Promise ? input.then(solve) : solve(input))),
  );
  return {
    ...definePuzzle<unknown>({ parse: (text) => (parse ? parse(text) : text), part1, part2 }),
    isPlainFile: true,
  };
}

function noParts(): AocError {
  return usageError(
    "It exports neither part1 nor part2, so it reads its own input and gives no answers. Export them, or use aoc run with no input flag.",
  );
}
