import { type Contest, type MeasuredRow, ranked, rankedMs } from "../rows.ts";

export interface Rung {
  readonly row: MeasuredRow;
  readonly ms: number;
  /** How many times as fast it is as the rung above, and as the slowest. */
  readonly step: number;
  readonly overall: number;
  /** Whether it clearly beats the rung above. */
  readonly isClear: boolean;
}

/** A contest's measured strategies, slowest first. */
export function ladderOf({ rows, closeCalls }: Contest): Rung[] {
  const order = ranked(rows).reverse();
  return order.map((row, index) => {
    const [above, ms] = [order[index - 1] ?? row, rankedMs(row)];
    const isClose = closeCalls.some(
      (group) => group.includes(row.strategy) && group.includes(above.strategy),
    );
    return {
      row,
      ms,
      step: rankedMs(above) / ms,
      overall: rankedMs(order[0]!) / ms,
      isClear: index > 0 && !isClose,
    };
  });
}
