import type { Progress } from "@aoc-workbench/core";
import { IntMap } from "@aoc-workbench/toolkit";
import { CHUNK_TURNS } from "./opening.ts";

/** Returns the number spoken on turn `turns`. Each number's latest turn is kept in a Map. */
export function playWithMap(start: readonly number[], turns: number, progress?: Progress): number {
  return play(new Map(), start, turns, progress);
}

/**
 * Returns the number spoken on turn `turns`. Each number's latest turn is kept in the toolkit's
 * flat hash table.
 */
export function playWithIntMap(
  start: readonly number[],
  turns: number,
  progress?: Progress,
): number {
  return play(new IntMap(), start, turns, progress);
}

function play(
  lastSpoken: Map<number, number> | IntMap,
  start: readonly number[],
  turns: number,
  progress?: Progress,
): number {
  let turn = Math.min(start.length, turns);
  for (let earlier = 1; earlier < turn; earlier++) lastSpoken.set(start[earlier - 1]!, earlier);

  // Throughout, `number` is the one that is spoken on `turn`.
  let number = start[turn - 1]!;
  while (turn < turns) {
    const chunkEnd = Math.min(turn + CHUNK_TURNS, turns);
    for (; turn < chunkEnd; turn++) {
      const before = lastSpoken.get(number);
      lastSpoken.set(number, turn);
      number = before === undefined ? 0 : turn - before;
    }
    progress?.(turn, turns);
  }
  return number;
}
