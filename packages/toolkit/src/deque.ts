import Denque from "denque";
import { CONTENTS, INSPECT } from "./symbols.ts";
import { warnOnce } from "./warn.ts";

/**
 * A list that is fast at both ends. With a `capacity`, adding at one end of a full one drops an item at the other.
 * @example const queue = new Deque([1, 2]); queue.push(3); queue.shift() // 1
 */
// biome-ignore lint/suspicious/noExplicitAny: programs rely on `new Deque()` giving back whatever they put in
export class Deque<Item = any> extends Denque<Item> {
  constructor(items?: Iterable<Item> | null, options: { capacity?: number } = {}) {
    const isList = typeof items?.[Symbol.iterator] === "function";
    if (!isList && items != null)
      warnOnce("A Deque starts empty unless it is given a list. Write new Deque([item]), or new Deque().");
    super(isList ? [...items] : [], options);
  }

  override push(...items: Item[]): number {
    if (items.length === 1) return super.push(items[0]!);
    for (const item of items) super.push(item);
    return super.size();
  }

  override unshift(...items: Item[]): number {
    for (let at = items.length - 1; at >= 0; at--) super.unshift(items[at]!);
    return super.size();
  }

  /** Removes and returns the item at `index`. A negative index counts from the end. */
  override removeOne(index: number): Item | undefined {
    return index < -this.length ? undefined : super.removeOne(index < 0 ? index + this.length : index);
  }

  /** Removes and returns `count` items from `index` on. Returns `undefined` if there is nothing to remove. */
  override remove(index: number, count = 1): Item[] {
    const isInside = Number.isInteger(index) && index >= -this.length;
    // A subclass may have given `splice` another meaning.
    return (isInside ? Deque.prototype.splice.call(this, index, count) : undefined)!;
  }

  /** Works as an array's `splice`, but returns `undefined` if there is nothing to remove or to add. */
  override splice(index: number, count: number, ...items: Item[]): Item[] | undefined {
    if (count === undefined)
      warnOnce("Without a count, a Deque's splice removes one item, unlike an array's. Give the count.");
    const { length } = this;
    const whole = Math.trunc(index) || 0;
    const before = clamp(whole < 0 ? whole + length : whole, length);
    const taken = clamp(Math.trunc(count ?? 1) || 0, length - before);
    const after = length - before - taken;
    if (taken === 0 && items.length === 0) return undefined;

    // The items on the shorter side are lifted off, and then put back.
    if (before < after) {
      const lifted = Array.from({ length: before + taken }, () => super.shift()!);
      for (const item of [...lifted.slice(0, before), ...items].reverse()) super.unshift(item);
      return lifted.slice(before);
    }
    const lifted = Array.from({ length: taken + after }, () => super.pop()!).reverse();
    for (const item of [...items, ...lifted.slice(taken)]) super.push(item);
    return lifted.slice(0, taken);
  }

  override size(): number {
    return super.size();
  }

  override toString(): string {
    return String(this.toArray());
  }

  /** Iterates from front to back. As with an array, items that are pushed meanwhile are visited too. */
  *[Symbol.iterator](): Iterator<Item> {
    for (let at = 0; at < this.length; at++) yield super.peekAt(at)!;
  }

  [CONTENTS](): Item[] {
    return this.toArray();
  }

  [INSPECT](): unknown {
    return this.toArray();
  }
}

// Without these, `queue[0]` would be `undefined`, and `while (queue.size > 0)` would end at once.
Object.defineProperty(Deque.prototype, 0, {
  get: makeThrower("A Deque has no [index]. Write get(index), or peekFront()."),
});
Object.defineProperty(Deque.prototype.size, Symbol.toPrimitive, {
  value: makeThrower("A Deque's size is a method. Write length."),
});

function makeThrower(message: string): () => never {
  return () => {
    throw new TypeError(message);
  };
}

function clamp(value: number, max: number): number {
  return Math.max(0, Math.min(value, max));
}
