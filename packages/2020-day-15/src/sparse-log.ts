/**
 * Keeps the latest turns of numbers that are few and far between. In a table, each page of memory
 * would hold just a handful of them. The log appends them in the order in which they first come up,
 * and so fills one page after another.
 *
 * An entry is two cells of an array. The caller writes a turn into the first, and its number into
 * the second. `extendTo` then links the entry into a list, so that `find` can get back to it. Each
 * bucket of 32 consecutive numbers has one such list. The link replaces the number in the second
 * cell:
 *
 *   high 27 bits  the bucket's previous entry, as an offset from the log's start
 *   low 5 bits    the number's low 5 bits, which tell it from the others in its bucket
 */
import { mappedZeros } from "./pages.ts";

export interface SparseLog {
  /** Returns the number of entries. */
  readonly length: () => number;
  /** Returns the cell at which the next entry begins. */
  readonly end: () => number;
  /**
   * Links the entries that have been written up to this cell. To link many at once is faster,
   * because their waits for memory then overlap.
   */
  readonly extendTo: (cell: number) => void;
  /** Returns the cell with the turn of a number, which must be in the log. */
  readonly find: (number: number) => number;
}

/** Makes a log for the numbers below `limit`, in up to 2^27 of the `cells` from `start` on. */
export function newSparseLog(cells: Int32Array, start: number, limit: number): SparseLog {
  const newestInBucket = mappedZeros((limit >> 5) + 1);
  let end = start;

  const link = (entry: number): void => {
    const number = cells[entry + 1]!;
    const bucket = number >> 5;
    cells[entry + 1] = (newestInBucket[bucket]! << 5) | (number & 31);
    newestInBucket[bucket] = entry - start;
  };
  return {
    length: () => (end - start) / 2,
    end: () => end,
    extendTo(cell) {
      for (let entry = end; entry < cell; entry += 2) link(entry);
      end = cell;
    },
    find(number) {
      const lowBits = number & 31;
      let entry = start + newestInBucket[number >> 5]!;
      while ((cells[entry + 1]! & 31) !== lowBits) entry = start + (cells[entry + 1]! >>> 5);
      return entry;
    },
  };
}
