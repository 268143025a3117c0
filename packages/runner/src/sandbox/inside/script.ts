import type { Loader } from "@aoc-workbench/loader/load";
import type { FileSettings, ScriptRequest, ScriptResult } from "../protocol.ts";
import { finish } from "./channel.ts";
import { nanoseconds } from "./clock.ts";
import { expectExit, setResult } from "./exit.ts";
import { exportedFunctions, findPuzzle, type LoadedPuzzle, loadPuzzle } from "./find-puzzle.ts";
import { partsAdvice } from "./parts-advice.ts";

/** A profiler starts just before a script does, and returns a function that reads it at the script's exit. */
export type Profilers = Readonly<Record<string, () => () => unknown>>;

const NOT_MAIN_NOTE =
  "It seemed to have parts, so any main block was skipped. Export no data as part1 or part2. ";

/** Runs a file as a script, or returns its puzzle if it turns out to have parts. */
export async function runScript(
  loader: Loader,
  file: FileSettings,
  { profiler }: ScriptRequest,
  profilers: Profilers | undefined,
): Promise<LoadedPuzzle | undefined> {
  let { parts, functions, mayHaveMainBlock } = loader.snapshot.entryInfo;
  if (parts === "sure") return loadPuzzle(loader, file);
  const isMain = parts !== "likely";

  // A first print sets up the console, which is more Node's start than the script's work.
  if (profiler) console.log();
  const stopProfiler = profiler ? profilers![profiler]!() : undefined;
  const startedAt = nanoseconds();
  // A script may call `process.exit` while it loads.
  setResult((): ScriptResult => {
    const ms = Number(nanoseconds() - startedAt) / 1e6;
    const advice =
      (!isMain && mayHaveMainBlock ? NOT_MAIN_NOTE : "") +
      partsAdvice(functions, loader.entry.format);
    return { kind: "ran", ms, profile: stopProfiler?.(), functions, advice };
  });

  const namespace = await loader.loadEntry(isMain);
  const puzzle = findPuzzle(loader, namespace, file);
  if (puzzle === undefined) {
    functions = exportedFunctions(loader, namespace);
    expectExit();
    return undefined;
  }
  // A main block may have changed the file's variables, so the parts are solved in other processes.
  if (isMain && mayHaveMainBlock) finish({ kind: "done", value: { kind: "has-parts" } });
  setResult(undefined);
  return puzzle;
}
