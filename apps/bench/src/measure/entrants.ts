/** Loads the day and the files that the user named, and lists the strategies that they enter. */

import { join } from "node:path";
import type { Step } from "@aoc-workbench/core";
import {
  AocError,
  PARTS,
  type PartNumber,
  type PartOutline,
  rethrowUnlessExpected,
  type StrategyOutline,
} from "@aoc-workbench/core/host";
import { type Outline, type Plugin, PluginHost } from "@aoc-workbench/runner";
import type { BenchOptions } from "../options.ts";
import type { BenchTasks } from "./inside/bench-program.ts";
import { Script } from "./script.ts";

const PROGRAM = join(import.meta.dirname, "inside", "bench-program.ts");
const NO_OUTLINE: Outline = { params: {}, parts: [], examples: [] };
const ONLY_STRATEGY: StrategyOutline = { name: "default", max: {} };

export interface Entrant {
  readonly host: PluginHost<BenchTasks>;
  readonly outline: Outline;
  readonly script?: Script;
  /** Why a file didn't load, or a script didn't run. */
  readonly loadError?: AocError;
}

export interface Entry extends Entrant {
  readonly part: PartNumber;
  readonly strategy: StrategyOutline;
  /** `puzzle` and `label` are the names of the puzzle and the strategy in the results. */
  readonly puzzle: string;
  readonly label: string;
  /** The strategy's step, from another's label. */
  readonly step: Step | undefined;
}

/** A file that fails is reported, and stays an entrant so that it gets a row. */
export async function loadEntrant(plugin: Plugin, options: BenchOptions): Promise<Entrant> {
  const hostOptions = { ...options, program: PROGRAM };
  const host = new PluginHost<BenchTasks>(plugin, hostOptions);
  try {
    const script = plugin.isFile ? await Script.detect(plugin, hostOptions) : undefined;
    if (script) return { host: script.host, outline: NO_OUTLINE, script };
    return { host, outline: await host.outline() };
  } catch (error) {
    const loadError = asFailure(rethrowUnlessExpected(error), plugin.name);
    if (!plugin.isFile || loadError.code === "BAD_USAGE") throw error;
    options.report.fail(loadError);
    return { host, outline: NO_OUTLINE, loadError };
  } finally {
    await host.release();
  }
}

/** An entrant that refuses its input has failed like any other that throws, since its rivals may take it. */
export function asFailure(error: AocError, subject: string): AocError {
  return error.code === "BAD_INPUT"
    ? new AocError("SOLVER_THREW", error.cause, { subject })
    : error;
}

/** A script enters one contest: that of `wantedPart`, or else of its rivals' last part. A file that failed enters both. */
export function listEntries(
  entrants: readonly Entrant[],
  wantedPart: PartNumber | undefined,
): Entry[] {
  const parts = entrants.flatMap(({ outline }) => outline.parts.map(({ part }) => part));
  const scriptPart = wantedPart ?? parts.sort().at(-1) ?? 2;
  const partsOf = ({ script, loadError, outline }: Entrant): readonly PartOutline[] => {
    if (script) return [{ part: scriptPart, strategies: [ONLY_STRATEGY] }];
    return loadError ? PARTS.map((part) => ({ part, strategies: [ONLY_STRATEGY] })) : outline.parts;
  };
  const first = entrants[0]!.host.plugin;
  return entrants.flatMap((entrant) => {
    const { plugin } = entrant.host;
    const labelOf = (name: string): string => {
      if (plugin.isFile && name === "default") return plugin.name;
      return plugin.isFile && entrants.length > 1 ? `${plugin.name}:${name}` : name;
    };
    const puzzle = (first.isFile ? plugin : first).name;
    const own = partsOf(entrant).filter(({ part }) => (wantedPart ?? part) === part);
    return own.flatMap(({ part, strategies }) =>
      strategies.map((strategy) => {
        const step = strategy.step && { ...strategy.step, from: labelOf(strategy.step.from) };
        return { ...entrant, part, strategy, puzzle, label: labelOf(strategy.name), step };
      }),
    );
  });
}
