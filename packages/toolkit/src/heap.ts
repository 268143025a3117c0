import FlatQueue from "flatqueue";
import { show } from "./checks.ts";
import { CONTENTS, INSPECT } from "./symbols.ts";

/**
 * A priority queue that gives the item with the lowest priority first.
 * @example const heap = new Heap<string>(); heap.push("soon", 2); heap.pop() // "soon"
 */
export class Heap<Item = number> extends FlatQueue<Item> {
  /** With a `capacity`, a push that would pass it throws. */
  constructor(capacity = Infinity, ...rest: never[]) {
    if (typeof capacity !== "number" || !(capacity >= 0) || rest.length > 0)
      throw new TypeError(
        "A Heap takes no comparator or items. Write new Heap(), and push(item, priority).",
      );
    // Given a capacity, flatqueue would keep the items in a typed array, which alters most of them.
    super();
    this.capacity = Math.ceil(capacity);
  }

  /** `while (heap.size > 0)` would end at once without this. */
  get size(): number {
    return this.length;
  }

  /** Adds an item. A number that is pushed without a priority is its own priority. */
  override push(item: Item, priority?: number): void;
  override push(item: Item, ...rest: unknown[]): void {
    const priority = rest.length === 0 ? item : rest[0];
    const isNumber =
      typeof priority === "number" ? !Number.isNaN(priority) : typeof priority === "bigint";
    if (rest.length > 1)
      throw new TypeError("A Heap takes one item at a time. Write push(item, priority).");
    if (!isNumber)
      throw new TypeError(`A priority is ${show(priority)}. Write push(item, number).`);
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
    return new Set(
      Array.from({ length: this.length }, (_, at) => [this.ids[at]!, this.values[at]!]),
    );
  }

  [INSPECT](): unknown {
    return [...this[CONTENTS]()].sort(([, one], [, other]) => (one < other ? -1 : 1));
  }
}
