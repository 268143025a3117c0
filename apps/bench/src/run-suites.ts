/**
 * Runs the races of all suites, and shares the command's time among them.
 *
 * Every race gets a small budget of its own, which `measure/schedule.ts` sets. The race of a
 * suite's last part also gets spare time. If that race is slow, it makes its first calls and then
 * waits until the end, so that it can have all the time that the quick ones have left.
 */

import type { RacePlan, SuitePlan } from "./measure/plan.ts";
import { Race } from "./measure/race.ts";
import { DAY_BUDGET_MS } from "./measure/schedule.ts";
import type { BenchOptions } from "./options.ts";
import { renderSuite } from "./report/tables/suite-table.ts";
import { type RankedRace, rowsOf, type Suite, sizeOf } from "./results.ts";
import { rankRace } from "./statistics/ranking.ts";

/** A lone day gets the time of two. */
const MIN_BUDGET_MS = 2 * DAY_BUDGET_MS;
/** A quick race may take only this share of the time that is left, since a slow one may wait. */
const QUICK_RACE_SHARE = 1 / 4;
/** A sweep spends less time on most sizes, since it has many and its curves show their noise. */
const SWEEP_TIME_SCALE = 0.4;

/** Prints each suite as it ends. One that fails midway is reported, and left out of the result. */
export async function runSuites(
  plans: readonly SuitePlan[],
  options: BenchOptions,
): Promise<Suite[]> {
  const runs = plans.map((_, index) => new SuiteRun(plans, index, options));
  if (options.sweep) {
    for (const run of runs) await options.report.attempt(() => runSweep(run));
  } else {
    await runWithinBudget(runs, options);
  }
  return runs.filter((run) => run.isComplete).map((run) => run.suite);
}

async function runWithinBudget(runs: readonly SuiteRun[], { report }: BenchOptions): Promise<void> {
  const deadline = performance.now() + Math.max(runs.length * DAY_BUDGET_MS, MIN_BUDGET_MS);
  const timeLeftMs = (): number => deadline - performance.now();
  const slowRaces: { run: SuiteRun; race: Race }[] = [];

  const runOrPostponeRaces = async (run: SuiteRun): Promise<void> => {
    for (const plan of run.plan.races) {
      const race = await run.startRace(plan);
      const isLastPart = plan === run.plan.races.at(-1);
      if (isLastPart && race.isSlow) {
        slowRaces.push({ run, race });
      } else {
        // A lone suite has time to spare for its first part too.
        const getsSpareTime = isLastPart || runs.length === 1;
        await run.finishRace(race, getsSpareTime ? QUICK_RACE_SHARE * timeLeftMs() : 0);
      }
    }
  };
  for (const run of runs) await report.attempt(() => runOrPostponeRaces(run));

  for (const [index, { run, race }] of slowRaces.entries()) {
    const racesLeft = slowRaces.length - index;
    await report.attempt(() => run.finishRace(race, timeLeftMs() / racesLeft));
  }
}

/** A sweep has no deadline. The puzzle's own size gets most time, since the page opens with it. */
async function runSweep(run: SuiteRun): Promise<void> {
  const { races, sizeParam, ownSize } = run.plan;
  for (const plan of races) {
    const isOwnSize = sizeParam !== undefined && sizeOf(plan.job, sizeParam) === ownSize;
    const timeScale = isOwnSize ? 1 : SWEEP_TIME_SCALE;
    const race = await run.startRace(withoutFailed(plan, run.suite.races), timeScale);
    await run.finishRace(race, isOwnSize ? Infinity : 0);
  }
}

/** A strategy that has failed at one size is not tried on a larger one. */
function withoutFailed(plan: RacePlan, earlier: readonly RankedRace[]): RacePlan {
  const failedRows = rowsOf(earlier).filter(({ status }) => status === "failed");
  const failed = new Set(failedRows.map(({ strategy }) => strategy));
  return { ...plan, strategies: plan.strategies.filter(({ label }) => !failed.has(label)) };
}

/** A suite under way. Its races are run in order, and it is printed when the last has finished. */
class SuiteRun {
  readonly plan: SuitePlan;
  readonly #finished: RankedRace[] = [];

  constructor(
    private readonly allPlans: readonly SuitePlan[],
    private readonly index: number,
    private readonly options: BenchOptions,
  ) {
    this.plan = allPlans[index]!;
  }

  /** The suite, with the races that have finished so far. */
  get suite(): Suite {
    return { ...this.plan, races: this.#finished };
  }

  get isComplete(): boolean {
    return this.#finished.length === this.plan.races.length;
  }

  async startRace(plan: RacePlan, timeScale = 1): Promise<Race> {
    this.#showProgress();
    const race = new Race(plan, { ...this.options, timeScale: timeScale * this.options.timeScale });
    await race.start();
    return race;
  }

  async finishRace(race: Race, spareMs: number): Promise<void> {
    const { report } = this.options;
    this.#showProgress();
    const ranked = rankRace(await race.finish(spareMs));
    this.#finished.push(ranked);
    // The index keeps the document's rows in the order of the suites, whichever ends first.
    report.addResults(ranked.rows, this.index);
    if (this.isComplete) report.line(renderSuite(this.suite).join("\n"));
  }

  /** Starts the progress line with the current race's number among all, as in `[3/4]`. */
  #showProgress(): void {
    const earlierRaces = countRaces(this.allPlans.slice(0, this.index)) + this.#finished.length;
    this.options.report.status.labelPrefix = `[${earlierRaces + 1}/${countRaces(this.allPlans)}] `;
  }
}

function countRaces(plans: readonly SuitePlan[]): number {
  return plans.flatMap(({ races }) => races).length;
}
