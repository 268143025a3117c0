import type { Job } from "@aoc-workbench/core/host";
import { type LoadedPuzzle, timeCall } from "@aoc-workbench/runner/inside";
import { type MemoryProfile, startMemoryProfiler } from "./memory-profiler.ts";

export interface FirstCall extends MemoryProfile {
  readonly answer: string | null;
  /** The time of the solver alone. */
  readonly ms: number;
  readonly parseMs: number;
  readonly topLevelMs: number;
  readonly isAsync: boolean;
}

/**
 * Times one call from a fresh start, as `aoc run` makes it. In a whole run the memory profiler is
 * already running, and `stopRunningProfiler` stops it. Otherwise it starts just before the solver.
 */
export async function timeFirstCall(
  puzzle: LoadedPuzzle,
  job: Job,
  stopRunningProfiler?: () => MemoryProfile,
): Promise<FirstCall> {
  const startProfiler = stopRunningProfiler ? () => stopRunningProfiler : startMemoryProfiler;
  const { profile, ...call } = await timeCall(puzzle, job, startProfiler);
  return { ...profile, ...call, topLevelMs: puzzle.topLevelMs ?? 0 };
}
