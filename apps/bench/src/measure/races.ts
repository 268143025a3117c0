import { sum } from "@aoc-workbench/core";
import type { BenchOptions } from "../options.ts";
import type { Contest, DayResult } from "../rows.ts";
import { holdContest } from "./contest.ts";
import type { RacePlan } from "./plan.ts";
import { isSavedOrCompared } from "./schedule.ts";

/** Two days then end within a minute, unless their first calls alone take longer. */
const DAY_MS = 27_000;
/** Held back for each contest that is still to come. */
const RESERVE_MS = { lastPart: 13_000, other: 4000 };
const CONTEST_MS = { least: 1500, leastSaved: 5000, loneDay: 8000, most: 36_000 };
/** A day's last part is its main question, and gets this for each strategy. */
const MAIN_STRATEGY_MS = 4500;
/** Slow calls get time for about so many rounds. */
const ROUNDS_OF_SLOW_CALLS = 4;

export interface Listener {
  race(plan: RacePlan): void;
  contest(contest: Contest, plan: RacePlan): void;
  done(result: DayResult): void;
}

/** Holds every contest in turn, and shares the time out among them. */
export async function holdRaces(
  plans: readonly RacePlan[],
  options: BenchOptions,
  listener: Listener,
): Promise<void> {
  const { report } = options;
  const reservesMs = plans.flatMap(({ contests }) =>
    contests.map((plan) => (plan === contests.at(-1) ? RESERVE_MS.lastPart : RESERVE_MS.other)),
  );
  const end = performance.now() + DAY_MS * Math.max(plans.length, 2);
  let [begun, wasBusy] = [0, false];
  const allowanceMs = (isLastPart: boolean, callsMs: readonly number[]): number => {
    if (options.sweep) return CONTEST_MS.least;
    const wanted = Math.max(
      plans.length === 1 ? CONTEST_MS.loneDay : 0,
      isLastPart ? MAIN_STRATEGY_MS * callsMs.length : 0,
      ROUNDS_OF_SLOW_CALLS * sum(callsMs),
    );
    const spare = end - performance.now() - sum(reservesMs.slice(begun));
    const least = isSavedOrCompared(options) ? CONTEST_MS.leastSaved : CONTEST_MS.least;
    return Math.max(least, Math.min(wanted, spare, CONTEST_MS.most));
  };

  for (const race of plans) {
    listener.race(race);
    await report.attempt(async () => {
      const contests: Contest[] = [];
      const failed = new Set<string>();
      for (const plan of race.contests) {
        report.status.setLabelPrefix(`[${++begun}/${reservesMs.length}] `);
        const entrants = plan.entrants.filter(({ label }) => !failed.has(label));
        const outcome = await holdContest({ ...plan, entrants }, options, (callsMs) =>
          allowanceMs(plan === race.contests.at(-1), callsMs),
        );
        // What fails at one size is not tried on a larger one.
        for (const row of outcome.contest.rows)
          if (options.sweep && row.status === "failed") failed.add(row.strategy);
        wasBusy ||= outcome.wasBusy;
        contests.push(outcome.contest);
        listener.contest(outcome.contest, race);
      }
      listener.done({ puzzle: race.name, title: race.title, size: race.size, contests });
    });
  }
  if (wasBusy)
    report.status.warn(
      "The machine is busy: other work competed with the calls. Measure again when it is quiet.",
    );
}
