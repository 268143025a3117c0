import { newInt32Array } from "./typed-arrays.ts";

/**
 * A growing list of 32-bit integers. It takes half the memory of an array, and the garbage
 * collector never has to visit its items.
 */
export class IntList {
  /** The values, and spare room after them. Growing replaces this array. */
  cells: Int32Array = newInt32Array(32);
  length = 0;

  /** Appends a value, and returns its index. */
  push(value: number): number {
    this.reserve(1)[this.length] = value;
    return this.length++;
  }

  /** Returns the cells, with room for so many more values. */
  reserve(count: number): Int32Array {
    if (this.length + count > this.cells.length) this.grow(this.length + count);
    return this.cells;
  }

  /** Memory that is never written costs nothing, so the list grows in large steps to copy less. */
  private grow(needed: number): void {
    const factor = needed < 2 ** 24 ? 4 : 2;
    const larger = newInt32Array(factor * needed);
    larger.set(this.cells);
    this.cells = larger;
  }
}
