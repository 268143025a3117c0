/**
 * No gap exceeds the turn count, so a number can be its own index.
 *
 * The two strategies here differ in the array alone. A run uses just one of them in its process, so V8
 * compiles the shared code for that kind only.
 */
import type { Progress } from "@aoc-workbench/core";
import { CHUNK, playOpening } from "./opening.ts";

/** V8 makes a hash table of a plain array that is created any longer. */
export const MAX_ARRAY_LENGTH = 2 ** 25;

/** Returns the number spoken on turn `turns`. Each number's latest turn is kept in a plain array, at 8 bytes each. */
export function playWithArray(
  start: readonly number[],
  turns: number,
  progress?: Progress,
): number {
  return play(new Array<number>(turns).fill(0), start, turns, progress);
}

/** Returns the number spoken on turn `turns`. Each number's latest turn is kept in a typed array, at 4 bytes each. */
export function playWithTypedArray(
  start: readonly number[],
  turns: number,
  progress?: Progress,
): number {
  return play(new Int32Array(turns), start, turns, progress);
}

/** In `lastSpoken`, 0 means never. */
function play(
  lastSpoken: number[] | Int32Array,
  start: readonly number[],
  turns: number,
  progress?: Progress,
): number {
  if (turns <= start.length) return start[turns - 1]!;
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
