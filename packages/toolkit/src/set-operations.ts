/** The steps from which `IntSet` and `ValueSet` build their unions, intersections and the like. */

export interface SetLike<Item> {
  has(item: Item): boolean;
  keys(): Iterable<Item>;
}

interface Growing<Item> {
  add(item: Item): unknown;
}

export function addAll<Item, Result extends Growing<Item>>(
  result: Result,
  items: Iterable<Item>,
): Result {
  for (const item of items) result.add(item);
  return result;
}

/** Adds those items of `set` that are in `other`, or those that are not. */
export function addWhere<Item, Result extends Growing<Item>>(
  result: Result,
  set: SetLike<Item>,
  isInOther: boolean,
  other: SetLike<Item>,
): Result {
  for (const item of set.keys()) if (other.has(item) === isInOther) result.add(item);
  return result;
}

/** Whether every item of `set` is in `other`, or whether none is. */
export function holdsForAll<Item>(
  set: SetLike<Item>,
  isInOther: boolean,
  other: SetLike<Item>,
): boolean {
  for (const item of set.keys()) if (other.has(item) !== isInOther) return false;
  return true;
}

/** An array has `keys` too, but they are its indexes. */
export function checkSet<Item>(other: SetLike<Item>, container: string): SetLike<Item> {
  if (typeof other?.has === "function" && typeof other.keys === "function") return other;
  throw new TypeError(`A set is combined with another set. Write new ${container}(list).`);
}
