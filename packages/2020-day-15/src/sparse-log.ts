import { mappedZeros } from "./pages.ts";

/**
 * The latest turns of numbers that are few and far between, in the order of their first appearance.
 * Appending fills memory page by page, where a table would touch a fresh page for a handful of numbers.
 *
 * An entry is two cells: a turn, and then its number. To be found, it is linked into a bucket of 32
 * numbers, and its second cell becomes a link to the bucket's previous entry, with the number's low 5 bits.
 */
export interface SparseLog {
  /** Returns the number of entries. */
  readonly length: () => number;
  /** Returns the cell at which the next entry begins. */
  readonly end: () => number;
  /** Links the entries that have been written up to this cell. In such a batch, their waits for memory overlap. */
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
    cells[entry + 1] = (newestInBucket[number >> 5]! << 5) | (number & 31);
    newestInBucket[number >> 5] = entry - start;
  };
  return {
    length: () => (end - start) / 2,
    end: () => end,
    extendTo(cell) {
      for (let entry = end; entry < cell; entry += 2) link(entry);
      end = cell;
    },
    find(number) {
      let entry = start + newestInBucket[number >> 5]!;
      while (((cells[entry + 1]! ^ number) & 31) !== 0) entry = start + (cells[entry + 1]! >>> 5);
      return entry;
    },
  };
}
