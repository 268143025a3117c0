/** A sweep races one part at many values of its size parameter. This file chooses those sizes. */

import type { ParamDefinition } from "@aoc-workbench/core";
import {
  type ParamValues,
  type PuzzleOutline,
  resolveParams,
  usageError,
} from "@aoc-workbench/core/host";
import { nameOf, type Solution } from "./solutions.ts";

/** A sweep that declares no range covers this many powers of ten. */
const DEFAULT_DECADES = 5;

export function findSizeParam({ params }: PuzzleOutline): string | undefined {
  return Object.keys(params).find((name) => params[name]!.sweep);
}

export function requireSizeParam(solution: Solution): string {
  const sizeParam = findSizeParam(solution.outline);
  if (sizeParam !== undefined) return sizeParam;
  const advice = "In its definePuzzle, mark one of the params with sweep: true.";
  throw usageError(`${nameOf(solution)} has no size to sweep. ${advice}`);
}

/**
 * Returns round sizes and the puzzle's own, smallest first. `params` are those of the swept part,
 * and `flagParams` are those of them that `--param` has set. A size set there is the largest.
 */
export function sweepSizes(
  puzzle: PuzzleOutline,
  sizeParam: string,
  params: ParamValues,
  flagParams: ParamValues,
): number[] {
  const definition = puzzle.params[sizeParam] as ParamDefinition;
  const { sweep } = definition;
  const isSetByFlag = sizeParam in flagParams;
  const usesDeclaredEnd = !isSetByFlag && typeof sweep === "object";
  const largest = usesDeclaredEnd ? sweep.to : Number(params[sizeParam]);
  const ownSizes = puzzle.parts
    .map(({ part }) => Number(resolveParams(puzzle, part)[sizeParam]))
    .filter((size) => !isSetByFlag || size <= largest);

  const sizes = new Set([...roundSizes(definition, largest), ...ownSizes]);
  return [...sizes].sort((a, b) => a - b);
}

/** Returns those of 1, 3, 10, 30 and so on that lie in the sweep's range, and then `largest`. */
export function roundSizes({ min, sweep }: ParamDefinition, largest: number): number[] {
  const smallest =
    typeof sweep === "object" ? sweep.from : Math.max(min, largest / 10 ** DEFAULT_DECADES);
  const sizes: number[] = [];
  for (let decade = 1; decade < largest; decade *= 10) sizes.push(decade, 3 * decade);
  return [...sizes.filter((size) => size >= smallest && size < largest), largest];
}
