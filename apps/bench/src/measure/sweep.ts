import type { ParamDefinition } from "@aoc-workbench/core";
import {
  type ParamValues,
  type PuzzleOutline,
  resolveParams,
  usageError,
} from "@aoc-workbench/core/host";
import type { Entrant } from "./entrants.ts";

const DECADES = 5;

export function sizeParam({ params }: PuzzleOutline): string | undefined {
  return Object.keys(params).find((name) => params[name]!.sweep);
}

export function requireSizeParam({ outline, host }: Entrant): string {
  const size = sizeParam(outline);
  if (size !== undefined) return size;
  throw usageError(
    `${host.plugin.name} has no size to sweep. In its definePuzzle, mark one of the params with sweep: true.`,
  );
}

/** Returns the sizes 1, 3, 10, 30 and so on, up to and including `top`. */
export function sweepSizes({ min, sweep }: ParamDefinition, top: number): number[] {
  const from = typeof sweep === "object" ? sweep.from : Math.max(min, top / 10 ** DECADES);
  const sizes: number[] = [];
  for (let decade = 1; decade < top; decade *= 10) sizes.push(decade, 3 * decade);
  return [...sizes.filter((size) => size >= from && size < top), top];
}

/** Returns a sweep's steps, which include the puzzle's own sizes. `--param` sets the largest. */
export function sweepSteps(
  puzzle: PuzzleOutline,
  size: string,
  params: ParamValues,
  overrides: ParamValues,
): number[] {
  const param = puzzle.params[size] as ParamDefinition;
  const own = puzzle.parts.map(({ part }) => Number(resolveParams(puzzle, part)[size]));
  const isCapped = size in overrides;
  const top = typeof param.sweep === "object" && !isCapped ? param.sweep.to : Number(params[size]);
  const sizes = new Set([
    ...sweepSizes(param, top),
    ...own.filter((value) => !isCapped || value <= top),
  ]);
  return [...sizes].sort((a, b) => a - b);
}
