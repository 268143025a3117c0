import { sum } from "@aoc-workbench/core";
import type { BenchOptions } from "../options.ts";
import type { SuitePlan } from "./plan.ts";
import { isSavedOrCompared } from "./schedule.ts";

/** With this budget two days end within a minute, unless their first calls alone take longer. */
const DAY_MS = 27_000;
/** The time that is held back for each contest that is still to come. */
const RESERVE_MS = { lastPart: 13_000, other: 4000 };
const CONTEST_MS = { min: 1500, minSaved: 5000, singleDay: 8000, max: 36_000 };
/** A day's last part matters most, so it gets this much time for each strategy. */
const LAST_PART_STRATEGY_MS = 4500;
/** Slow calls get time for about this many rounds. */
const ROUNDS_OF_SLOW_CALLS = 4;

/** Returns a contest's share of the time. `started` counts the contests so far, and `callsMs` has its first calls. */
type Budget = (started: number, isLastPart: boolean, callsMs: readonly number[]) => number;

export function startBudget(suites: readonly SuitePlan[], options: BenchOptions): Budget {
  const reservesMs = suites.flatMap(({ contests }) =>
    contests.map((plan) => (plan === contests.at(-1) ? RESERVE_MS.lastPart : RESERVE_MS.other)),
  );
  const end = performance.now() + DAY_MS * Math.max(suites.length, 2);
  return (started, isLastPart, callsMs) => {
    if (options.sweep) return CONTEST_MS.min;
    const wanted = Math.max(
      suites.length === 1 ? CONTEST_MS.singleDay : 0,
      isLastPart ? LAST_PART_STRATEGY_MS * callsMs.length : 0,
      ROUNDS_OF_SLOW_CALLS * sum(callsMs),
    );
    const spare = end - performance.now() - sum(reservesMs.slice(started));
    const min = isSavedOrCompared(options) ? CONTEST_MS.minSaved : CONTEST_MS.min;
    return Math.max(min, Math.min(wanted, spare, CONTEST_MS.max));
  };
}
