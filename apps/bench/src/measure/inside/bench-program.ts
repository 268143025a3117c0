/** The program of a benchmark's sandbox. All files in this folder run there, beside the solver. */

import { serve } from "@aoc-workbench/runner/inside";
import { recordCpuProfile, startCpuProfiler } from "./cpu-profiler.ts";
import { timeFirstCall } from "./first-call.ts";
import { startMemoryProfiler } from "./memory-profiler.ts";
import { timeWarmRound } from "./warm-round.ts";

const tasks = { timeFirstCall, timeWarmRound, recordCpuProfile };
export type BenchTasks = typeof tasks;

/**
 * A request may name one of these. The sandbox then starts it before any top-level code runs, and
 * hands the task the function that stops it and returns its profile.
 */
const profilers = { memory: startMemoryProfiler, cpu: startCpuProfiler };
export type ProfilerName = keyof typeof profilers;

serve(tasks, profilers);
