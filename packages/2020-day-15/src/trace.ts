import type { TraceRow } from "@aoc-workbench/core";

/**
 * Yields a row for each turn: the number that is considered, the turn on which it was spoken
 * before, the subtraction, and the number that is spoken.
 */
export function* traceTurns(start: readonly number[], turns: number): Generator<TraceRow> {
  const lastSpoken = new Map<number, number>();
  let spoken = 0;
  for (let turn = 1; turn <= turns; turn++) {
    const considered = spoken;
    const before = lastSpoken.get(considered);
    if (turn > 1) lastSpoken.set(considered, turn - 1);

    if (turn <= start.length) {
      spoken = start[turn - 1]!;
      yield { turn, considered: null, before: null, how: "starting number", spoken };
    } else if (before === undefined) {
      spoken = 0;
      yield { turn, considered, before: null, how: "new", spoken };
    } else {
      spoken = turn - 1 - before;
      yield { turn, considered, before, how: `${turn - 1} - ${before}`, spoken };
    }
  }
}
