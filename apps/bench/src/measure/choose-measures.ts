/**
 * Decides what is timed. That follows from the command and from what the solutions declare, and
 * never from what their code seems to do.
 */

import { usageError } from "@aoc-workbench/core/host";
import type { Measure } from "../results.ts";
import { isFile, nameOf, type Solution } from "./solutions.ts";

const FIRST_CALLS: Measure = { rankedBy: "cold", countsParse: false };
const WHOLE_RUNS: Measure = { rankedBy: "whole-run", countsParse: true };

export interface Measures {
  /** The measure that the command and the declarations ask for. */
  readonly wanted: Measure;
  /** The measure that replaces a warm one if a call takes over a second. */
  readonly fallback: Measure;
}

export function chooseMeasures(
  solutions: readonly Solution[],
  options: { readonly warm: boolean },
): Measures {
  // Files may differ in what they do outside the solver, so all of their work is timed.
  const fallback = solutions.some(isFile) ? WHOLE_RUNS : FIRST_CALLS;
  const isWarm = options.warm || solutions.every(({ outline }) => outline.pure);
  if (!isWarm) return { wanted: fallback, fallback };

  const script = solutions.find((solution) => solution.script);
  if (script) {
    const problem = `${nameOf(script)} is a script, and has no function to call again.`;
    throw usageError(`${problem} Leave out --warm, or export part1 or part2.`);
  }
  // Only the strategies of one `definePuzzle` share their parsing.
  const sharesParse = solutions.length === 1 && !solutions[0]!.outline.isPlainFile;
  return { wanted: { rankedBy: "warm", countsParse: !sharesParse }, fallback };
}
