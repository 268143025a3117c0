import { serve } from "@aoc-workbench/runner/inside";
import { benchTasks } from "./bench-tasks.ts";

serve(benchTasks);
