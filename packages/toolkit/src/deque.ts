import { checkItems, checkNoExtra, show } from "./checks.ts";
import { BaseIterator, type Iteration, iteratorResult } from "./iterator.ts";
import { CONTENTS, INSPECT } from "./symbols.ts";

/** What a free slot holds. With `undefined`, V8 would box each float in a ring of numbers. */
const FREE = 0 as never;
const MIN_SLOTS = 16;
/** Within this share of the length from an end, a splice is faster if it moves items singly. */
const NEAR_END = 1 / 128;

/**
 * A list that is fast at both ends. With a `capacity`, adding at one end of a full one drops an
 * item at the other.
 * @example const queue = new Deque([1, 2]); queue.push(3); queue.shift() // 1
 */
// biome-ignore lint/suspicious/noExplicitAny: `new Deque()` holds anything, as `[]` does
export class Deque<Item = any> {
  /**
   * The items begin at `ringStart`, and wrap around at the array's end. Its length need not be a
   * power of two, so the array's own `splice` may change it.
   */
  private ring: Item[];
  private ringStart = 0;
  // A subclass would silently overwrite a field with a common name, such as `head` or `count`.
  private ringCount = 0;
  private readonly capacity: number;

  constructor(items?: Iterable<Item> | null, options?: { capacity?: number }) {
    this.capacity = options === undefined ? Infinity : capacityIn(options);
    this.ring = [...checkItems(items, "Deque")];
    this.ringCount = this.ring.length;
    while (this.ringCount > this.capacity) this.shift();
  }

  get length(): number {
    return this.ringCount;
  }

  size(): number {
    return this.ringCount;
  }

  isEmpty(): boolean {
    return this.ringCount === 0;
  }

  push(...items: Item[]): number {
    for (let at = 0; at < items.length; at++) {
      if (this.ringCount === this.ring.length) this.growRing();
      this.ring[this.slotOf(this.ringCount++)] = items[at]!;
      if (this.ringCount > this.capacity) this.shift();
    }
    return this.ringCount;
  }

  unshift(...items: Item[]): number {
    for (let at = items.length - 1; at >= 0; at--) {
      if (this.ringCount === this.ring.length) this.growRing();
      this.ringStart = (this.ringStart === 0 ? this.ring.length : this.ringStart) - 1;
      this.ring[this.ringStart] = items[at]!;
      this.ringCount++;
      if (this.ringCount > this.capacity) this.pop();
    }
    return this.ringCount;
  }

  pop(...extra: never[]): Item | undefined {
    checkNoExtra(
      extra.length,
      "pop() for the last item, shift() for the first, or removeOne(index)",
    );
    if (this.ringCount === 0) return undefined;
    return this.takeSlot(this.slotOf(--this.ringCount));
  }

  shift(...extra: never[]): Item | undefined {
    checkNoExtra(extra.length, "shift() for the first item, or removeOne(index)");
    if (this.ringCount === 0) return undefined;
    const item = this.takeSlot(this.ringStart);
    this.ringStart = this.slotOf(1);
    this.ringCount--;
    return item;
  }

  /** Returns the item at `index`. A negative index counts from the end. */
  get(index: number): Item | undefined {
    const fromFront = checkIndex(index) < 0 ? index + this.ringCount : index;
    return fromFront >= 0 && fromFront < this.ringCount
      ? this.ring[this.slotOf(fromFront)]
      : undefined;
  }

  peekAt(index: number): Item | undefined {
    return this.get(index);
  }

  peek(...extra: never[]): Item | undefined {
    checkNoExtra(extra.length, "peek() for the first item, or get(index)");
    return this.get(0);
  }

  peekFront(): Item | undefined {
    return this.get(0);
  }

  peekBack(): Item | undefined {
    return this.get(-1);
  }

  /** Removes and returns the item at `index`. A negative index counts from the end. */
  removeOne(index: number): Item | undefined {
    return this.remove(index)?.[0];
  }

  /** Removes and returns `count` items from `index` on, or gives `undefined` if there are none. */
  remove(index: number, count = 1): Item[] {
    const isBeforeFront = checkIndex(index) < -this.ringCount;
    const removed = isBeforeFront ? undefined : this.splice(index, count);
    // The type leaves `undefined` out, so that `const [item] = deque.remove(0)` compiles.
    return removed!;
  }

