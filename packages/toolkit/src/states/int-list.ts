import { newInt32Array } from "../typed-arrays.ts";

/** A growing list of 32-bit integers. It takes half the memory of an array, and none that the garbage collector visits. */
export class IntList {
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

  /** Pages that are never written cost nothing, so a large step only saves copying. */
  private grow(needed: number): void {
    const larger = newInt32Array((needed < 2 ** 24 ? 4 : 2) * needed);
    larger.set(this.cells);
    this.cells = larger;
  }
}
