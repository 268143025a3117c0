import { show } from "./checks.ts";
import { encode, IntTable } from "./int-table.ts";
import { INSPECT } from "./symbols.ts";

/**
 * A `Map<number, number>` for safe integer keys, in no particular order.
 * @example const counts = new IntMap(); counts.increment(7); counts.get(7) // 1
 */
export class IntMap extends IntTable {
  constructor(entries?: Iterable<readonly [number, number]> | null) {
    super(2);
    for (const [key, value] of entries ?? []) this.set(key, value);
  }

  get(key: number): number | undefined {
    const at = this.find(encode(key));
    return this.cells[at] === 0 ? undefined : this.cells[at + 1];
  }

  set(key: number, value: number): this {
    this.makeFit(value);
    const at = this.claim(key);
    this.cells[at + 1] = value;
    return this;
  }

  /** Adds to a key's value, which starts at 0, in one lookup. Returns the new value. */
  increment(key: number, ...given: [amount?: number]): number {
    const amount = given.length === 0 ? 1 : given[0];
    if (typeof amount !== "number")
      throw new TypeError(`increment got ${show(amount)} as the amount. Give a number, as in count ?? 0.`);
    const at = this.claim(key);
    const total = this.cells[at + 1]! + amount;
    if ((total | 0) !== total) {
      this.makeFit(total);
      if (!(Math.abs(total) <= Number.MAX_SAFE_INTEGER)) {
        throw new RangeError(`The count ${total} is not exact. Past 2^53, use a Map of bigints.`);
      }
    }
    this.cells[at + 1] = total;
    return total;
  }

  getOrInsert(key: number, value: number): number {
    return this.getOrInsertComputed(key, () => value);
  }

  getOrInsertComputed(key: number, compute: (key: number) => number): number {
    return this.get(key) ?? this.set(key, compute(key)).get(key)!;
  }

  *values(): Generator<number, undefined> {
    for (const key of this.keys()) yield this.get(key)!;
  }

  *entries(): Generator<[number, number], undefined> {
    for (const key of this.keys()) yield [key, this.get(key)!];
  }

  forEach(visit: (value: number, key: number, map: this) => void, self?: unknown): void {
    for (const key of this.keys()) visit.call(self, this.get(key)!, key, this);
  }

  [Symbol.iterator](): Generator<[number, number], undefined> {
    return this.entries();
  }

  [INSPECT](): unknown {
    return new Map(this);
  }

  private makeFit(value: number): void {
    if (typeof value !== "number")
      throw new TypeError(`An IntMap holds numbers, and this is ${show(value)}. Use a Map.`);
    if (!Object.is(value | 0, value)) this.widen();
  }
}
