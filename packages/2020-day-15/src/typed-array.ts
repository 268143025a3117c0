import type { Progress } from "@aoc-workbench/core";
import { CHUNK, playOpening } from "./opening.ts";

/** Returns the number spoken on turn `turns`. Each number's latest turn is kept in a flat table, where 0 means never. */
export function playWithTypedArray(start: readonly number[], turns: number, progress?: Progress): number {
  if (turns <= start.length) return start[turns - 1]!;
  const lastSpoken = new Int32Array(turns);
  let number = playOpening(start, turns, (opener, turn) => {
    lastSpoken[opener] = turn;
  });

  for (let turn = start.length + 1; turn < turns; ) {
    for (const pause = Math.min(turn + CHUNK, turns); turn < pause; turn++) {
      const before = lastSpoken[number]!;
      lastSpoken[number] = turn;
      number = before === 0 ? 0 : turn - before;
    }
    progress?.(turn, turns);
  }
  return number;
}
