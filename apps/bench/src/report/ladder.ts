import { type Contest, type MeasuredRow, rankedRows } from "../rows.ts";

export interface LadderEntry {
  readonly row: MeasuredRow;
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
    const above = order[index - 1] ?? row;
    const isClose = closeCalls.some(
      (group) => group.includes(row.strategy) && group.includes(above.strategy),
    );
    return {
      row,
      step: above.rankedMs / row.rankedMs,
      overall: order[0]!.rankedMs / row.rankedMs,
      isClear: index > 0 && !isClose,
    };
  });
}
