/**
 * How an `IntTable` lies in memory. It is one typed array, whose elements are called cells. A slot
 * is one cell in a set, for the key, and two in a map, for the key and then its value.
 *
 * A key is stored as its code, which is one further from zero. That frees 0 and -1 to mark slots.
 */
import { show } from "./checks.ts";

export type Cells = Int32Array | Float64Array;

/** A new typed array is full of zeros, and so is an empty table. */
export const EMPTY = 0;
/** A deleted key leaves this mark, so that a lookup still gets to the keys behind it. */
export const DELETED = -1;
/** The number of slots in the smallest table. That of any table is a power of two. */
export const MIN_SLOTS = 32;

export function codeOf(key: number): number {
  // Keys of 31 bits have a branch of their own, so that V8 keeps them as integers.
  // `(key >> 31) | 1` is -1 for a negative key, and 1 for any other.
  if (typeof key === "number" && (key << 1) >> 1 === key) return (key | 0) + ((key >> 31) | 1);
  if (Number.isSafeInteger(key)) return key < 0 ? key - 1 : key + 1;
  throw new RangeError(
    `A key is ${show(key)}, and no safe integer. Use a Map or a Set, or a Point's key.`,
  );
}

/** Returns the key of the slot that begins at the cell `at`. */
export function keyAt(cells: Cells, at: number): number {
  const code = cells[at]!;
  return code < 0 ? code + 1 : code - 1;
}
