import type { Loader } from "../../loader/load/loader.ts";
import type { FileSettings, ScriptOutcome } from "../protocol.ts";
import { finish } from "./channel.ts";
import { nanoseconds } from "./clock.ts";
import { endAsScript, expectEnd } from "./endings.ts";
import { exportedFunctions, findPuzzle, type Loaded } from "./find-puzzle.ts";

/**
 * Runs a file as a script, unless it proves to have parts, and then gives its puzzle. A file with parts
 * must not be the main module, so one that may have some, and would notice, is first loaded as an import.
 */
export async function runScript(
  loader: Loader,
  file: FileSettings,
  hasNoParts: boolean,
): Promise<Loaded | undefined> {
  const { parts, hasMainGuard } = loader.shape;
  const isScript = hasNoParts || parts === "none";
  const isMain = isScript || parts === "unlikely" || (parts === "unknown" && !hasMainGuard);
  const startedAt = nanoseconds();
  let { functions } = loader.shape;
  const outcome = (): ScriptOutcome =>
    !isMain && hasMainGuard
      ? { kind: "guarded" }
      : { kind: "ran", ms: Number(nanoseconds() - startedAt) / 1e6, functions };

  // A script may call `process.exit` while it loads. For a file with parts, that is a failure.
  const mayExitEarly = isScript || parts !== "named";
  if (mayExitEarly) endAsScript(outcome);
  const named = await loader.loadEntry(isMain);
  const puzzle = isScript ? undefined : findPuzzle(loader, named, file);
  if (puzzle) {
    // What a main block has done must not reach the parts, so they get other processes.
    if (isMain && hasMainGuard)
      finish({ kind: "done", value: { kind: "has-parts" } satisfies ScriptOutcome });
    endAsScript(undefined);
    return puzzle;
  }

  if (outcome().kind === "guarded") finish({ kind: "done", value: outcome() });
  functions = exportedFunctions(loader, named);
  if (!mayExitEarly) endAsScript(outcome);
  expectEnd();
  return undefined;
}
