/** The table under `ValueMap` and `ValueSet`: entries in insertion order, found by the numbers that a `StateTable` gives. */

import { checkNoMore } from "./checks.ts";
import { BaseIterator, type Iteration, resultOf } from "./iterator.ts";
import { StateTable } from "./states/state-table.ts";
import { ABSENT } from "./states/word-table.ts";

/** The entries are packed once the deleted ones outnumber the others by this many. */
const SPARE_ENTRIES = 32;
/** A `StateTable` forgets nothing, so a new one is made once it knows this many keys for each entry, and some to spare. */
const MAX_KEYS_PER_ENTRY = 4;
const SPARE_KEYS = 65_536;
export const ONE_KEY = "the key as one value, such as [x, y]";
const DELETED: unique symbol = /* @__PURE__ */ Symbol("deleted");

/** The entries, oldest first. An iterator that is left behind by a packing finds its place through `packed`. */
class Entries<Key, Value> {
  /** A deleted entry has `DELETED` as its key. */
  readonly keys: (Key | typeof DELETED)[] = [];
  /** A set has no values. */
  readonly values: Value[] = [];
  /** All entries before this position are deleted. */
  first = 0;
  packed: Entries<Key, Value> | undefined = undefined;
}

/** Leads from a key's number to its entry's position and back. Until a key is deleted, the two are the same. */
interface Places {
  readonly positions: number[];
  numbers: number[];
}

type Read<Key, Value, Item> = (entries: Entries<Key, Value>, at: number) => Item;

export abstract class ValueTable<Key, Value> {
  protected stored = new Entries<Key, Value>();
  private count = 0;
  private places: Places | undefined = undefined;
  /** The table is hidden for the same reason as a `StateIndex`'s. */
  #numbers = new StateTable<Key>();

  get size(): number {
    return this.count;
  }

  has(key: Key, ...rest: never[]): boolean {
    checkNoMore(rest.length, ONE_KEY);
    return this.find(key) !== ABSENT;
  }

  delete(key: Key, ...rest: never[]): boolean {
    checkNoMore(rest.length, ONE_KEY);
    const number = this.#numbers.getOrInsert(key, ABSENT);
    const position = this.positionOf(number);
    if (position === ABSENT) return false;
    const { stored } = this;
    const { keys } = stored;
    this.places ??= { positions: keys.map((_, at) => at), numbers: keys.map((_, at) => at) };
    this.places.positions[number] = ABSENT;
    keys[position] = DELETED;
    while (stored.first < keys.length && keys[stored.first] === DELETED) stored.first++;
    if (keys.length > 2 * --this.count + SPARE_ENTRIES) this.pack(this.places);
    return true;
  }

  clear(): void {
    this.stored.keys.fill(DELETED);
    this.startAfresh();
  }

  /** Yields the keys. As with a Map, keys may be added and deleted during the iteration. */
  keys(): Iteration<Key> {
    this.checkKeys();
    return this.iterate(readKey);
  }

  protected iterate<Item>(read: Read<Key, Value, Item>): Iteration<Item> {
    return new EntryIterator(this.stored, read);
  }

  /** A key that is changed and added again nearly always shows at an end, so only two keys at each are checked. */
  protected checkKeys(): void {
    const { keys, first } = this.stored;
    if ([first, first + 1, keys.length - 2, keys.length - 1].every((at) => this.isIntact(at)))
      return;
    throw new TypeError(
      "A key was changed after it was added. Add a copy, such as [...key] or { ...key }.",
    );
  }

  /** Returns the position of a key's entry, or `ABSENT`. */
  protected find(key: Key): number {
    return this.positionOf(this.#numbers.getOrInsert(key, ABSENT));
  }

  /** Returns the position of a key's entry. A new key is added first. */
  protected claim(key: Key): number {
    const fresh = this.places === undefined ? this.count : this.places.positions.length;
    const number = this.#numbers.getOrInsert(key, fresh);
    const known = number === fresh ? ABSENT : this.positionOf(number);
    if (known !== ABSENT) return known;
    this.count++;
    return this.append(key, number);
  }

  private positionOf(number: number): number {
    return this.places === undefined || number === ABSENT ? number : this.places.positions[number]!;
  }

  private append(key: Key, number: number): number {
    const position = this.stored.keys.push(key) - 1;
    if (this.places !== undefined) {
      this.places.positions[number] = position;
      this.places.numbers.push(number);
    }
    return position;
  }

  private pack(places: Places): void {
    const { keys, values } = this.stored;
    const { positions, numbers } = places;
    const isBloated = positions.length > MAX_KEYS_PER_ENTRY * this.count + SPARE_KEYS;
    const renumbers = isBloated && keys.every((_, at) => this.isIntact(at));
    if (renumbers) this.startAfresh();
    else {
      places.numbers = [];
      this.replaceEntries();
    }
    keys.forEach((key, at) => {
      if (key === DELETED) return;
      if (renumbers) this.claim(key);
      else this.append(key, numbers[at]!);
      if (values.length > 0) this.stored.values.push(values[at]!);
    });
  }

  private startAfresh(): void {
    this.#numbers = new StateTable();
    this.places = undefined;
    this.count = 0;
    this.replaceEntries();
  }

  private replaceEntries(): void {
    this.stored.packed = new Entries();
    this.stored = this.stored.packed;
  }

  /** Whether the key at a position, if there is one, still has the content with which it was added. */
  private isIntact(position: number): boolean {
    const { keys } = this.stored;
    if (position < 0 || position >= keys.length || keys[position] === DELETED) return true;
    return this.find(keys[position]!) === position;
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
    const { keys } = this.entries;
    let at = this.position;
    while (at < keys.length && keys[at] === DELETED) at++;
    const done = at >= keys.length;
    this.position = at + 1;
    // An iteration that has ended sees no later entries.
    if (done) this.entries = new Entries();
    return resultOf(done, done ? undefined : this.read(this.entries, at));
  }

  private moveTo(packed: Entries<Key, Value>): void {
    this.position = this.entries.keys
      .slice(0, this.position)
      .filter((key) => key !== DELETED).length;
    this.entries = packed;
  }
}

export function readKey<Key>({ keys }: Entries<Key, unknown>, at: number): Key {
  return keys[at] as Key;
}

export function readValue<Value>({ values }: Entries<unknown, Value>, at: number): Value {
  return values[at]!;
}

export function readEntry<Key, Value>(
  { keys, values }: Entries<Key, Value>,
  at: number,
): [Key, Value] {
  return [keys[at] as Key, values[at]!];
}
