import { checkItems } from "./checks.ts";
import { IntTable, keyAt } from "./int-table.ts";
import type { Iteration } from "./iterator.ts";
import { addAll, addWhere, checkSet, holdsForAll, type SetLike } from "./set-operations.ts";
import { INSPECT } from "./symbols.ts";

/**
 * A `Set<number>` for safe integers, in no particular order.
 * @example const seen = new IntSet(); seen.add(point.key);
 */
export class IntSet extends IntTable {
  constructor(keys?: Iterable<number> | null) {
    super(1);
    if (keys != null) addAll(this, checkItems(keys, "IntSet"));
  }

  add(key: number): this {
    this.claim(key);
    return this;
  }

  values(): Iteration<number> {
    return this.keys();
  }

  entries(): Iteration<[number, number]> {
    return this.iterate((cells, at) => [keyAt(cells, at), keyAt(cells, at)]);
  }

  forEach(visit: (value: number, key: number, set: this) => void, self?: unknown): void {
    for (const key of this.keys()) visit.call(self, key, key, this);
  }

  [Symbol.iterator](): Iteration<number> {
    return this.keys();
  }

  [INSPECT](): unknown {
    return new Set(this);
  }

  union(other: SetLike<number>): IntSet {
    return addAll(new IntSet(this), checked(other).keys());
  }

  intersection(other: SetLike<number>): IntSet {
    return addWhere(new IntSet(), this, true, checked(other));
  }

  difference(other: SetLike<number>): IntSet {
    return addWhere(new IntSet(), this, false, checked(other));
  }

  symmetricDifference(other: SetLike<number>): IntSet {
    return addWhere(this.difference(other), other, false, this);
  }

  isSubsetOf(other: SetLike<number>): boolean {
    return holdsForAll(this, true, checked(other));
  }

  isSupersetOf(other: SetLike<number>): boolean {
    return holdsForAll(checked(other), true, this);
  }

  isDisjointFrom(other: SetLike<number>): boolean {
    return holdsForAll(this, false, checked(other));
  }
}

function checked(other: SetLike<number>): SetLike<number> {
  return checkSet(other, "IntSet");
}
