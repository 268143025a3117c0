/** The three tiers of `tiers.ts`, in plain TypeScript. */
import type { Progress } from "@aoc-workbench/core";
import { CHUNK, playOpening } from "./opening.ts";
import { SparseLog } from "./sparse-log.ts";
import { type Tiers, tiersFor } from "./tiers.ts";

/** The most turns that one pass of the loop in `playRounds` takes. */
const MAX_PASS_TURNS = 7;

/** Returns the number spoken on turn `turns`. Common and rare numbers are kept apart, to save cache misses. */
export function playTuned(start: readonly number[], turns: number, progress?: Progress): number {
  return playInTiers(start, turns, tiersFor(turns), progress);
}

export function playInTiers(
  start: readonly number[],
  turns: number,
  tiers: Tiers,
  progress?: Progress,
): number {
  if (turns <= start.length) return start[turns - 1]!;
  const game = new Game(turns, tiers);
  game.number = playOpening(start, turns, (number, turn) => game.speak(number, turn));
  game.turn = start.length + 1;

  // Many short calls let V8 compile the loop whole, instead of patching a running one.
  while (game.turn < turns - MAX_PASS_TURNS) {
    game.playRounds(Math.min(game.turn + CHUNK, turns - MAX_PASS_TURNS));
    progress?.(game.turn, turns);
  }
  while (game.turn < turns) game.number = game.speak(game.number, game.turn++);
  return game.number;
}

class Game {
  turn = 0;
  /** The number spoken on `turn`, not yet remembered. */
  number = 0;
  private readonly rareFrom: number;
  private readonly sparseFrom: number;
  private readonly table: Int32Array;
  private readonly spoken: Int32Array;
  private readonly log: SparseLog;

  constructor(turns: number, { rareFrom, sparseFrom }: Tiers) {
    this.rareFrom = rareFrom | 0;
    this.sparseFrom = sparseFrom | 0;
    this.table = new Int32Array(sparseFrom);
    this.spoken = new Int32Array((turns >> 5) + 1);
    this.log = new SparseLog(turns);
  }

  /** Plays until `pause` is reached, or passed by less than `MAX_PASS_TURNS`. */
  playRounds(pause: number): void {
    const { table, rareFrom } = this;
    let { number, turn } = this;
    while (turn < pause) {
      // Unrolled to the length of a usual round: V8 checks an array's type and size anew on every pass.
      if (number < rareFrom) number = exchange(table, number, turn++);
      if (number < rareFrom) number = exchange(table, number, turn++);
      if (number < rareFrom) number = exchange(table, number, turn++);
      if (number < rareFrom) number = exchange(table, number, turn++);
      if (number < rareFrom) number = exchange(table, number, turn++);
      if (number < rareFrom) number = exchange(table, number, turn++);
      if (number >= rareFrom) number = this.speakLarge(number, turn++);
    }
    this.number = number;
    this.turn = turn;
  }

  /** Remembers that `number` was spoken on `turn`, and returns the next number. */
  speak(number: number, turn: number): number {
    return number < this.rareFrom ? exchange(this.table, number, turn) : this.speakLarge(number, turn);
  }

  private speakLarge(number: number, turn: number): number {
    const { spoken, table, sparseFrom } = this;
    const word = spoken[number >> 5]!;
    const bit = 1 << (number & 31);
    if ((word & bit) !== 0) {
      return number < sparseFrom ? exchange(table, number, turn) : turn - this.log.replace(number, turn);
    }
    // Nothing waits for these writes, so the next round starts while they miss the cache.
    spoken[number >> 5] = word | bit;
    if (number < sparseFrom) table[number] = turn;
    else this.log.add(number, turn);
    return 0;
  }
}

/** Stores `turn` for `number`, and returns the gap since the turn that was there. */
function exchange(table: Int32Array, number: number, turn: number): number {
  const before = table[number]!;
  table[number] = turn;
  return before === 0 ? 0 : (turn - before) | 0;
}
