import type { ParamDefinition } from "@aoc-workbench/core";
import type { PuzzleOutline } from "@aoc-workbench/core/host";

const DECADES = 5;

export function sizeParam({ params }: PuzzleOutline): string | undefined {
  return Object.keys(params).find((name) => params[name]!.sweep);
}

/** 1, 3, 10, 30 and so on, up to and including `top`. */
export function sweepSizes({ min, sweep }: ParamDefinition, top: number): number[] {
  const from = typeof sweep === "object" ? sweep.from : Math.max(min, top / 10 ** DECADES);
  const sizes: number[] = [];
  for (let decade = 1; decade < top; decade *= 10) sizes.push(decade, 3 * decade);
  return [...sizes.filter((size) => size >= from && size < top), top];
}
