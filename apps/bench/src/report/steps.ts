import { type Contest, rankedRows, SLACK_MS } from "../rows.ts";
import { Comparer } from "../statistics/interval.ts";

/** What a strategy's declared step was measured to gain. */
export interface MeasuredStep {
  readonly change: string;
  readonly from: string;
  readonly to: string;
  /** The time before the step, over the time after it. */
  readonly gain: number;
  readonly isClear: boolean;
}

/** Returns the steps of which both ends were measured, from the slowest start on. */
export function measureSteps({ rows }: Contest): MeasuredStep[] {
  const slowestFirst = rankedRows(rows).reverse();
  const times = new Map(
    slowestFirst.map((row) => [row, row.rounds.map(({ rankedMs }) => rankedMs)]),
  );
  const slackMs = Math.min(...slowestFirst.map(({ rankedBy }) => SLACK_MS[rankedBy]));
  const comparer = new Comparer([...times.values()], slackMs);
  return slowestFirst.flatMap((from) => {
    const ends = slowestFirst.filter(({ step }) => step?.from === from.strategy);
    return ends.map((to) => ({
      change: to.step!.change,
      from: from.strategy,
      to: to.strategy,
      gain: from.rankedMs / to.rankedMs,
      isClear: comparer.areApart(times.get(from)!, times.get(to)!),
    }));
  });
}
