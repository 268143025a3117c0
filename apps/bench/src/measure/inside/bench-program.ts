import { serve } from "@aoc-workbench/runner/inside";
import { benchTasks } from "./bench-tasks.ts";
import { COUNTING_FLAGS, startCounting } from "./compare-work.ts";

if (process.execArgv.includes(COUNTING_FLAGS[0]!)) startCounting();
serve(benchTasks);
