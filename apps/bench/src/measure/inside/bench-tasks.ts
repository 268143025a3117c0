import { solverTasks } from "@aoc-workbench/runner/inside";
import { compareWork } from "./compare-work.ts";
import { firstCall } from "./first-call.ts";
import { profile } from "./profile.ts";
import { timeWarm } from "./time-warm.ts";

export const benchTasks = { outline: solverTasks.outline, firstCall, compareWork, timeWarm, profile };
