/** The steps from which `IntSet` and `ValueSet` build their unions, intersections and the like. */

export interface SetLike<Item> {
  has(item: Item): boolean;
  keys(): Iterable<Item>;
}

interface Addable<Item> {
  add(item: Item): unknown;
}

export function addAll<Item, Result extends Addable<Item>>(
  result: Result,
  items: Iterable<Item>,
): Result {
  for (const item of items) result.add(item);
  return result;
}

/** Adds to `result` the items of `set` that are also in `other`. */
export function addIntersection<Item, Result extends Addable<Item>>(
  result: Result,
  set: SetLike<Item>,
  other: SetLike<Item>,
): Result {
  for (const item of set.keys()) {
    if (other.has(item)) result.add(item);
  }
  return result;
}

/** Adds to `result` the items of `set` that are not in `other`. */
export function addDifference<Item, Result extends Addable<Item>>(
  result: Result,
  set: SetLike<Item>,
  other: SetLike<Item>,
): Result {
  for (const item of set.keys()) {
    if (!other.has(item)) result.add(item);
  }
  return result;
}

export function isSubset<Item>(set: SetLike<Item>, other: SetLike<Item>): boolean {
  for (const item of set.keys()) {
    if (!other.has(item)) return false;
  }
  return true;
}

export function areDisjoint<Item>(set: SetLike<Item>, other: SetLike<Item>): boolean {
  for (const item of set.keys()) {
    if (other.has(item)) return false;
  }
  return true;
}

/** Refuses what is no set. An array has `keys` too, but they are its indexes. */
export function checkSet<Item>(other: SetLike<Item>, container: string): SetLike<Item> {
  if (typeof other?.has === "function" && typeof other.keys === "function") return other;
  throw new TypeError(`A set is combined with another set. Write new ${container}(list).`);
}
