import FlatQueue from "flatqueue";
import { show } from "./checks.ts";
import { CONTENTS, INSPECT } from "./symbols.ts";

/**
 * A priority queue that gives the item with the lowest priority first. The heap itself is
 * flatqueue's, which calls the items `ids` and their priorities `values`.
 * @example const heap = new Heap<string>(); heap.push("soon", 2); heap.pop() // "soon"
 */
export class Heap<Item = number> extends FlatQueue<Item> {
  /** With a `capacity`, a push that would pass it throws. */
  constructor(capacity = Infinity, ...extra: never[]) {
    if (typeof capacity !== "number" || !(capacity >= 0) || extra.length > 0) {
      throw new TypeError(
        "A Heap takes no comparator or items. Write new Heap(), and push(item, priority).",
      );
    }
    // Given a capacity, flatqueue would keep the items in a typed array, which alters most of them.
    super();
    this.capacity = Math.ceil(capacity);
  }

  /** The same as `length`. Without it, `while (heap.size > 0)` would end at once. */
  get size(): number {
    return this.length;
  }

  /** Adds an item. A number that is pushed without a priority is its own priority. */
  override push(item: Item, priority?: number): void;
  override push(item: Item, ...rest: unknown[]): void {
    if (rest.length > 1) {
      throw new TypeError("A Heap takes one item at a time. Write push(item, priority).");
    }
    const priority = rest.length === 0 ? item : rest[0];
    const canBeOrdered =
      typeof priority === "number" ? !Number.isNaN(priority) : typeof priority === "bigint";
    if (!canBeOrdered) {
      throw new TypeError(`A priority is ${show(priority)}. Write push(item, number).`);
    }
    super.push(item, priority as number);
  }

  /** Yields the items in the order in which `pop` would, and leaves the heap as it is. */
  *[Symbol.iterator](): Generator<Item, undefined> {
    const copy = new FlatQueue<Item>();
    copy.ids = this.ids.slice(0, this.length);
    copy.values = this.values.slice(0, this.length);
    copy.length = this.length;
    while (copy.length > 0) yield copy.pop()!;
  }

  [CONTENTS](): Set<[item: Item, priority: number]> {
    const entries = new Set<[Item, number]>();
    for (let at = 0; at < this.length; at++) entries.add([this.ids[at]!, this.values[at]!]);
    return entries;
  }

  [INSPECT](): unknown {
    return [...this[CONTENTS]()].sort(([, one], [, other]) => (one < other ? -1 : 1));
  }
}
