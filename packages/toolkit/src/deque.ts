import { checkItems, checkNoMore, show } from "./checks.ts";
import { BaseIterator, type Iteration, resultOf } from "./iterator.ts";
import { CONTENTS, INSPECT } from "./symbols.ts";

/** A free slot holds a number, so that V8 can keep a ring of numbers flat. */
const FREE = 0 as never;
const MIN_SLOTS = 16;
/** Within this share of the length from an end, moving items singly beats moving all the others at once. */
const NEAR_END = 1 / 128;

/**
 * A list that is fast at both ends. With a `capacity`, adding at one end of a full one drops an item at the other.
 * @example const queue = new Deque([1, 2]); queue.push(3); queue.shift() // 1
 */
// biome-ignore lint/suspicious/noExplicitAny: `new Deque()` gives back whatever is put in, as `[]` does
export class Deque<Item = any> {
  /** A ring of any length, so that an array's own `splice` can change it. */
  private ring: Item[];
  private head = 0;
  private count = 0;
  private readonly capacity: number;

  constructor(items?: Iterable<Item> | null, options?: { capacity?: number }) {
    this.capacity = options === undefined ? Infinity : capacityIn(options);
    this.ring = [...checkItems(items, "Deque")];
    this.count = this.ring.length;
    while (this.count > this.capacity) this.shift();
  }

  get length(): number {
    return this.count;
  }

  size(): number {
    return this.count;
  }

  isEmpty(): boolean {
    return this.count === 0;
  }

  push(...items: Item[]): number {
    for (let at = 0; at < items.length; at++) {
      if (this.count === this.ring.length) this.grow();
      this.ring[this.slotOf(this.count++)] = items[at]!;
      if (this.count > this.capacity) this.shift();
    }
    return this.count;
  }

  unshift(...items: Item[]): number {
    for (let at = items.length - 1; at >= 0; at--) {
      if (this.count === this.ring.length) this.grow();
      this.head = (this.head === 0 ? this.ring.length : this.head) - 1;
      this.ring[this.head] = items[at]!;
      if (++this.count > this.capacity) this.pop();
    }
    return this.count;
  }

  pop(...rest: never[]): Item | undefined {
    checkNoMore(rest.length, "pop() for the last item, shift() for the first, or removeOne(index)");
    return this.count === 0 ? undefined : this.take(this.slotOf(--this.count));
  }

  shift(...rest: never[]): Item | undefined {
    checkNoMore(rest.length, "shift() for the first item, or removeOne(index)");
    if (this.count === 0) return undefined;
    const item = this.take(this.head);
    this.head = this.slotOf(1);
    this.count--;
    return item;
  }

  /** Returns the item at `index`. A negative index counts from the end. */
  get(index: number): Item | undefined {
    const fromFront = checkIndex(index) < 0 ? index + this.count : index;
    return fromFront >= 0 && fromFront < this.count ? this.ring[this.slotOf(fromFront)] : undefined;
  }

  peekAt(index: number): Item | undefined {
    return this.get(index);
  }

  peek(...rest: never[]): Item | undefined {
    checkNoMore(rest.length, "peek() for the first item, or get(index)");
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

  /** Removes and returns `count` items from `index` on. Returns `undefined` if there is nothing to remove. */
  remove(index: number, count = 1): Item[] {
    return (checkIndex(index) < -this.count ? undefined : this.splice(index, count))!;
  }

  /** Works as an array's `splice`, but returns `undefined` if there is nothing to remove or to add. */
  splice(index: number, count?: number, ...items: Item[]): Item[] | undefined {
    const before = clamp(index <= -1 ? Math.trunc(index) + this.count : index, this.count);
    // biome-ignore lint/complexity/noArguments: as for an array, a count of `undefined` differs from none
    const taken = clamp(arguments.length < 2 ? Infinity : count!, this.count - before);
    if (taken === 0 && items.length === 0) return undefined;
    const after = this.count - before - taken;
    if (Math.min(before, after) < this.count * NEAR_END)
      return this.spliceNearEnd(before, taken, after, items);
    if (this.head + this.count > this.ring.length) this.moveTo(this.toArray());
    const removed = this.ring.splice(this.head + before, taken, ...items);
    this.count += items.length - taken;
    if (this.count === 0) this.head = 0;
    while (this.count > this.capacity) {
      if (before < after) this.pop();
      else this.shift();
    }
    return removed;
  }

  clear(): void {
    this.moveTo([]);
    this.count = 0;
  }

  toArray(): Item[] {
    const { ring, head, count } = this;
    const front = ring.slice(head, head + count);
    return front.length < count ? front.concat(ring.slice(0, count - front.length)) : front;
  }

  toString(): string {
    return String(this.toArray());
  }

  /** Iterates from front to back. As with an array, items that are pushed meanwhile are visited too. */
  [Symbol.iterator](): Iteration<Item> {
    return new ItemIterator(this);
  }

  [CONTENTS](): Item[] {
    return this.toArray();
  }

  [INSPECT](): unknown {
    return this.toArray();
  }

  /** Lifts off the few items on the shorter side, and puts them back. */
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
    const slot = this.head + index;
    return slot < this.ring.length ? slot : slot - this.ring.length;
  }

  private take(slot: number): Item {
    const item = this.ring[slot]!;
    this.ring[slot] = FREE;
    return item;
  }

  private grow(): void {
    const ring = new Array<Item>(Math.max(MIN_SLOTS, 2 * this.count));
    for (let index = 0; index < this.count; index++) ring[index] = this.ring[this.slotOf(index)]!;
    this.moveTo(ring);
  }

  private moveTo(ring: Item[]): void {
    this.ring = ring;
    this.head = 0;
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
    return resultOf(index >= this.deque.length, this.deque.get(index));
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

function capacityIn(options: { capacity?: number }): number {
  const { capacity = Infinity, ...others } = options;
  if (typeof options === "object" && Object.keys(others).length === 0 && capacity >= 1)
    return capacity;
  return refuse("A Deque's one option is a capacity from 1 up: new Deque(items, { capacity: 9 }).");
}

function checkIndex(index: number): number {
  return Number.isInteger(index)
    ? index
    : refuse(`A Deque got ${show(index)} as an index. Give an integer.`);
}

function refuse(message: string): never {
  throw new TypeError(message);
}

function clamp(value: number, max: number): number {
  return Math.max(0, Math.min(Math.trunc(value) || 0, max));
}
