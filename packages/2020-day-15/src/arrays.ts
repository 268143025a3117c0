/**
 * Every number after the starting ones is a gap between two turns, and so is less than the count of
 * turns. A number can therefore be its own index into an array.
 *
 * The two strategies here differ in the kind of array alone. A run uses just one of them in its
 * process, so V8 compiles the shared code for that kind only.
 */
import type { Progress } from "@aoc-workbench/core";
import { CHUNK_TURNS, playOpening } from "./opening.ts";

/** If `new Array` is given a greater length than this, V8 makes the array a hash table. */
export const MAX_ARRAY_LENGTH = 2 ** 25;

/**
 * Returns the number spoken on turn `turns`. Each number's latest turn is kept in a plain array, at
 * 8 bytes each.
 */
export function playWithArray(
  start: readonly number[],
  turns: number,
  progress?: Progress,
): number {
  return play(new Array<number>(turns).fill(0), start, turns, progress);
}

/**
 * Returns the number spoken on turn `turns`. Each number's latest turn is kept in a typed array, at
 * 4 bytes each.
 */
export function playWithTypedArray(
  start: readonly number[],
  turns: number,
  progress?: Progress,
): number {
  return play(new Int32Array(turns), start, turns, progress);
}

/** `lastSpoken` has each number's latest turn, or 0 for a number that has not been spoken. */
function play(
  lastSpoken: number[] | Int32Array,
  start: readonly number[],
  turns: number,
  progress?: Progress,
): number {
  if (turns <= start.length) return start[turns - 1]!;
  let number = playOpening(start, turns, (startingNumber, turn) => {
    lastSpoken[startingNumber] = turn;
  });

  // Throughout, `number` is the one that is spoken on `turn`.
  let turn = start.length + 1;
  while (turn < turns) {
    const chunkEnd = Math.min(turn + CHUNK_TURNS, turns);
    for (; turn < chunkEnd; turn++) {
      const before = lastSpoken[number]!;
      lastSpoken[number] = turn;
      number = before === 0 ? 0 : turn - before;
    }
    progress?.(turn, turns);
  }
  return number;
}
