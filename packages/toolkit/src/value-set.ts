import { checkItems, checkNoExtra } from "./checks.ts";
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
import { CONTENTS, INSPECT } from "./symbols.ts";
import { KEY_USAGE, readKey, ValueTable } from "./value-table.ts";

/**
 * A `Set` whose items are compared by content, in insertion order.
 * @example const seen = new ValueSet([[1, 2]]); seen.has([1, 2]) // true
 */
// biome-ignore lint/suspicious/noExplicitAny: `new ValueSet()` holds anything, as `[]` does
export class ValueSet<Item = any> extends ValueTable<Item, never> {
  constructor(items?: Iterable<Item> | null, ...extra: never[]) {
    super();
    checkNoExtra(extra.length, "new ValueSet(items), and add just what tells them apart");
    if (items != null) addAll(this, checkItems(items, "ValueSet"));
  }

  add(item: Item, ...extra: never[]): this {
    checkNoExtra(extra.length, KEY_USAGE);
    this.findOrInsert(item);
    return this;
  }

  values(): Iteration<Item> {
    return this.keys();
  }

  entries(): Iteration<[Item, Item]> {
    this.checkKeysUnchanged();
    return this.iterate((entries, at) => [readKey(entries, at), readKey(entries, at)]);
  }

  forEach(visit: (value: Item, key: Item, set: this) => void, thisArg?: unknown): void {
    for (const item of this.keys()) visit.call(thisArg, item, item, this);
  }

  [Symbol.iterator](): Iteration<Item> {
    return this.keys();
  }

  [CONTENTS](): Set<Item> {
    return new Set(this);
  }

  [INSPECT](): unknown {
    return new Set(this.iterate(readKey));
  }

  union(other: SetLike<Item>): ValueSet<Item> {
    return addAll(new ValueSet(this), checkSet(other, "ValueSet").keys());
  }

  intersection(other: SetLike<Item>): ValueSet<Item> {
    return addIntersection(new ValueSet(), this, byContent(other));
  }

  difference(other: SetLike<Item>): ValueSet<Item> {
    return addDifference(new ValueSet(), this, byContent(other));
  }

  symmetricDifference(other: SetLike<Item>): ValueSet<Item> {
    return addDifference(this.difference(other), other, this);
  }

  isSubsetOf(other: SetLike<Item>): boolean {
    return isSubset(this, byContent(other));
  }

  isSupersetOf(other: SetLike<Item>): boolean {
    return isSubset(checkSet(other, "ValueSet"), this);
  }

  isDisjointFrom(other: SetLike<Item>): boolean {
    return areDisjoint(checkSet(other, "ValueSet"), this);
  }
}

/** Returns a set whose `has` compares by content. A plain Set would look for the same object. */
function byContent<Item>(other: SetLike<Item>): SetLike<Item> {
  return other instanceof ValueTable ? other : new ValueSet(checkSet(other, "ValueSet").keys());
}
