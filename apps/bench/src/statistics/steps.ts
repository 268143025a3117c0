/** A strategy may declare a step: the one change that it makes to another. This finds its gain. */

import { type RankedRace, slowestFirst, timesOf } from "../results.ts";
import { comparerFor } from "./ranking.ts";

export interface MeasuredStep {
  readonly change: string;
  readonly from: string;
  readonly to: string;
  /** The time before the step, over the time after it. */
  readonly gain: number;
  readonly isClear: boolean;
}

/** Returns the steps of which both ends were measured, from the slowest start on. */
export function measureSteps(race: RankedRace): MeasuredStep[] {
  const rows = slowestFirst(race.rows);
  const comparer = comparerFor(rows);
  const steps: MeasuredStep[] = [];
  for (const from of rows) {
    for (const to of rows) {
      if (to.step?.from !== from.strategy) continue;
      steps.push({
        change: to.step.change,
        from: from.strategy,
        to: to.strategy,
        gain: from.rankedMs / to.rankedMs,
        isClear: comparer.areApart(timesOf(from), timesOf(to)),
      });
    }
  }
  return steps;
}
