import { serve } from "@aoc-workbench/runner/inside";
import { COUNTING_FLAGS, compareWork, startCounting } from "./compare-work.ts";
import { firstCall } from "./first-call.ts";
import { startGauges } from "./gauges.ts";
import { profile, startProfiler } from "./profile.ts";
import { timeWarm } from "./time-warm.ts";

const tasks = { firstCall, compareWork, timeWarm, profile };
export type BenchTasks = typeof tasks;

if (process.execArgv.includes(COUNTING_FLAGS[0]!)) startCounting();
serve(tasks, { costs: startGauges, profile: startProfiler });
