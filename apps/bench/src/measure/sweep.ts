import type { ParamDefinition } from "@aoc-workbench/core";
import { type ParamValues, type PuzzleOutline, resolveParams, usageError } from "@aoc-workbench/core/host";
import type { Entrant } from "./entrants.ts";

const DECADES = 5;

export function sizeParam({ params }: PuzzleOutline): string | undefined {
  return Object.keys(params).find((name) => params[name]!.sweep);
}

/** Returns the first entrant's size, which all must have. */
export function requireSizeParam(entrants: readonly Entrant[]): string {
  const size = sizeParam(entrants[0]!.outline);
  const lacking = entrants.find(({ outline }) => size === undefined || !(size in outline.params));
  if (!lacking) return size!;
  throw usageError(
    `${lacking.host.plugin.name} has no size to sweep. Mark one of its params with sweep: true.`,
  );
}

/** Returns the sizes 1, 3, 10, 30 and so on, up to and including `top`. */
export function sweepSizes({ min, sweep }: ParamDefinition, top: number): number[] {
  const from = typeof sweep === "object" ? sweep.from : Math.max(min, top / 10 ** DECADES);
  const sizes: number[] = [];
  for (let decade = 1; decade < top; decade *= 10) sizes.push(decade, 3 * decade);
  return [...sizes.filter((size) => size >= from && size < top), top];
}

export function ownSizes(puzzle: PuzzleOutline, size: string): number[] {
  return puzzle.parts.map(({ part }) => Number(resolveParams(puzzle, part)[size]));
}

/** Returns a sweep's steps, which include the puzzle's own sizes. `--param` sets the largest. */
export function sweepSteps(
  puzzle: PuzzleOutline,
  size: string,
  params: ParamValues,
  overrides: ParamValues,
): number[] {
  const param = puzzle.params[size] as ParamDefinition;
  const own = ownSizes(puzzle, size);
  const isCapped = size in overrides;
  const top = typeof param.sweep === "object" && !isCapped ? param.sweep.to : Number(params[size]);
  const sizes = new Set([...sweepSizes(param, top), ...own.filter((value) => !isCapped || value <= top)]);
  return [...sizes].sort((a, b) => a - b);
}
