import { type Contest, type MeasuredRow, rankedMs, rankedRows } from "../rows.ts";

export interface LadderEntry {
  readonly row: MeasuredRow;
  readonly ms: number;
  /** `step` is the speed-up over the entry above, and `overall` the speed-up over the slowest. */
  readonly step: number;
  readonly overall: number;
  /** Whether this strategy clearly beats the one above. */
  readonly isClear: boolean;
}

/** The ladder lists a contest's measured strategies, slowest first. */
export function ladderOf({ rows, closeCalls }: Contest): LadderEntry[] {
  const order = rankedRows(rows).reverse();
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
