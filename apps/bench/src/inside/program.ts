import { serve } from "@aoc-workbench/runner/inside";
import { benchTasks } from "./tasks.ts";

serve(benchTasks);
