/**
 * Runs a user's file that may be a script: a file with no parts, which does its work as it loads.
 *
 * A script must load as the main module, so that a block under `require.main === module` runs. A
 * file with parts must not. The choice comes before loading, so it goes by the file's syntax, and
 * the exports then show whether it was right.
 */
import type { Loader } from "@aoc-workbench/loader/load";
import type { FileSettings, ScriptResult } from "../protocol.ts";
import { finish } from "./channel.ts";
import { millisecondsSince, nanoseconds } from "./clock.ts";
import { allowIdleExit, clearExitResult, setExitResult } from "./exit.ts";
import { exportedFunctions, findPuzzle, type LoadedPuzzle, loadPuzzle } from "./find-puzzle.ts";
import { partsAdvice } from "./parts-advice.ts";
import type { StartProfiler } from "./solver-tasks.ts";

const SKIPPED_MAIN_NOTE =
  "It seemed to have parts, so any main block was skipped. Export no data as part1 or part2.";

/** Returns the file's puzzle if it has parts. Otherwise the reply is sent when Node exits. */
export async function runScript(
  loader: Loader,
  file: FileSettings,
  startProfiler: StartProfiler<unknown> | undefined,
): Promise<LoadedPuzzle | undefined> {
  const { entryInfo } = loader.snapshot;
  if (entryInfo.parts === "sure") return loadPuzzle(loader, file);
  const isMain = entryInfo.parts !== "likely";
  const mayRunMainBlock = entryInfo.mayHaveMainBlock && isMain;
  const maySkipMainBlock = entryInfo.mayHaveMainBlock && !isMain;

  // The first print sets up the console. This blank line keeps that out of the script's profile.
  if (startProfiler) console.log();
  const stopProfiler = startProfiler?.();
  const start = nanoseconds();

  // A script may call `process.exit` while it loads, so its result is set up beforehand.
  let { functions } = entryInfo;
  setExitResult((): ScriptResult => {
    const ms = millisecondsSince(start);
    const profile = stopProfiler?.();
    let advice = partsAdvice(functions, loader.entry.format);
    if (maySkipMainBlock) advice = `${SKIPPED_MAIN_NOTE} ${advice}`;
    return { kind: "ran", ms, profile, functions, advice };
  });

  const namespace = await loader.loadEntry({ isMain });
  const puzzle = findPuzzle(loader, namespace, file);
  if (puzzle === undefined) {
    functions = exportedFunctions(loader, namespace);
    allowIdleExit();
    return undefined;
  }

  // A main block may have changed the file's variables, so other processes must solve the parts.
  if (mayRunMainBlock) finish({ kind: "done", value: { kind: "has-parts" } });
  clearExitResult();
  return puzzle;
}
