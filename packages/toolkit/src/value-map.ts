import { checkItems, checkNoMore } from "./checks.ts";
import type { Iteration } from "./iterator.ts";
import { ABSENT } from "./states/word-table.ts";
import { CONTENTS, INSPECT } from "./symbols.ts";
import { ONE_KEY, readEntry, readValue, ValueTable } from "./value-table.ts";

/**
 * A `Map` whose keys are compared by content, in insertion order.
 * @example const visits = new ValueMap<Point, number>(); visits.set(UP, 1); visits.get(new Point(0, -1)) // 1
 */
// biome-ignore lint/suspicious/noExplicitAny: `new ValueMap()` gives back whatever is put in, as `new Map()` does
export class ValueMap<Key = any, Value = any> extends ValueTable<Key, Value> {
  constructor(entries?: Iterable<readonly [Key, Value]> | null, ...rest: never[]) {
    super();
    checkNoMore(rest.length, "new ValueMap(entries), and get(key) ?? 0 for a default");
    for (const entry of checkItems(entries, "ValueMap")) {
      if (!Array.isArray(entry))
        throw new TypeError("A ValueMap is made from pairs. Write new ValueMap([[key, value]]).");
      this.set(entry[0], entry[1]);
    }
  }

  get(key: Key, ...rest: never[]): Value | undefined {
    checkNoMore(rest.length, ONE_KEY);
    const position = this.find(key);
    return position === ABSENT ? undefined : this.stored.values[position];
  }

  set(key: Key, value: Value, ...rest: never[]): this {
    checkNoMore(rest.length, ONE_KEY);
    const position = this.claim(key);
    this.stored.values[position] = value;
    return this;
  }

  getOrInsert(key: Key, value: Value): Value {
    const position = this.claim(key);
    const { values } = this.stored;
    if (position === values.length) values.push(value);
    return values[position]!;
  }

  getOrInsertComputed(key: Key, compute: (key: Key) => Value): Value {
    const position = this.find(key);
    if (position !== ABSENT) return this.stored.values[position]!;
    const value = compute(key);
    this.set(key, value);
    return value;
  }

  values(): Iteration<Value> {
    return this.iterate(readValue);
  }

  entries(): Iteration<[Key, Value]> {
    this.checkKeys();
    return this.iterate(readEntry);
  }

  forEach(visit: (value: Value, key: Key, map: this) => void, self?: unknown): void {
    for (const entry of this.entries()) visit.call(self, entry[1], entry[0], this);
  }

  [Symbol.iterator](): Iteration<[Key, Value]> {
    return this.entries();
  }

  [CONTENTS](): Set<[Key, Value]> {
    return new Set(this);
  }

  [INSPECT](): unknown {
    return new Map(this.iterate(readEntry));
  }
}
