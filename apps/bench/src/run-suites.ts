import { puzzleHeading } from "@aoc-workbench/terminal";
import { startBudget } from "./measure/budget.ts";
import { measureContest } from "./measure/contest.ts";
import type { SuitePlan } from "./measure/plan.ts";
import type { BenchOptions } from "./options.ts";
import { renderContestTable } from "./report/tables/contest-table.ts";
import { renderSweepTable } from "./report/tables/sweep-table.ts";
import type { Contest, Row, SuiteResult } from "./rows.ts";

/** Measures each contest in turn and prints its table. A suite that fails midway adds to `rows`, but not to `suites`. */
export async function runSuites(
  plans: readonly SuitePlan[],
  options: BenchOptions,
): Promise<{ rows: Row[]; suites: SuiteResult[] }> {
  const { report } = options;
  const budgetMs = startBudget(plans, options);
  const total = plans.flatMap(({ contests }) => contests).length;
  const rows: Row[] = [];
  const suites: SuiteResult[] = [];
  let [started, wasBusy] = [0, false];

  for (const suite of plans) {
    const { name, title, size } = suite;
    report.line(`\n${puzzleHeading(suite)}`);
    await report.attempt(async () => {
      const contests: Contest[] = [];
      const failed = new Set<string>();
      for (const plan of suite.contests) {
        report.status.setLabelPrefix(`[${++started}/${total}] `);
        const strategies = plan.strategies.filter(({ label }) => !failed.has(label));
        const contest = await measureContest({ ...plan, strategies }, options, (callsMs) =>
          budgetMs(started, plan === suite.contests.at(-1), callsMs),
        );
        // A strategy that fails at one size is not tried on a larger one.
        for (const row of contest.rows)
          if (options.sweep && row.status === "failed") failed.add(row.strategy);
        wasBusy ||= contest.wasMachineBusy;
        contests.push(contest);
        rows.push(...contest.rows);
        report.addResults(contest.rows);
        if (size === undefined) report.line(["", ...renderContestTable(contest)].join("\n"));
      }
      suites.push({ name, title, size, contests });
      if (size !== undefined) report.line(["", ...renderSweepTable(contests, size)].join("\n"));
    });
  }
  if (wasBusy)
    report.status.warn(
      "The machine is busy: other work competed with the calls. Measure again when it is quiet.",
    );
  return { rows, suites };
}