  /** Works as an array's `splice`, but returns `undefined` if it changes nothing. */
  splice(index: number, count?: number, ...items: Item[]): Item[] | undefined {
    // These are the numbers of items before the splice, within it and after it.
    const before = clamp(index <= -1 ? Math.trunc(index) + this.ringCount : index, this.ringCount);
    // biome-ignore lint/complexity/noArguments: a count of `undefined` is 0, and none is "all"
    const taken = clamp(arguments.length < 2 ? Infinity : count!, this.ringCount - before);
    const after = this.ringCount - before - taken;
    if (taken === 0 && items.length === 0) return undefined;
    if (Math.min(before, after) < this.ringCount * NEAR_END) {
      return this.spliceNearEnd(before, taken, after, items);
    }

    const wrapsAround = this.ringStart + this.ringCount > this.ring.length;
    if (wrapsAround) this.replaceRing(this.toArray());
    const removed = this.ring.splice(this.ringStart + before, taken, ...items);
    this.ringCount += items.length - taken;
    if (this.ringCount === 0) this.ringStart = 0;
    // What no longer fits is dropped from the end that is further from the splice.
    while (this.ringCount > this.capacity) {
      if (before < after) this.pop();
      else this.shift();
    }
    return removed;
  }

  clear(): void {
    this.replaceRing([]);
    this.ringCount = 0;
  }

  toArray(): Item[] {
    const { ring, ringStart: start, ringCount: count } = this;
    const front = ring.slice(start, start + count);
    return front.length < count ? front.concat(ring.slice(0, count - front.length)) : front;
  }

  toString(): string {
    return String(this.toArray());
  }

  /** Iterates from front to back. As with an array, it also visits items pushed on the way. */
  [Symbol.iterator](): Iteration<Item> {
    return new ItemIterator(this);
  }

  [CONTENTS](): Item[] {
    return this.toArray();
  }

  [INSPECT](): unknown {
    return this.toArray();
  }

  /** Lifts the items off the nearer end up to the splice, splices those and puts them back. */
  private spliceNearEnd(before: number, taken: number, after: number, items: Item[]): Item[] {
    const lifted: Item[] = [];
    if (before < after) {
      while (lifted.length < before + taken) lifted.push(this.shift()!);
      const removed = lifted.splice(before, taken, ...items);
      for (const item of lifted.reverse()) this.unshift(item);
      return removed;
    }
    while (lifted.length < taken + after) lifted.push(this.pop()!);
    const removed = lifted.reverse().splice(0, taken, ...items);
    for (const item of lifted) this.push(item);
    return removed;
  }

  private slotOf(index: number): number {
    const slot = this.ringStart + index;
    return slot < this.ring.length ? slot : slot - this.ring.length;
  }

  private takeSlot(slot: number): Item {
    const item = this.ring[slot]!;
    this.ring[slot] = FREE;
    return item;
  }

  private growRing(): void {
    const ring = new Array<Item>(Math.max(MIN_SLOTS, 2 * this.ringCount));
    for (let index = 0; index < this.ringCount; index++) {
      ring[index] = this.ring[this.slotOf(index)]!;
    }
    this.replaceRing(ring);
  }

  private replaceRing(ring: Item[]): void {
    this.ring = ring;
    this.ringStart = 0;
  }
}

class ItemIterator<Item> extends BaseIterator<Item> {
  private readonly deque: Deque<Item>;
  private index = 0;

  constructor(deque: Deque<Item>) {
    super();
    this.deque = deque;
  }

  override next(): IteratorResult<Item, undefined> {
    const index = this.index++;
    return iteratorResult(index >= this.deque.length, this.deque.get(index));
  }
}

// Two habits from arrays and Sets would fail in silence, so they throw: `queue[0]` would be
// `undefined`, and `while (queue.size > 0)` would compare a method and end at once.
for (const index of [-1, 0, 1]) {
  Object.defineProperty(Deque.prototype, index, {
    get() {
      throw new TypeError("A Deque has no [index]. Write get(index).");
    },
  });
}
Object.defineProperty(Deque.prototype.size, Symbol.toPrimitive, {
  value() {
    throw new TypeError("A Deque's size is a method. Write length.");
  },
});

function capacityIn(options: { capacity?: number }): number {
  const { capacity = Infinity, ...others } = options;
  const hasNoOthers = typeof options === "object" && Object.keys(others).length === 0;
  if (hasNoOthers && capacity >= 1) return capacity;
  throw new TypeError(
    "A Deque's one option is a capacity from 1 up: new Deque(items, { capacity: 9 }).",
  );
}

function checkIndex(index: number): number {
  if (Number.isInteger(index)) return index;
  throw new TypeError(`A Deque got ${show(index)} as an index. Give an integer.`);
}

/** Makes an integer from 0 to `max` of an argument, as an array's `splice` does. NaN gives 0. */
function clamp(value: number, max: number): number {
  return Math.max(0, Math.min(Math.trunc(value) || 0, max));
}
