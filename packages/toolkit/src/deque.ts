import Denque from "denque";
import { checkItems, checkNoMore, show } from "./checks.ts";
import { CONTENTS, INSPECT } from "./symbols.ts";

/**
 * A list that is fast at both ends. With a `capacity`, adding at one end of a full one drops an item at the other.
 * @example const queue = new Deque([1, 2]); queue.push(3); queue.shift() // 1
 */
// biome-ignore lint/suspicious/noExplicitAny: `new Deque()` gives back whatever is put in, as `[]` does
export class Deque<Item = any> extends Denque<Item> {
  constructor(items?: Iterable<Item> | null, options: { capacity?: number } = {}) {
    const { capacity = Infinity, ...others } = options;
    if (typeof options !== "object" || Object.keys(others).length > 0 || !(capacity >= 1))
      throw new TypeError("A Deque's one option is a capacity from 1 up: new Deque(items, { capacity: 9 }).");
    super([...checkItems(items, "Deque")].slice(-capacity), options);
  }

  override push(...items: Item[]): number {
    if (items.length === 1) return super.push(items[0]!);
    for (const item of items) super.push(item);
    return this.length;
  }

  override unshift(...items: Item[]): number {
    for (let at = items.length - 1; at >= 0; at--) super.unshift(items[at]!);
    return this.length;
  }

  override pop(...rest: never[]): Item | undefined {
    checkNoMore(rest, "pop() for the last item, shift() for the first, or removeOne(index)");
    return super.pop();
  }

  override shift(...rest: never[]): Item | undefined {
    checkNoMore(rest, "shift() for the first item, or removeOne(index)");
    return super.shift();
  }

  override peekAt(index: number): Item | undefined {
    return super.peekAt(checkIndex(index));
  }

  /** Removes and returns the item at `index`. A negative index counts from the end. */
  override removeOne(index: number): Item | undefined {
    const fromFront = checkIndex(index) < 0 ? index + this.length : index;
    return fromFront < 0 ? undefined : super.removeOne(fromFront);
  }

  /** Removes and returns `count` items from `index` on. Returns `undefined` if there is nothing to remove. */
  override remove(index: number, count = 1): Item[] {
    return (checkIndex(index) < -this.length ? undefined : this.splice(index, count))!;
  }

  /** Works as an array's `splice`, but returns `undefined` if there is nothing to remove or to add. */
  override splice(index: number, ...rest: [count?: number, ...items: Item[]]): Item[] | undefined {
    const [count = rest.length === 0 ? Infinity : 0, ...items] = rest;
    const before = clamp(index <= -1 ? Math.trunc(index) + this.length : index, this.length);
    const taken = clamp(count, this.length - before);
    const after = this.length - before - taken;
    if (taken === 0 && items.length === 0) return undefined;

    // The items on the shorter side are lifted off, and then put back.
    if (before < after) {
      const lifted = Array.from({ length: before + taken }, () => this.shift()!);
      for (const item of [...lifted.slice(0, before), ...items].reverse()) this.unshift(item);
      return lifted.slice(before);
    }
    const lifted = Array.from({ length: taken + after }, () => this.pop()!).reverse();
    for (const item of [...items, ...lifted.slice(taken)]) this.push(item);
    return lifted.slice(0, taken);
  }

  override toString(): string {
    return String(this.toArray());
  }

  /** Iterates from front to back. As with an array, items that are pushed meanwhile are visited too. */
  *[Symbol.iterator](): Iterator<Item> {
    for (let at = 0; at < this.length; at++) yield this.peekAt(at)!;
  }

  [CONTENTS](): Item[] {
    return this.toArray();
  }

  [INSPECT](): unknown {
    return this.toArray();
  }
}

// Without these, `queue[0]` would be `undefined`, and `while (queue.size > 0)` would end at once.
for (const index of [-1, 0, 1])
  Object.defineProperty(Deque.prototype, index, {
    get: () => refuse("A Deque has no [index]. Write get(index)."),
  });
Object.defineProperty(Deque.prototype.size, Symbol.toPrimitive, {
  value: () => refuse("A Deque's size is a method. Write length."),
});

function checkIndex(index: number): number {
  return Number.isInteger(index) ? index : refuse(`A Deque got ${show(index)} as an index. Give an integer.`);
}

function refuse(message: string): never {
  throw new TypeError(message);
}

function clamp(value: number, max: number): number {
  return Math.max(0, Math.min(Math.trunc(value) || 0, max));
}
