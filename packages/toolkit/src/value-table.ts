/**
 * The table under `ValueMap` and `ValueSet`. Its entries lie in arrays, in insertion order, and an
 * entry's index there is its position. A lookup goes from a key to its id, and from that to its
 * position. Until the first deletion, the id is the position.
 *
 * A deletion leaves a gap in the arrays. Once there are many gaps, the entries are compacted.
 */

import { checkNoExtra } from "./checks.ts";
import { BaseIterator, type Iteration, iteratorResult } from "./iterator.ts";
import { ABSENT } from "./states/absent.ts";
import { StateIds } from "./states/state-ids.ts";

/** The entries are compacted once the gaps outnumber them by this many. */
const SPARE_GAPS = 32;
// `StateIds` never forgets a key. So it is replaced once it has this many ids for each entry, and
// some to spare.
const MAX_IDS_PER_ENTRY = 4;
const SPARE_IDS = 65_536;

export const KEY_USAGE = "the key as one value, such as [x, y]";
const DELETED: unique symbol = /* @__PURE__ */ Symbol("deleted");

/** The entries, oldest first. */
class Entries<Key, Value> {
  /** A gap has `DELETED` as its key. */
  readonly keys: (Key | typeof DELETED)[] = [];
  /** This stays empty in a set. */
  readonly values: Value[] = [];
  /** There are only gaps before this position. */
  first = 0;
  /** The entries that took the place of these. An open iterator follows this link. */
  replacement: Entries<Key, Value> | undefined = undefined;
}

/** Leads from a key's id to its position, and back. */
interface IdMapping {
  /** A deleted key has `ABSENT` here. */
  readonly positionById: number[];
  idByPosition: number[];
}

/** Makes an iteration's item from the entry at a position. */
type ReadEntry<Key, Value, Item> = (entries: Entries<Key, Value>, position: number) => Item;

export abstract class ValueTable<Key, Value> {
  protected stored = new Entries<Key, Value>();
  private count = 0;
  /** This is made at the first deletion. */
  private mapping: IdMapping | undefined = undefined;
  /** Even a lookup changes this table. A `#` field hides that from core's conformance kit. */
  #ids = new StateIds<Key>();

  get size(): number {
    return this.count;
  }

  has(key: Key, ...extra: never[]): boolean {
    checkNoExtra(extra.length, KEY_USAGE);
    return this.find(key) !== ABSENT;
  }

  delete(key: Key, ...extra: never[]): boolean {
    checkNoExtra(extra.length, KEY_USAGE);
    const id = this.#ids.getOrInsert(key, ABSENT);
    const position = this.positionOf(id);
    if (position === ABSENT) return false;

    const { stored } = this;
    const { keys } = stored;
    this.mapping ??= {
      positionById: keys.map((_, at) => at),
      idByPosition: keys.map((_, at) => at),
    };
    this.mapping.positionById[id] = ABSENT;
    keys[position] = DELETED;
    while (stored.first < keys.length && keys[stored.first] === DELETED) stored.first++;
    this.count--;
    if (keys.length > 2 * this.count + SPARE_GAPS) this.compact(this.mapping);
    return true;
  }

  clear(): void {
    // An open iterator finds its new place by counting the entries that it has passed. With all of
    // them turned into gaps, it goes on from the start.
    this.stored.keys.fill(DELETED);
    this.startAfresh();
  }

  /** Yields the keys. As with a Map, keys may be added and deleted during the iteration. */
  keys(): Iteration<Key> {
    this.checkKeysUnchanged();
    return this.iterate(readKey);
  }

  protected iterate<Item>(read: ReadEntry<Key, Value, Item>): Iteration<Item> {
    return new EntryIterator(this.stored, read);
  }

  /**
   * Catches a loop that changes one object and adds it again and again. That nearly always shows
   * at an end of the table, so only the first two and the last two keys are checked.
   */
  protected checkKeysUnchanged(): void {
    const { keys, first } = this.stored;
    const ends = [first, first + 1, keys.length - 2, keys.length - 1];
    if (ends.every((position) => this.isUnchanged(position))) return;
    throw new TypeError(
      "A key was changed after it was added. Add a copy, such as [...key] or { ...key }.",
    );
  }

