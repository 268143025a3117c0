/** A growing list of 32-bit integers. It takes half the memory of an array, and none that the garbage collector visits. */
export class IntList {
  cells = new Int32Array(16);
  length = 0;

  /** Appends a value, and returns its index. */
  push(value: number): number {
    if (this.length === this.cells.length) this.grow();
    this.cells[this.length] = value;
    return this.length++;
  }

  /** Pages that are never written cost nothing, so a large step only saves copying. */
  private grow(): void {
    const larger = new Int32Array((this.length < 2 ** 24 ? 4 : 2) * this.length);
    larger.set(this.cells);
    this.cells = larger;
  }
}
