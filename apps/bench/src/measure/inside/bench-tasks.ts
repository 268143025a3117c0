import { solverTasks } from "@aoc-workbench/runner/inside";
import { measure } from "./measure.ts";
import { profile } from "./profile.ts";

export const benchTasks = { outline: solverTasks.outline, measure, profile };
