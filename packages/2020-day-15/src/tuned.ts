/**
 * The game runs in rounds: a zero, a few ever larger numbers, and at last a new one, which brings the
 * next zero. What a round costs is its waits for memory, and `tiers.ts` keeps those few.
 *
 * While the processor waits, it guesses how the round ends and plays on, for a few hundred instructions.
 * So the loop here is kept short: the fewer instructions a round has, the more rounds fit into a wait.
 * It tests for an empty cell once a round and for the stop once in three turns, and `| 0` tells V8 ahead
 * of it which values are integers. Together that saves 5% or more.
 */
import type { Progress } from "@aoc-workbench/core";
import { playWithTypedArray } from "./arrays.ts";
import { CHUNK, playOpening } from "./opening.ts";
import { newTiers } from "./tiers.ts";

/** How often a number comes up depends on its size as a share of the turns, so the bounds are shares. */
export interface Shares {
  /** A number is rare from this share of the turns so far. The share is at most `sparse`. */
  readonly rare: number;
  /** A number is sparse from this share of all the turns. */
  readonly sparse: number;
  /** The log has room for this share of the turns. An ordinary game logs one in 40. */
  readonly logged: number;
}

const SHARES: Shares = { rare: 1 / 200, sparse: 1 / 4, logged: 1 / 32 };
/** The most turns that one pass of `playRounds` takes: three common numbers, a new one and its zero. */
const MAX_PASS_TURNS = 5;

/** Returns the number spoken on turn `turns`. Common and rare numbers are kept apart, to save cache misses. */
export function playTuned(start: readonly number[], turns: number, progress?: Progress): number {
  return playInTiers(start, turns, SHARES, progress);
}

export function playInTiers(
  start: readonly number[],
  turns: number,
  shares: Shares,
  progress?: Progress,
): number {
  if (turns <= start.length) return start[turns - 1]!;
  const sparseFrom = Math.ceil(shares.sparse * turns);
  const logCapacity = start.length + Math.min(turns, CHUNK) + Math.ceil(shares.logged * turns);
  const { exchange, isNew, add, speak, log } = newTiers(turns, sparseFrom, logCapacity);
  const game = { number: playOpening(start, turns, speak), turn: start.length + 1 };

  /**
   * Plays until a pass reaches `until`, and returns the log's new end. It stops early at a sparse number that
   * was spoken before: that first happens late, and V8 would compile the loop anew, which costs 9%.
   */
  const playRounds = (until: number, rareBound: number, logEndSoFar: number): number => {
    const stop = until | 0;
    const rareFrom = rareBound | 0;
    let logEnd = logEndSoFar | 0;
    let number = game.number | 0;
    let turn = game.turn | 0;
    rounds: do {
      if (number < rareFrom) {
        for (;;) {
          number = exchange(number, turn++);
          if (number >= rareFrom) break;
          number = exchange(number, turn++);
          if (number >= rareFrom) break;
          number = exchange(number, turn++);
          if (number >= rareFrom) break;
          if (turn >= stop) break rounds;
        }
        // Only an empty cell gives a gap as large as all the turns so far.
        if (number === turn - 1) {
          number = 0;
          continue;
        }
      }
      if (isNew(number)) {
        // Nothing waits for these writes, so the next round's zero starts while they miss the cache.
        logEnd = add(number, turn++, logEnd);
        number = exchange(0, turn++);
      } else if (number < sparseFrom) number = exchange(number, turn++);
      else break;
    } while (turn < stop);
    game.number = number;
    game.turn = turn;
    return logEnd;
  };

  while (game.turn < turns) {
    // The first chunks are short, which saves up to 3%: V8 has then seen every branch when it compiles.
    const end = Math.min(2 * game.turn, game.turn + CHUNK, turns);
    // No game is known to fill the log, but nothing proves that none does.
    if (log.length() + end - game.turn > logCapacity)
      return playWithTypedArray(start, turns, progress);
    const stop = end - MAX_PASS_TURNS;
    while (game.turn < end) {
      // `playRounds` relies on zero's cell being filled. `speak` takes every turn that it leaves.
      if (game.turn < stop && !isNew(0))
        log.extendTo(playRounds(stop, Math.ceil(shares.rare * game.turn), log.end()));
      game.number = speak(game.number, game.turn++);
    }
    progress?.(game.turn, turns);
  }
  return game.number;
}
