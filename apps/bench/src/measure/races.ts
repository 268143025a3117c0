import type { BenchOptions } from "../options.ts";
import type { Contest, DayResult } from "../rows.ts";
import { holdContest } from "./contest.ts";
import type { RacePlan } from "./plan.ts";

/** Two days then end well within a minute, however slow their first calls are. */
const DAY_MS = 24_000;
const LONGEST_CONTEST_MS = 8000;
/** Where more contests follow, one of which may have slow first calls. */
const USUAL_CONTEST_MS = 5000;
const SWEEP_CONTEST_MS = 1500;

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
  const total = plans.flatMap(({ contests }) => contests).length;
  const end = performance.now() + DAY_MS * Math.max(plans.length, 2);
  let [begun, wasBusy] = [0, false];
  const allowanceMs = (): number =>
    options.sweep
      ? SWEEP_CONTEST_MS
      : Math.min(
          total - begun > 1 ? USUAL_CONTEST_MS : LONGEST_CONTEST_MS,
          Math.max(SWEEP_CONTEST_MS, (end - performance.now()) / (total - begun + 1)),
        );

  for (const race of plans) {
    listener.race(race);
    await report.attempt(async () => {
      const contests: Contest[] = [];
      const failed = new Set<string>();
      for (const plan of race.contests) {
        report.status.prefix = `[${++begun}/${total}] `;
        const entrants = plan.entrants.filter(({ label }) => !failed.has(label));
        const outcome = await holdContest({ ...plan, entrants }, options, allowanceMs);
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
