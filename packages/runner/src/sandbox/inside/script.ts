import type { Loader } from "../../loader/load/loader.ts";
import type { FileSettings, ScriptRequest, ScriptResult } from "../protocol.ts";
import { finish } from "./channel.ts";
import { nanoseconds } from "./clock.ts";
import { expectExit, setResult } from "./exit.ts";
import { exportedFunctions, findPuzzle, type LoadedPuzzle, loadPuzzle } from "./find-puzzle.ts";
import { partsAdvice } from "./parts-advice.ts";

/** A meter starts just before a script does, and returns a function that reads it at the script's exit. */
export type Meters = Readonly<Record<string, () => () => unknown>>;

/**
 * Runs a file as a script, or returns its puzzle if it turns out to have parts. A script must be the main module,
 * and a file with parts must not. If the file could tell that the guess was wrong, it runs again in another process.
 */
export async function runScript(
  loader: Loader,
  file: FileSettings,
  { hasNoParts, meter }: ScriptRequest,
  meters: Meters | undefined,
): Promise<LoadedPuzzle | undefined> {
  let { parts, asksIfMain, functions } = loader.snapshot.entryInfo;
  if (parts === "sure") return loadPuzzle(loader, file);
  const isMain = hasNoParts || parts !== "likely";
  const runAgain = (kind: "has-parts" | "guarded"): never => finish({ kind: "done", value: { kind } });
  const rerunIfNotMain = (): unknown => !isMain && asksIfMain && runAgain("guarded");

  // A first print sets up the console, which is more Node's start than the script's work.
  if (meter) console.log();
  const readMeter = meter ? meters![meter]!() : undefined;
  const startedAt = nanoseconds();
  // A script may call `process.exit` while it loads.
  setResult((): ScriptResult => {
    rerunIfNotMain();
    const ms = Number(nanoseconds() - startedAt) / 1e6;
    return { kind: "ran", ms, reading: readMeter?.(), functions, advice: partsAdvice(functions, loader) };
  });

  const namespace = await loader.loadEntry(isMain).catch((error: unknown) => {
    rerunIfNotMain();
    throw error;
  });
  const puzzle = findPuzzle(loader, namespace, file);
  if (puzzle && isMain && asksIfMain) runAgain("has-parts");
  if (puzzle) setResult(undefined);
  else {
    rerunIfNotMain();
    functions = exportedFunctions(loader, namespace);
    expectExit();
  }
  return puzzle;
}
