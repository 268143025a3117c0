import type { TraceRow } from "@aoc-workbench/core";

/** Yields a row for each turn: the number considered, when it was spoken before, the subtraction and the result. */
export function* traceTurns(start: readonly number[], turns: number): Generator<TraceRow> {
  const lastSpoken = new Map<number, number>();
  let previous = 0;
  for (let turn = 1; turn <= turns; turn++) {
    const opener = start[turn - 1];
    const considered = opener === undefined ? previous : null;
    const before = (considered !== null && lastSpoken.get(considered)) || null;
    const spoken = opener ?? (before === null ? 0 : turn - 1 - before);
    const how =
      opener !== undefined
        ? "starting number"
        : before === null
          ? "new"
          : `${turn - 1} - ${before}`;
    yield { turn, considered, before, how, spoken };

    if (turn > 1) lastSpoken.set(previous, turn - 1);
    previous = spoken;
  }
}
