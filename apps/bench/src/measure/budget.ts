import { sum } from "@aoc-workbench/core";
import type { BenchOptions } from "../options.ts";
import { isSavedOrCompared } from "./schedule.ts";

/** With this budget two days end within a minute, unless their first calls alone take longer. */
export const DAY_MS = 27_000;
const CONTEST_MS = { min: 1500, minSaved: 5000, main: 9000, max: 36_000 };
/** A main contest gets at least this much time for each strategy, and time for this many rounds. */
const MAIN = { strategyMs: 3000, rounds: 6 };

/** Returns the most time that a contest's rounds may take. `runsMs` has each strategy's first run. */
export function budgetMs(
  runsMs: readonly number[],
  isMain: boolean,
  spareMs: number,
  options: BenchOptions,
): number {
  const min = isSavedOrCompared(options) ? CONTEST_MS.minSaved : CONTEST_MS.min;
  if (!isMain) return min;
  const wanted = Math.max(CONTEST_MS.main, MAIN.strategyMs * runsMs.length, MAIN.rounds * sum(runsMs));
  return Math.max(min, Math.min(wanted, spareMs, CONTEST_MS.max));
}
