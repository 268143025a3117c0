import type { Loader } from "../../loader/load/loader.ts";
import type { FileSettings, ScriptOutcome, ScriptRequest } from "../protocol.ts";
import { finish } from "./channel.ts";
import { nanoseconds } from "./clock.ts";
import { expectExit, setScriptResult } from "./exit.ts";
import { exportedFunctions, findPuzzle, type LoadedPuzzle } from "./find-puzzle.ts";
import { partsAdvice } from "./parts-advice.ts";

/** A meter starts just before a script does, and returns a function that reads it at the script's exit. */
export type Meters = Readonly<Record<string, () => () => unknown>>;

/**
 * Runs a file as a script, or returns its puzzle if it turns out to have parts. A file with parts must not be
 * the main module, so one that may have parts and has a main guard is first loaded as an import.
 */
export async function runScript(
  loader: Loader,
  file: FileSettings,
  { hasNoParts, meter }: ScriptRequest,
  meters: Meters | undefined,
): Promise<LoadedPuzzle | undefined> {
  const { parts, hasMainGuard } = loader.entryInfo;
  const isScript = hasNoParts || parts === "none";
  const isMain = isScript || parts === "unlikely" || (parts === "unknown" && !hasMainGuard);
  const skipsMainBlock = !isMain && hasMainGuard;
  // A first print sets up the console, which is more Node's start than the script's work.
  if (meter) console.log();
  const readMeter = meter ? meters![meter]!() : undefined;
  const startedAt = nanoseconds();
  let { functions } = loader.entryInfo;
  const outcome = (): ScriptOutcome => {
    if (skipsMainBlock) return { kind: "guarded" };
    const ms = Number(nanoseconds() - startedAt) / 1e6;
    return { kind: "ran", ms, reading: readMeter?.(), functions, advice: partsAdvice(functions, loader) };
  };

  // A script may call `process.exit` while it loads. For a file with parts, that is a failure.
  const mayExitEarly = isScript || parts !== "named";
  if (mayExitEarly) setScriptResult(outcome);
  const namespace = await loader.loadEntry(isMain);
  const puzzle = isScript ? undefined : findPuzzle(loader, namespace, file);
  if (puzzle) {
    // A main block's side effects must not reach the parts, so those run in other processes.
    if (isMain && hasMainGuard)
      finish({ kind: "done", value: { kind: "has-parts" } satisfies ScriptOutcome });
    setScriptResult(undefined);
    return puzzle;
  }

  if (skipsMainBlock) finish({ kind: "done", value: outcome() });
  functions = exportedFunctions(loader, namespace);
  if (!mayExitEarly) setScriptResult(outcome);
  expectExit();
  return undefined;
}
