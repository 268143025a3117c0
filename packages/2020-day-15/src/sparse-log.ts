/** A link shares its 32 bits with the number's place in its bucket of 32. */
const MAX_ENTRIES = 2 ** 27;

/**
 * The latest turns of numbers that are few and far between, in the order of their first appearance.
 * Appending fills memory page by page, where a table would touch a fresh page for a handful of numbers.
 *
 * An entry is two integers: a link to the bucket's previous entry, and the turn.
 */
export class SparseLog {
  private readonly newestInBucket: Int32Array;
  private entries: Int32Array;
  private count = 0;

  /** Makes a log for the numbers below `limit`. */
  constructor(limit: number) {
    this.newestInBucket = new Int32Array((limit >> 5) + 1);
    // An ordinary game logs one turn in 26, and pages that stay untouched cost nothing.
    this.entries = new Int32Array(2 * Math.ceil(limit / 20));
  }

  /** Adds a number, which must not be in the log yet. */
  add(number: number, turn: number): void {
    const entry = this.count++;
    if (entry << 1 === this.entries.length) this.grow();
    const { entries, newestInBucket } = this;
    entries[entry << 1] = (newestInBucket[number >> 5]! << 5) | (number & 31);
    entries[(entry << 1) | 1] = turn;
    newestInBucket[number >> 5] = entry;
  }

  /** Replaces the turn of a number, which must be in the log. Returns the turn that it had. */
  replace(number: number, turn: number): number {
    const { entries } = this;
    let at = this.newestInBucket[number >> 5]! << 1;
    while (((entries[at]! ^ number) & 31) !== 0) at = (entries[at]! >>> 5) << 1;
    const before = entries[at + 1]!;
    entries[at + 1] = turn;
    return before;
  }

  private grow(): void {
    if (this.count > MAX_ENTRIES)
      throw new RangeError("Too many large numbers. Use the typed-array strategy.");
    const larger = new Int32Array(2 * Math.min(this.entries.length, MAX_ENTRIES));
    larger.set(this.entries);
    this.entries = larger;
  }
}
