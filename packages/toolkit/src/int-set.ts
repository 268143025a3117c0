import { checkItems } from "./checks.ts";
import { keyAt } from "./int-slots.ts";
import { IntTable } from "./int-table.ts";
import type { Iteration } from "./iterator.ts";
import {
  addAll,
  addDifference,
  addIntersection,
  areDisjoint,
  checkSet,
  isSubset,
  type SetLike,
} from "./set-operations.ts";
import { INSPECT } from "./symbols.ts";

/** A slot holds just a key. */
const CELLS_PER_SLOT = 1;

/**
 * A `Set<number>` for safe integers, in no particular order.
 * @example const seen = new IntSet(); seen.add(point.key);
 */
export class IntSet extends IntTable {
  constructor(keys?: Iterable<number> | null) {
    super(CELLS_PER_SLOT);
    if (keys != null) addAll(this, checkItems(keys, "IntSet"));
  }

  add(key: number): this {
    this.findOrInsert(key);
    return this;
  }

  values(): Iteration<number> {
    return this.keys();
  }

  entries(): Iteration<[number, number]> {
    return this.iterate((cells, at) => [keyAt(cells, at), keyAt(cells, at)]);
  }

  forEach(visit: (value: number, key: number, set: this) => void, thisArg?: unknown): void {
    for (const key of this.keys()) visit.call(thisArg, key, key, this);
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
    return addIntersection(new IntSet(), this, checked(other));
  }

  difference(other: SetLike<number>): IntSet {
    return addDifference(new IntSet(), this, checked(other));
  }

  symmetricDifference(other: SetLike<number>): IntSet {
    return addDifference(this.difference(other), other, this);
  }

  isSubsetOf(other: SetLike<number>): boolean {
    return isSubset(this, checked(other));
  }

  isSupersetOf(other: SetLike<number>): boolean {
    return isSubset(checked(other), this);
  }

  isDisjointFrom(other: SetLike<number>): boolean {
    return areDisjoint(this, checked(other));
  }
}

function checked(other: SetLike<number>): SetLike<number> {
  return checkSet(other, "IntSet");
}
