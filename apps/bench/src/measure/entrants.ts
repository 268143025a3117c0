/** Loads the day and the files that the user named, and lists the strategies that they enter. */

import { join } from "node:path";
import type { PartNumber, StrategyOutline } from "@aoc-workbench/core/host";
import { type Outline, type Plugin, PluginHost } from "@aoc-workbench/runner";
import type { BenchOptions } from "../options.ts";
import type { BenchTasks } from "./inside/bench-program.ts";
import { Script } from "./script.ts";

const PROGRAM = join(import.meta.dirname, "inside", "bench-program.ts");

export interface Entrant {
  readonly host: PluginHost<BenchTasks>;
  readonly outline: Outline;
  readonly script?: Script;
}

export interface Entry extends Entrant {
  readonly part: PartNumber;
  readonly strategy: StrategyOutline;
  /** `puzzle` and `label` are the names of the puzzle and the strategy in the results. */
  readonly puzzle: string;
  readonly label: string;
}

export async function loadEntrant(plugin: Plugin, options: BenchOptions): Promise<Entrant> {
  const hostOptions = { ...options, program: PROGRAM };
  const script = plugin.isFile ? await Script.detect(plugin, hostOptions) : undefined;
  if (script) return { host: script.host, outline: { params: {}, parts: [], examples: [] }, script };
  const host = new PluginHost<BenchTasks>(plugin, hostOptions);
  const outline = await host.outline();
  await host.release();
  return { host, outline };
}

/** A script enters one contest: that of `wantedPart`, or else of its rivals' last part. */
export function listEntries(entrants: readonly Entrant[], wantedPart: PartNumber | undefined): Entry[] {
  const parts = entrants.flatMap(({ outline }) => outline.parts.map(({ part }) => part));
  const scriptPart = wantedPart ?? parts.sort().at(-1) ?? 2;
  const first = entrants[0]!.host.plugin;
  return entrants.flatMap((entrant) => {
    const { plugin } = entrant.host;
    const labelOf = (name: string): string => {
      if (plugin.isFile && name === "default") return plugin.name;
      return plugin.isFile && entrants.length > 1 ? `${plugin.name}:${name}` : name;
    };
    const puzzle = (first.isFile ? plugin : first).name;
    const own = entrant.script
      ? [{ part: scriptPart, strategies: [{ name: "default", max: {} }] }]
      : entrant.outline.parts.filter(({ part }) => (wantedPart ?? part) === part);
    return own.flatMap(({ part, strategies }) =>
      strategies.map((strategy) => ({ ...entrant, part, strategy, puzzle, label: labelOf(strategy.name) })),
    );
  });
}