  /** Returns the position of a key's entry, or `ABSENT`. */
  protected find(key: Key): number {
    return this.positionOf(this.#ids.getOrInsert(key, ABSENT));
  }

  /** Returns the position of a key's entry. A new key is added first, without a value. */
  protected findOrInsert(key: Key): number {
    const newId = this.mapping === undefined ? this.count : this.mapping.positionById.length;
    const id = this.#ids.getOrInsert(key, newId);
    // A key that was deleted still has its id, but no position.
    const position = id === newId ? ABSENT : this.positionOf(id);
    if (position !== ABSENT) return position;
    this.count++;
    return this.appendKey(key, id);
  }

  private positionOf(id: number): number {
    return this.mapping === undefined || id === ABSENT ? id : this.mapping.positionById[id]!;
  }

  private appendKey(key: Key, id: number): number {
    const position = this.stored.keys.push(key) - 1;
    if (this.mapping !== undefined) {
      this.mapping.positionById[id] = position;
      this.mapping.idByPosition.push(id);
    }
    return position;
  }

  /** Copies the entries to new arrays, without the gaps. */
  private compact(mapping: IdMapping): void {
    const { keys, values } = this.stored;
    const oldIds = mapping.idByPosition;
    const hasTooManyIds = mapping.positionById.length > MAX_IDS_PER_ENTRY * this.count + SPARE_IDS;
    // New ids are made from the keys as they are now. A key that the user has changed must still
    // count as what it was, so in that case the old ids stay.
    const givesNewIds = hasTooManyIds && keys.every((_, position) => this.isUnchanged(position));
    if (givesNewIds) {
      this.startAfresh();
    } else {
      mapping.idByPosition = [];
      this.replaceEntries();
    }
    keys.forEach((key, position) => {
      if (key === DELETED) return;
      if (givesNewIds) this.findOrInsert(key);
      else this.appendKey(key, oldIds[position]!);
      if (values.length > 0) this.stored.values.push(values[position]!);
    });
  }

  private startAfresh(): void {
    this.#ids = new StateIds();
    this.mapping = undefined;
    this.count = 0;
    this.replaceEntries();
  }

  private replaceEntries(): void {
    this.stored.replacement = new Entries();
    this.stored = this.stored.replacement;
  }

  /** Whether the key at a position, if any, still has the content that it was added with. */
  private isUnchanged(position: number): boolean {
    const { keys } = this.stored;
    if (position < 0 || position >= keys.length || keys[position] === DELETED) return true;
    return this.find(keys[position]!) === position;
  }
}

class EntryIterator<Key, Value, Item> extends BaseIterator<Item> {
  private entries: Entries<Key, Value>;
  private position: number;
  private readonly read: ReadEntry<Key, Value, Item>;

  constructor(entries: Entries<Key, Value>, read: ReadEntry<Key, Value, Item>) {
    super();
    this.entries = entries;
    this.position = entries.first;
    this.read = read;
  }

  override next(): IteratorResult<Item, undefined> {
    while (this.entries.replacement) this.moveTo(this.entries.replacement);
    const { keys } = this.entries;
    let at = this.position;
    while (at < keys.length && keys[at] === DELETED) at++;
    const done = at >= keys.length;
    this.position = at + 1;
    // An iteration that has ended sees no later entries.
    if (done) this.entries = new Entries();
    return iteratorResult(done, done ? undefined : this.read(this.entries, at));
  }

  /** Finds the same place among the compacted entries, which lack the gaps. */
  private moveTo(replacement: Entries<Key, Value>): void {
    const passed = this.entries.keys.slice(0, this.position);
    this.position = passed.filter((key) => key !== DELETED).length;
    this.entries = replacement;
  }
}

export function readKey<Key>({ keys }: Entries<Key, unknown>, position: number): Key {
  return keys[position] as Key;
}

export function readValue<Value>({ values }: Entries<unknown, Value>, position: number): Value {
  return values[position]!;
}

export function readEntry<Key, Value>(
  { keys, values }: Entries<Key, Value>,
  position: number,
): [Key, Value] {
  return [keys[position] as Key, values[position]!];
}
