/**
 * The fastest strategy. Read `tiers.ts` first: it divides the numbers by size into common, rare and
 * sparse ones, and keeps each of those tiers in its own way.
 *
 * The game runs in rounds. A round is a zero, a few ever larger numbers, and at last a new one,
 * which brings the next zero. A round's time goes to waiting for memory.
 *
 * While the processor waits, it guesses how the round ends, and plays on for a few hundred
 * instructions. The fewer instructions a round has, the more rounds fit into one wait. So the loop
 * in `playRounds` is kept short in three ways, which together save 5% or more:
 *
 * - It tests for an empty cell once a round, and not at every turn.
 * - It tests whether to stop once in three turns.
 * - `| 0` tells V8 before the loop which values are integers.
 */
import type { Progress } from "@aoc-workbench/core";
import { playWithTypedArray } from "./arrays.ts";
import { CHUNK_TURNS, playOpening } from "./opening.ts";
import { newTiers } from "./tiers.ts";

/**
 * Where the tiers begin. How often a number comes up depends on its size as a share of the turns,
 * so the bounds are such shares.
 */
export interface Shares {
  /** A number is rare from this share of the turns played so far. It is at most `sparse`. */
  readonly rare: number;
  /** A number is sparse from this share of all the turns. */
  readonly sparse: number;
  /** The log has room for this share of the turns. An ordinary game logs one in 40. */
  readonly logged: number;
}

const SHARES: Shares = { rare: 1 / 200, sparse: 1 / 4, logged: 1 / 32 };
/**
 * The most turns that `playRounds` plays between two tests of whether to stop: three common
 * numbers, a new one and its zero.
 */
const MAX_OVERSHOOT = 5;

/**
 * Returns the number spoken on turn `turns`. Common and rare numbers are kept apart, to save cache
 * misses.
 */
export function playTuned(start: readonly number[], turns: number, progress?: Progress): number {
  return playInTiers(start, turns, SHARES, progress);
}

/** Takes the shares as an argument, so that tests can reach every tier in a short game. */
export function playInTiers(
  start: readonly number[],
  turns: number,
  shares: Shares,
  progress?: Progress,
): number {
  if (turns <= start.length) return start[turns - 1]!;
  const sparseFrom = Math.ceil(shares.sparse * turns);
  // Beyond its share, the log has room for the starting numbers, and for a chunk of new ones.
  const logCapacity =
    start.length + Math.min(turns, CHUNK_TURNS) + Math.ceil(shares.logged * turns);
  const { exchange, isNew, add, speak, log } = newTiers(turns, sparseFrom, logCapacity);
  // `game.number` is the one that is spoken on `game.turn`.
  const game = { number: playOpening(start, turns, speak), turn: start.length + 1 };

  /**
   * Plays up to the turn `until`, or a few turns past it, and returns the log's new end.
   *
   * It stops early at a sparse number that was spoken before, and leaves that turn to `speak`. The
   * first such number comes late in a game, when V8 would have to compile this loop anew to handle
   * it. That would cost 9%.
   */
  const playRounds = (until: number, rareBound: number, logEndSoFar: number): number => {
    const stop = until | 0;
    const rareFrom = rareBound | 0;
    let logEnd = logEndSoFar | 0;
    let number = game.number | 0;
    let turn = game.turn | 0;
    rounds: do {
      if (number < rareFrom) {
        // A common number is exchanged without a test of whether it is new.
        for (;;) {
          number = exchange(number, turn++);
          if (number >= rareFrom) break;
          number = exchange(number, turn++);
          if (number >= rareFrom) break;
          number = exchange(number, turn++);
          if (number >= rareFrom) break;
          if (turn >= stop) break rounds;
        }
        // Only an empty cell gives a gap as large as all the turns so far. That number was new.
        if (number === turn - 1) {
          number = 0;
          continue;
        }
      }
      if (isNew(number)) {
        // Nothing waits for these writes, so the next round starts while they miss the cache.
        logEnd = add(number, turn++, logEnd);
        // The turn after a new number speaks 0.
        number = exchange(0, turn++);
      } else if (number < sparseFrom) {
        number = exchange(number, turn++);
      } else {
        // This sparse number was spoken before.
        break;
      }
    } while (turn < stop);
    game.number = number;
    game.turn = turn;
    return logEnd;
  };

  while (game.turn < turns) {
    // The first chunks are short, so that V8 has seen every branch by the time that it compiles the
    // loop. That saves up to 3%.
    const chunkEnd = Math.min(2 * game.turn, game.turn + CHUNK_TURNS, turns);
    // No game is known to fill the log, but nothing proves that none does.
    const mayFillLog = log.length() + chunkEnd - game.turn > logCapacity;
    if (mayFillLog) return playWithTypedArray(start, turns, progress);

    const stop = chunkEnd - MAX_OVERSHOOT;
    while (game.turn < chunkEnd) {
      // `playRounds` never tests whether 0 is new, so it runs only once 0 has been spoken.
      if (game.turn < stop && !isNew(0)) {
        const rareFrom = Math.ceil(shares.rare * game.turn);
        log.extendTo(playRounds(stop, rareFrom, log.end()));
      }
      // `speak` plays each turn that `playRounds` can't, and the last few of a chunk.
      game.number = speak(game.number, game.turn++);
    }
    progress?.(game.turn, turns);
  }
  return game.number;
}
