import { show } from "./checks.ts";
import { type Cells, codeOf, EMPTY, keyAt } from "./int-slots.ts";
import { IntTable } from "./int-table.ts";
import type { Iteration } from "./iterator.ts";
import { INSPECT } from "./symbols.ts";

/** A slot holds a key and its value. */
const CELLS_PER_SLOT = 2;

/**
 * A `Map<number, number>` for safe integer keys, in no particular order.
 * @example const counts = new IntMap(); counts.increment(7); counts.get(7) // 1
 */
export class IntMap extends IntTable {
  constructor(entries?: Iterable<readonly [number, number]> | null) {
    super(CELLS_PER_SLOT);
    if (entries == null) return;
    for (const entry of entries) this.set(entry[0], entry[1]);
  }

  get(key: number): number | undefined {
    const at = this.find(codeOf(key));
    return this.cells[at] === EMPTY ? undefined : this.cells[at + 1];
  }

  set(key: number, value: number): this {
    this.widenFor(value);
    const at = this.findOrInsert(key);
    this.cells[at + 1] = value;
    return this;
  }

  /** Adds to a key's value, which starts at 0, in one lookup. Returns the new value. */
  increment(key: number, ...given: [amount?: number]): number {
    // A default value would turn an `undefined` amount, which is a mistake, into 1.
    const amount = given.length === 0 ? 1 : given[0];
    if (typeof amount !== "number") {
      throw new TypeError(
        `increment got ${show(amount)} as the amount. Give a number, as in count ?? 0.`,
      );
    }
    const at = this.findOrInsert(key);
    const total = this.cells[at + 1]! + amount;
    if ((total | 0) !== total) {
      this.widenFor(total);
      if (!(Math.abs(total) <= Number.MAX_SAFE_INTEGER)) {
        throw new RangeError(`The count ${total} is not exact. Past 2^53, use a Map of bigints.`);
      }
    }
    this.cells[at + 1] = total;
    return total;
  }

  getOrInsert(key: number, value: number): number {
    this.widenFor(value);
    const sizeBefore = this.size;
    const at = this.findOrInsert(key);
    if (this.size > sizeBefore) this.cells[at + 1] = value;
    return this.cells[at + 1]!;
  }

  getOrInsertComputed(key: number, compute: (key: number) => number): number {
    const known = this.get(key);
    if (known !== undefined) return known;
    const value = compute(key);
    this.set(key, value);
    return value;
  }

  values(): Iteration<number> {
    return this.iterate(valueAt);
  }

  entries(): Iteration<[number, number]> {
    return this.iterate(entryAt);
  }

  forEach(visit: (value: number, key: number, map: this) => void, thisArg?: unknown): void {
    for (const entry of this.entries()) visit.call(thisArg, entry[1], entry[0], this);
  }

  [Symbol.iterator](): Iteration<[number, number]> {
    return this.entries();
  }

  [INSPECT](): unknown {
    return new Map(this);
  }

  /** Switches to 64-bit cells if a value needs them. Throws if it is no number. */
  private widenFor(value: number): void {
    if (typeof value !== "number") {
      throw new TypeError(`An IntMap holds numbers, and this is ${show(value)}. Use a Map.`);
    }
    // The second test finds -0, which a 32-bit cell would turn into 0.
    if ((value | 0) !== value || (value === 0 && 1 / value < 0)) this.widen();
  }
}

function valueAt(cells: Cells, at: number): number {
  return cells[at + 1]!;
}

function entryAt(cells: Cells, at: number): [number, number] {
  return [keyAt(cells, at), valueAt(cells, at)];
}
