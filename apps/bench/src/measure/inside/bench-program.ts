import { serve } from "@aoc-workbench/runner/inside";
import { firstCall } from "./first-call.ts";
import { startGauges } from "./gauges.ts";
import { profile, startProfiler } from "./profile.ts";
import { timeWarm } from "./time-warm.ts";

const tasks = { firstCall, timeWarm, profile };
export type BenchTasks = typeof tasks;

serve(tasks, { costs: startGauges, profile: startProfiler });
