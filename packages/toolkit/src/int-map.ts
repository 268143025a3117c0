import { show } from "./checks.ts";
import type { Cells } from "./int-slots.ts";
import { encode, IntTable, keyAt } from "./int-table.ts";
import type { Iteration } from "./iterator.ts";
import { INSPECT } from "./symbols.ts";

/**
 * A `Map<number, number>` for safe integer keys, in no particular order.
 * @example const counts = new IntMap(); counts.increment(7); counts.get(7) // 1
 */
export class IntMap extends IntTable {
  constructor(entries?: Iterable<readonly [number, number]> | null) {
    super(2);
    if (entries != null) for (const entry of entries) this.set(entry[0], entry[1]);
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
      throw new TypeError(
        `increment got ${show(amount)} as the amount. Give a number, as in count ?? 0.`,
      );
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
    this.makeFit(value);
    const { size } = this;
    const at = this.claim(key);
    if (this.size > size) this.cells[at + 1] = value;
    return this.cells[at + 1]!;
  }

  getOrInsertComputed(key: number, compute: (key: number) => number): number {
    return this.get(key) ?? this.set(key, compute(key)).get(key)!;
  }

  values(): Iteration<number> {
    return this.iterate(valueAt);
  }

  entries(): Iteration<[number, number]> {
    return this.iterate(entryAt);
  }

  forEach(visit: (value: number, key: number, map: this) => void, self?: unknown): void {
    for (const entry of this.entries()) visit.call(self, entry[1], entry[0], this);
  }

  [Symbol.iterator](): Iteration<[number, number]> {
    return this.entries();
  }

  [INSPECT](): unknown {
    return new Map(this);
  }

  private makeFit(value: number): void {
    if (typeof value !== "number")
      throw new TypeError(`An IntMap holds numbers, and this is ${show(value)}. Use a Map.`);
    if ((value | 0) !== value || (value === 0 && 1 / value < 0)) this.widen();
  }
}

function valueAt(cells: Cells, at: number): number {
  return cells[at + 1]!;
}

function entryAt(cells: Cells, at: number): [number, number] {
  return [keyAt(cells, at), valueAt(cells, at)];
}
