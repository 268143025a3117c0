/** The names of parameters and measures, which errors and warnings share with the report. */

import type { ParamValues } from "@aoc-workbench/core/host";
import type { Measure, RankedBy } from "./results.ts";

export const MEASURE_NAMES: Readonly<Record<RankedBy, string>> = {
  cold: "first calls",
  "whole-run": "whole runs",
  warm: "warm calls",
};

export function describeMeasure({ rankedBy, countsParse }: Measure): string {
  const name = MEASURE_NAMES[rankedBy];
  // A whole run always includes parsing, so that goes without saying.
  return countsParse && rankedBy !== "whole-run" ? `${name} with parsing` : name;
}

/** Returns, for example, `turns=30,000, seed=7`. */
export function describeParams(params: ParamValues): string {
  return Object.entries(params)
    .map(([name, value]) => `${name}=${formatNumber(value)}`)
    .join(", ");
}

export function formatNumber(value: number | string): string {
  return value.toLocaleString("en");
}
