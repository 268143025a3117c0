import type { TraceRow } from "@aoc-workbench/core";
import { blink, type Tally, tallyOf, totalOf } from "./map.ts";
import { change } from "./rules.ts";

/** The number of characters that are left for the stones on a line of 80. */
const MAX_WIDTH = 56;
const ELLIPSIS = " …";

/**
 * Yields a row for each blink, with the count of all stones and of distinct ones. The row lists the
 * stones while they fit on a line, and from then on their tally.
 */
export function* traceBlinks(stones: readonly bigint[], blinks: number): Generator<TraceRow> {
  let tally = tallyOf(stones);
  let row: readonly bigint[] | undefined = stones;
  for (let done = 0; done <= blinks; done++) {
    if (done > 0) {
      tally = blink(tally);
      row = row?.flatMap(change);
    }
    if (row && row.join(" ").length > MAX_WIDTH) row = undefined;
    const figures = { blink: done, total: totalOf(tally), distinct: tally.size };
    if (row) yield { ...figures, stones: row.join(" ") };
    else yield { ...figures, stones: null, tally: commonest(tally) };
  }
}

/** Lists the commonest stones as `count×stone`: as many as fit, and at least one. */
function commonest(tally: Tally): string {
  const byCount = [...tally].sort(([, a], [, b]) => Number(b - a));
  const shown: string[] = [];
  for (const [stone, count] of byCount) {
    const item = `${count}×${stone}`;
    const width = [...shown, item].join(" ").length + ELLIPSIS.length;
    if (width > MAX_WIDTH && shown.length > 0) return shown.join(" ") + ELLIPSIS;
    shown.push(item);
  }
  return shown.join(" ");
}
