/**
 * Where `tuned.ts` keeps each number's latest turn.
 *
 * The larger a number is, the less often it comes up. So the numbers are divided by size into three
 * ranges, called tiers, and each tier is kept in the way that waits least for memory.
 *
 * - Common numbers are the smallest, and have nearly always been spoken before. Each is its own
 *   index into a table. They lie together at its start, which therefore stays in the cache.
 * - Rare numbers are larger, and are mostly new when they come up. They are in the same table, but
 *   a bitset, with one bit for each number, is asked first. A bit is 1/32 of a table entry, so
 *   the bitset can answer "new" from the cache.
 * - Sparse numbers are the largest, and most of them never come up at all. They are in the bitset
 *   too, but their turns go into a log, because their part of the table would be nearly empty. That
 *   saves two thirds of the memory, and an eighth of the time.
 *
 * The table and the log share one array, whose elements are called cells.
 *
 * The arrays are constants of closures, and not fields of an object. V8 then builds their addresses
 * and lengths into the code, where it would otherwise load and check them at each use. That saves
 * 4%, in a process's first game.
 */
import { mappedZeros } from "./pages.ts";
import { newSparseLog, type SparseLog } from "./sparse-log.ts";

export interface Tiers {
  /**
   * Stores `turn` in a cell, and returns the gap since the turn that was there. An empty cell holds
   * 0, and so gives `turn` itself.
   */
  readonly exchange: (cell: number, turn: number) => number;
  /**
   * Asks the bitset whether a rare or sparse number is yet to be spoken. It may wrongly say yes for
   * a common one, which `exchange` stores without setting its bit. The bound between common and
   * rare only rises during a game, so such a number never turns rare.
   */
  readonly isNew: (number: number) => boolean;
  /**
   * Stores a new number's turn. Takes the log's end and returns its new end, so that the caller can
   * add many numbers, and then call `log.extendTo` once.
   */
  readonly add: (number: number, turn: number, logEnd: number) => number;
  /** Plays one turn in any tier: stores that `number` is spoken on `turn`, and returns the next. */
  readonly speak: (number: number, turn: number) => number;
  readonly log: SparseLog;
}

/**
 * A number below `sparseFrom` has the cell with its own index. The log follows those cells, and has
 * room for `logCapacity` numbers.
 */
export function newTiers(turns: number, sparseFrom: number, logCapacity: number): Tiers {
  const cells = mappedZeros(sparseFrom + 2 * logCapacity);
  // A number's bit is in the integer `number >> 5`. `1 << number` picks it, as shifts wrap at 32.
  const spoken = mappedZeros((turns >> 5) + 1);
  const log = newSparseLog(cells, sparseFrom, turns);

  const exchange: Tiers["exchange"] = (cell, turn) => {
    const before = cells[cell]!;
    cells[cell] = turn;
    // `| 0` saves V8 a check for overflow.
    return (turn - before) | 0;
  };

  const isNew: Tiers["isNew"] = (number) => (spoken[number >> 5]! & (1 << number)) === 0;

  // This chooses between rare and sparse by arithmetic, which saves 5%. The processor would often
  // guess a branch wrong.
  const add: Tiers["add"] = (number, turn, logEnd) => {
    // All bits are set for a sparse number, and none for a smaller one.
    const sparseMask = (sparseFrom - 1 - number) >> 31;
    spoken[number >> 5]! |= 1 << number;
    // The index is `logEnd` for a sparse number, and otherwise the number itself.
    cells[number ^ ((number ^ logEnd) & sparseMask)] = turn;
    // Any number is written to the log, but only a sparse one moves its end and so stays there.
    cells[logEnd + 1] = number;
    return logEnd + (2 & sparseMask);
  };

  const speak: Tiers["speak"] = (number, turn) => {
    if (number < sparseFrom && cells[number] !== 0) return exchange(number, turn);
    // A number that was spoken before and has no turn in the table must be sparse.
    if (!isNew(number)) return exchange(log.find(number), turn);
    log.extendTo(add(number, turn, log.end()));
    return 0;
  };

  return { exchange, isNew, add, speak, log };
}
