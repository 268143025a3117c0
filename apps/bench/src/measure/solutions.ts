/** Loads the day and the files that the user named, and lists their strategies. */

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
const EMPTY_OUTLINE: Outline = { params: {}, parts: [], examples: [] };
const DEFAULT_STRATEGY: StrategyOutline = { name: "default", max: {} };

/** A day, a file or a script in a benchmark. */
export interface Solution {
  readonly host: PluginHost<BenchTasks>;
  /** The outline is empty for a script, and for a file that didn't load. */
  readonly outline: Outline;
  readonly script?: Script;
  /** Why a file didn't load, or a script didn't run. */
  readonly loadError?: AocError;
}

/** One way in which a solution solves one part. */
export interface Strategy {
  readonly solution: Solution;
  readonly part: PartNumber;
  readonly outline: StrategyOutline;
  /** The puzzle's name in the results. */
  readonly puzzle: string;
  /** The strategy's name in the results, which tells it from those of the other solutions. */
  readonly label: string;
  /** The step that the strategy declares, with a label as its `from`. */
  readonly step: Step | undefined;
}

/** A day that fails to load throws. A file that fails is reported and returned, to get a row. */
export async function loadSolution(plugin: Plugin, options: BenchOptions): Promise<Solution> {
  const hostOptions = { ...options, program: PROGRAM };
  const host = new PluginHost<BenchTasks>(plugin, hostOptions);
  try {
    const script = plugin.isFile ? await Script.detect(plugin, hostOptions) : undefined;
    if (script) return { host: script.host, outline: EMPTY_OUTLINE, script };
    return { host, outline: await host.outline() };
  } catch (error) {
    const loadError = blameSolution(rethrowUnlessExpected(error), plugin.name);
    if (!plugin.isFile || loadError.code === "BAD_USAGE") throw error;
    options.report.fail(loadError);
    return { host, outline: EMPTY_OUTLINE, loadError };
  } finally {
    await host.release();
  }
}

/** Counts a rejected input as the solution's own failure, since other solutions may accept it. */
export function blameSolution(error: AocError, subject: string): AocError {
  if (error.code !== "BAD_INPUT") return error;
  return new AocError("SOLVER_THREW", error.cause, { subject });
}

export function isFile(solution: Solution): boolean {
  return solution.host.plugin.isFile === true;
}

export function nameOf(solution: Solution): string {
  return solution.host.plugin.name;
}

/** Lists the strategies for `wantedPart`, or for all parts. */
export function listStrategies(
  solutions: readonly Solution[],
  wantedPart: PartNumber | undefined,
): Strategy[] {
  const day = solutions.find((solution) => !isFile(solution));
  const scriptPart = wantedPart ?? lastPartOf(solutions);
  const strategies: Strategy[] = [];
  for (const solution of solutions) {
    const puzzle = nameOf(day ?? solution);
    for (const { part, strategies: outlines } of partsOf(solution, scriptPart)) {
      if (wantedPart !== undefined && part !== wantedPart) continue;
      for (const outline of outlines) {
        const label = labelOf(outline.name, solution, solutions);
        const step = outline.step && {
          ...outline.step,
          from: labelOf(outline.step.from, solution, solutions),
        };
        strategies.push({ solution, part, outline, puzzle, label, step });
      }
    }
  }
  return strategies;
}

/** If no solution has parts, as when only scripts race, part 2 is assumed. */
function lastPartOf(solutions: readonly Solution[]): PartNumber {
  const parts = solutions.flatMap(({ outline }) => outline.parts.map(({ part }) => part));
  return parts.sort().at(-1) ?? 2;
}

/** A script races in just one part. A file that didn't load gets a row in each. */
function partsOf(solution: Solution, scriptPart: PartNumber): readonly PartOutline[] {
  if (solution.script) return [{ part: scriptPart, strategies: [DEFAULT_STRATEGY] }];
  if (solution.loadError) return PARTS.map((part) => ({ part, strategies: [DEFAULT_STRATEGY] }));
  return solution.outline.parts;
}

/** Returns a label such as `map` for a day, and `mine.ts` or `mine.ts:map` for a file. */
function labelOf(strategyName: string, solution: Solution, all: readonly Solution[]): string {
  if (!isFile(solution)) return strategyName;
  if (strategyName === DEFAULT_STRATEGY.name) return nameOf(solution);
  return all.length > 1 ? `${nameOf(solution)}:${strategyName}` : strategyName;
}
