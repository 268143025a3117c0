/** The table under `ValueMap` and `ValueSet`: entries in insertion order, found by the numbers that a `StateTable` gives. */

import { BaseIterator, type Iteration, resultOf } from "./iterator.ts";
import { StateTable } from "./states/state-table.ts";
import { ABSENT } from "./states/word-table.ts";

/** The entries are packed once the deleted ones outnumber the others by this many. */
const SPARE_ENTRIES = 32;
/** A `StateTable` forgets nothing, so a new one is made once it knows this many keys for each entry. */
const MAX_KEYS_PER_ENTRY = 1024;
/** A key that is changed and added again is nearly always among the first, so an iteration checks just this many. */
const CHECKED_KEYS = 2;

/** The entries, oldest first. An iterator that is left behind by a packing finds its place through `packed`. */
class Entries<Key, Value> {
  readonly keys: Key[] = [];
  readonly values: Value[] = [];
  /** Each key's number, or `ABSENT` once it is deleted. */
  readonly numbers: number[] = [];
  /** All entries before this position are deleted. */
  first = 0;
  packed: Entries<Key, Value> | undefined;
}

type Read<Key, Value, Item> = (key: Key, value: Value) => Item;

export abstract class ValueTable<Key, Value> {
  protected stored = new Entries<Key, Value>();
  private numbering = new Numbering<Key>();
  private count = 0;

  get size(): number {
    return this.count;
  }

  has(key: Key): boolean {
    return this.find(key) !== ABSENT;
  }

  delete(key: Key): boolean {
    const position = this.find(key);
    if (position === ABSENT) return false;
    const { stored } = this;
    const { numbers } = stored;
    this.numbering.positions[numbers[position]!] = ABSENT;
    numbers[position] = ABSENT;
    while (stored.first < numbers.length && numbers[stored.first] === ABSENT) stored.first++;
    if (numbers.length > 2 * --this.count + SPARE_ENTRIES) this.pack();
    return true;
  }

  clear(): void {
    this.stored.numbers.fill(ABSENT);
    this.numbering = new Numbering();
    this.count = 0;
    this.pack();
  }

  /** Yields the keys. As with a Map, keys may be added and deleted during the iteration. */
  keys(): Iteration<Key> {
    return this.iterate(readKey);
  }

  protected iterate<Item>(read: Read<Key, Value, Item>): Iteration<Item> {
    if (read !== readValue && !this.areKeysIntact(CHECKED_KEYS))
      throw new TypeError(
        "A key was changed after it was added. Add a copy, such as [...key] or { ...key }.",
      );
    return new EntryIterator(this.stored, read);
  }

  /** Returns the position of a key's entry, or `ABSENT`. */
  protected find(key: Key): number {
    const { numbering } = this;
    const number = numbering.numberOf(key, ABSENT);
    return number === ABSENT ? ABSENT : numbering.positions[number]!;
  }

  /** Returns the position of a key's entry. A new key is added first, with `value`. */
  protected claim(key: Key, value: Value): number {
    const { positions } = this.numbering;
    const number = this.numbering.numberOf(key, positions.length);
    if (number < positions.length && positions[number] !== ABSENT) return positions[number]!;
    this.count++;
    return this.append(key, value, number);
  }

  private append(key: Key, value: Value, number: number): number {
    const { keys, values, numbers } = this.stored;
    const position = keys.length;
    keys.push(key);
    values.push(value);
    numbers.push(number);
    this.numbering.positions[number] = position;
    return position;
  }

  private pack(): void {
    const old = this.stored;
    const isBloated = this.numbering.positions.length > MAX_KEYS_PER_ENTRY * (this.count + 1);
    const renumbers = isBloated && this.areKeysIntact(this.count);
    if (renumbers) this.numbering = new Numbering();
    this.stored = new Entries();
    old.packed = this.stored;
    old.numbers.forEach((number, at) => {
      if (number === ABSENT) return;
      const key = old.keys[at]!;
      const { numbering } = this;
      this.append(
        key,
        old.values[at]!,
        renumbers ? numbering.numberOf(key, numbering.positions.length) : number,
      );
    });
  }

  /** Whether the first so many keys still have the content with which they were added. */
  private areKeysIntact(count: number): boolean {
    const { keys, numbers, first } = this.stored;
    for (let at = first, left = count; at < keys.length && left > 0; at++) {
      if (numbers[at] === ABSENT) continue;
      if (this.find(keys[at]!) !== at) return false;
      left--;
    }
    return true;
  }
}

class Numbering<Key> {
  /** The position of each key's entry, by the key's number. */
  readonly positions: number[] = [];
  /** The table is hidden for the same reason as a `StateIndex`'s. */
  readonly #table = new StateTable<Key>();

  numberOf(key: Key, fresh: number): number {
    return this.#table.getOrInsert(key, fresh);
  }
}

class EntryIterator<Key, Value, Item> extends BaseIterator<Item> {
  private entries: Entries<Key, Value>;
  private position: number;
  private readonly read: Read<Key, Value, Item>;

  constructor(entries: Entries<Key, Value>, read: Read<Key, Value, Item>) {
    super();
    this.entries = entries;
    this.position = entries.first;
    this.read = read;
  }

  override next(): IteratorResult<Item, undefined> {
    while (this.entries.packed) this.moveTo(this.entries.packed);
    const { keys, values, numbers } = this.entries;
    let at = this.position;
    while (at < numbers.length && numbers[at] === ABSENT) at++;
    const done = at >= numbers.length;
    this.position = done ? at : at + 1;
    return resultOf(done, done ? undefined : this.read(keys[at]!, values[at]!));
  }

  private moveTo(packed: Entries<Key, Value>): void {
    this.position = this.entries.numbers.slice(0, this.position).filter((number) => number !== ABSENT).length;
    this.entries = packed;
  }
}

function readKey<Key>(key: Key): Key {
  return key;
}

export function readValue<Value>(_: unknown, value: Value): Value {
  return value;
}

export function readEntry<Key, Value>(key: Key, value: Value): [Key, Value] {
  return [key, value];
}
