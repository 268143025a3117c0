import FlatQueue, { type TypedArrayConstructor } from "flatqueue";
import { CONTENTS, INSPECT } from "./symbols.ts";
import { warnOnce } from "./warn.ts";

/**
 * A priority queue that gives the item with the lowest priority first.
 * @example const heap = new Heap<string>(); heap.push("soon", 2); heap.pop() // "soon"
 */
export class Heap<Item = number> extends FlatQueue<Item> {
  /** With a `capacity`, the heap holds at most that many items, in typed arrays for as long as the values fit them. */
  constructor(capacity = Infinity, ValuesArray?: TypedArrayConstructor, IdsArray?: TypedArrayConstructor) {
    if (Object(capacity) === capacity || !(capacity >= 0)) {
      throw new TypeError(
        "A Heap takes neither a comparator nor items. Write new Heap(), and then heap.push(item, priority). The lowest comes first.",
      );
    }
    super(Math.ceil(capacity), ValuesArray, IdsArray);
  }

  /** Adds an item. A number that is pushed without a priority is its own priority. */
  override push(item: Item, priority?: number): void;
  override push(item: Item, ...rest: unknown[]): void {
    const priority = (rest.length === 0 && typeof item === "number" ? item : rest[0]) as number;
    if (rest.length > 1 || !isValidPriority(priority, item))
      warnOnce("A Heap's order may be wrong. Write heap.push(item, priority), with one item and a number.");
    if (this.capacity !== Infinity && this.length < this.capacity) {
      this.ids = widenFor(this.ids, this.length, item);
      this.values = widenFor(this.values, this.length, priority);
    }
    super.push(item, priority);
  }

  [CONTENTS](): Set<[item: Item, priority: number]> {
    return new Set(Array.from({ length: this.length }, (_, at) => [this.ids[at]!, this.values[at]!]));
  }

  [INSPECT](): unknown {
    return [...this[CONTENTS]()].sort(([, one], [, other]) => (one < other ? -1 : 1));
  }
}

// `while (heap.size > 0)` would end at once without this. It stays out of the type, so that a subclass may have its own.
Object.defineProperty(Heap.prototype, "size", {
  get(this: Heap): number {
    return this.length;
  },
  set(this: Heap, value: unknown): void {
    Object.defineProperty(this, "size", { value, writable: true, enumerable: true });
  },
});

/** Checks a priority. Digits in a string sort wrongly, and a word after a number suggests swapped arguments. */
function isValidPriority(priority: unknown, item: unknown): boolean {
  if (typeof priority === "string") return Number.isNaN(Number(priority)) && typeof item !== "number";
  return typeof priority === "bigint" || (typeof priority === "number" && !Number.isNaN(priority));
}

/** Returns `cells`, or a plain copy if it is a typed array that would alter `value`. The cell at `free` is scratch space. */
function widenFor<Value>(cells: Value[], free: number, value: Value): Value[] {
  if (Array.isArray(cells)) return cells;
  const typed: Value[] = cells;
  if (typeof value === "number") typed[free] = value;
  return typed[free] === value ? typed : Array.from(typed);
}
