import type { TraceRow } from "@aoc-workbench/core";
import { blink, type Tally, tallyOf, totalOf } from "./map.ts";
import { change } from "./rules.ts";

/** The number of characters that are left for the stones on a line of 80. */
const MAX_WIDTH = 56;

/** Yields a row for each blink: the total, the distinct count, and the stones while they fit, or else their tally. */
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
    yield row
      ? { ...figures, stones: row.join(" ") }
      : { ...figures, stones: null, tally: commonest(tally) };
  }
}

/** Lists the commonest stones as `count×stone`, for as many as fit. */
function commonest(tally: Tally): string {
  const piles = [...tally]
    .sort(([, a], [, b]) => Number(b - a))
    .slice(0, MAX_WIDTH)
    .map(([stone, count]) => `${count}×${stone}`);
  const shown =
    piles.findLastIndex((_, at) => piles.slice(0, at + 1).join(" ").length <= MAX_WIDTH - 2) + 1 ||
    1;
  return piles.slice(0, shown).join(" ") + (shown < tally.size ? " …" : "");
}
