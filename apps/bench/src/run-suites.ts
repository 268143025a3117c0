import type { ContestPlan, SuitePlan } from "./measure/plan.ts";
import { Race } from "./measure/race.ts";
import { DAY_MS } from "./measure/schedule.ts";
import type { BenchOptions } from "./options.ts";
import { renderSuite } from "./report/tables/suite-table.ts";
import { type Contest, type Suite, sizeOf } from "./rows.ts";

/** A quick contest may take this share of the time that is left, since a slow one may wait for the rest. */
const QUICK_SHARE = 1 / 4;
/** A sweep spends less time on most sizes, since it has many and its curves show their own noise. */
const SWEEP_EFFORT = 0.4;

/**
 * Measures the suites, and prints each as it ends. A slow last contest waits after its first calls, and
 * gets the time that the quick ones leave. A suite that fails midway is left out of the result.
 */
export async function runSuites(
  plans: readonly SuitePlan[],
  options: BenchOptions,
): Promise<Suite[]> {
  const { report, sweep } = options;
  const end = performance.now() + DAY_MS * Math.max(plans.length, 2);
  const all = plans.flatMap(({ contests }) => contests);
  const showPlace = (plan: ContestPlan): void => {
    report.status.labelPrefix = `[${all.indexOf(plan) + 1}/${all.length}] `;
  };
  const results: Suite[] = [];
  const waiting: ((spareMs: number) => Promise<void>)[] = [];

  for (const [index, suite] of plans.entries()) {
    const contests: Contest[] = [];
    await report.attempt(async () => {
      for (const plan of suite.contests) {
        const isLast = plan === suite.contests.at(-1);
        showPlace(plan);
        // A sweep's page opens with the ladder of the puzzle's own size.
        const isOwnSize =
          suite.size !== undefined && sizeOf(plan.job, suite.size) === suite.ownSize;
        const effort = options.effort * (sweep && !isOwnSize ? SWEEP_EFFORT : 1);
        const race = new Race(sweep ? withoutFailed(plan, contests) : plan, { ...options, effort });
        await race.start();
        const finish = async (spareMs: number): Promise<void> => {
          showPlace(plan);
          contests.push(await race.finish(spareMs));
          report.addResults(contests.at(-1)!.rows, index);
          if (!isLast) return;
          results[index] = { ...suite, contests };
          report.line(renderSuite(results[index]).join("\n"));
        };
        if (sweep) await finish(isOwnSize ? Infinity : 0);
        else if (isLast && race.isSlow) waiting.push(finish);
        else
          await finish(isLast || plans.length === 1 ? QUICK_SHARE * (end - performance.now()) : 0);
      }
    });
  }
  for (const [index, finish] of waiting.entries())
    await report.attempt(() => finish((end - performance.now()) / (waiting.length - index)));
  return results.filter(Boolean);
}

/** A strategy that fails at one size is not tried on a larger one. */
function withoutFailed(plan: ContestPlan, earlier: readonly Contest[]): ContestPlan {
  const failed = earlier.flatMap(({ rows }) => rows).filter(({ status }) => status === "failed");
  const strategies = plan.strategies.filter(
    ({ label }) => !failed.some(({ strategy }) => strategy === label),
  );
  return { ...plan, strategies };
}
