import { checkItems, checkNoMore } from "./checks.ts";
import type { Iteration } from "./iterator.ts";
import { addAll, addWhere, checkSet, holdsForAll, type SetLike } from "./set-operations.ts";
import { CONTENTS, INSPECT } from "./symbols.ts";
import { ONE_KEY, readKey, ValueTable } from "./value-table.ts";

/**
 * A `Set` whose items are compared by content, in insertion order.
 * @example const seen = new ValueSet([[1, 2]]); seen.has([1, 2]) // true
 */
// biome-ignore lint/suspicious/noExplicitAny: `new ValueSet()` gives back whatever is put in, as `[]` does
export class ValueSet<Item = any> extends ValueTable<Item, never> {
  constructor(items?: Iterable<Item> | null, ...rest: never[]) {
    super();
    checkNoMore(rest.length, "new ValueSet(items), and add just what tells them apart");
    if (items != null) addAll(this, checkItems(items, "ValueSet"));
  }

  add(item: Item, ...rest: never[]): this {
    checkNoMore(rest.length, ONE_KEY);
    this.claim(item);
    return this;
  }

  values(): Iteration<Item> {
    return this.keys();
  }

  entries(): Iteration<[Item, Item]> {
    this.checkKeys();
    return this.iterate((entries, at) => [readKey(entries, at), readKey(entries, at)]);
  }

  forEach(visit: (value: Item, key: Item, set: this) => void, self?: unknown): void {
    for (const item of this.keys()) visit.call(self, item, item, this);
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
    return addWhere(new ValueSet(), this, true, byContent(other));
  }

  difference(other: SetLike<Item>): ValueSet<Item> {
    return addWhere(new ValueSet(), this, false, byContent(other));
  }

  symmetricDifference(other: SetLike<Item>): ValueSet<Item> {
    return addWhere(this.difference(other), other, false, this);
  }

  isSubsetOf(other: SetLike<Item>): boolean {
    return holdsForAll(this, true, byContent(other));
  }

  isSupersetOf(other: SetLike<Item>): boolean {
    return holdsForAll(checkSet(other, "ValueSet"), true, this);
  }

  isDisjointFrom(other: SetLike<Item>): boolean {
    return holdsForAll(checkSet(other, "ValueSet"), false, this);
  }
}

/** A plain Set would look for the very object. */
function byContent<Item>(other: SetLike<Item>): SetLike<Item> {
  return other instanceof ValueTable ? other : new ValueSet(checkSet(other, "ValueSet").keys());
}
