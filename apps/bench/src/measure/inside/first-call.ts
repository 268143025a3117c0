import type { Job } from "@aoc-workbench/core/host";
import { type LoadedPuzzle, timeCall } from "@aoc-workbench/runner/inside";
import { type Costs, startGauges } from "./gauges.ts";

export interface FirstCall extends Costs {
  readonly answer: string | null;
  readonly ms: number;
  readonly parseMs: number;
  readonly topLevelMs: number;
  readonly isAsync: boolean;
}

/** Times one call from a fresh start, as `aoc run` makes it. A whole run's gauges have started before the top level. */
export async function firstCall(
  puzzle: LoadedPuzzle,
  job: Job,
  readGauges?: () => Costs,
): Promise<FirstCall> {
  const { profile, ...call } = await timeCall(puzzle, job, () => readGauges ?? startGauges());
  return { ...profile, ...call, topLevelMs: puzzle.topLevelMs ?? 0 };
}
