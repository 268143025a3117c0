import type { TraceRow } from "@aoc-workbench/core";
import { blink, tallyOf, totalOf } from "./map.ts";
import { change } from "./rules.ts";

/** Characters left for the stones on a line of 80. */
const ROOM = 56;

/** A row a blink: the total, the distinct count, and the stones themselves while they fit. */
export function* traceBlinks(stones: readonly bigint[], blinks: number): Generator<TraceRow> {
  let tally = tallyOf(stones);
  let row: readonly bigint[] | undefined = stones;
  for (let done = 0; done <= blinks; done++) {
    if (done > 0) {
      tally = blink(tally);
      row = row?.flatMap(change);
    }
    if (row && row.join(" ").length > ROOM) row = undefined;
    yield { blink: done, total: totalOf(tally), distinct: tally.size, stones: row?.join(" ") ?? null };
  }
}
