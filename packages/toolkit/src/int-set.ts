import { IntTable } from "./int-table.ts";
import { INSPECT } from "./symbols.ts";

interface SetLike {
  has(key: number): boolean;
  keys(): Iterable<number>;
}

/**
 * A `Set<number>` for safe integers, in no particular order.
 * @example const seen = new IntSet(); seen.add(point.key);
 */
export class IntSet extends IntTable {
  constructor(keys?: Iterable<number> | null) {
    super(1);
    for (const key of keys ?? []) this.add(key);
  }

  add(key: number): this {
    this.claim(key);
    return this;
  }

  values(): Generator<number, undefined> {
    return this.keys();
  }

  *entries(): Generator<[number, number], undefined> {
    for (const key of this.keys()) yield [key, key];
  }

  forEach(visit: (value: number, key: number, set: this) => void, self?: unknown): void {
    for (const key of this.keys()) visit.call(self, key, key, this);
  }

  [Symbol.iterator](): Generator<number, undefined> {
    return this.keys();
  }

  [INSPECT](): unknown {
    return new Set(this);
  }

  union(other: SetLike): IntSet {
    return new IntSet([...this, ...keysOf(other)]);
  }

  intersection(other: SetLike): IntSet {
    return new IntSet([...this].filter((key) => other.has(key)));
  }

  difference(other: SetLike): IntSet {
    return new IntSet([...this].filter((key) => !other.has(key)));
  }

  symmetricDifference(other: SetLike): IntSet {
    return this.union(other).difference(this.intersection(other));
  }

  isSubsetOf(other: SetLike): boolean {
    return this.difference(other).size === 0;
  }

  isSupersetOf(other: SetLike): boolean {
    return [...keysOf(other)].every((key) => this.has(key));
  }

  isDisjointFrom(other: SetLike): boolean {
    return this.intersection(other).size === 0;
  }
}

/** An array has `keys` too, but they are its indexes. */
function keysOf(other: SetLike): Iterable<number> {
  if (typeof other.has === "function") return other.keys();
  throw new TypeError("A set is combined with another set. Write new IntSet(list).");
}
