/**
 * Where `tuned.ts` keeps each number's latest turn. There are three tiers:
 *
 *   common  nearly always spoken before  a flat table, whose start stays in the cache
 *   rare    mostly new                   the same table, behind a bitset that answers "new" without it
 *   sparse  almost never spoken at all   the bitset, and a log in place of a table full of holes
 *
 * The bitset is a thirtieth of a table's size, and answers from the cache. The log saves two thirds of the
 * memory, and an eighth of the time.
 *
 * The arrays are constants of closures, and not fields. V8 then builds their addresses and lengths into
 * the code, where it would load and check them at each use. That saves 4%, in a process's first game.
 */
import { mappedZeros } from "./pages.ts";
import { newSparseLog, type SparseLog } from "./sparse-log.ts";

export interface Tiers {
  /** Stores `turn` in a cell, and returns the gap since the turn that was there. An empty cell gives `turn`. */
  readonly exchange: (cell: number, turn: number) => number;
  /** Asks the bitset, which may lack a common number. The common tier only grows, so no rare one is missing. */
  readonly isNew: (number: number) => boolean;
  /** Stores a new number, and returns the new end of the log, to which the caller must extend it. */
  readonly add: (number: number, turn: number, logEnd: number) => number;
  /** Remembers that any number was spoken on `turn`, and returns the next one. */
  readonly speak: (number: number, turn: number) => number;
  readonly log: SparseLog;
}

/** A number below `sparseFrom` is its own cell. The log follows those cells, with room for `logCapacity` numbers. */
export function newTiers(turns: number, sparseFrom: number, logCapacity: number): Tiers {
  const cells = mappedZeros(sparseFrom + 2 * logCapacity);
  const spoken = mappedZeros((turns >> 5) + 1);
  const log = newSparseLog(cells, sparseFrom, turns);

  const exchange: Tiers["exchange"] = (cell, turn) => {
    const before = cells[cell]!;
    cells[cell] = turn;
    return (turn - before) | 0;
  };

  const isNew: Tiers["isNew"] = (number) => (spoken[number >> 5]! & (1 << number)) === 0;

  // A mask chooses the cell, which saves 5%: the processor often guesses a branch between rare and sparse wrong.
  // A rare number is written to the log too, but the log's end stays, and the next number overwrites it.
  const add: Tiers["add"] = (number, turn, logEnd) => {
    const sparseMask = (sparseFrom - 1 - number) >> 31;
    spoken[number >> 5]! |= 1 << number;
    cells[number ^ ((number ^ logEnd) & sparseMask)] = turn;
    cells[logEnd + 1] = number;
    return logEnd + (2 & sparseMask);
  };

  const speak: Tiers["speak"] = (number, turn) => {
    if (number < sparseFrom && cells[number] !== 0) return exchange(number, turn);
    if (!isNew(number)) return exchange(log.find(number), turn);
    log.extendTo(add(number, turn, log.end()));
    return 0;
  };

  return { exchange, isNew, add, speak, log };
}
