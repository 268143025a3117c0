import { checkItems, checkNoExtra } from "./checks.ts";
import type { Iteration } from "./iterator.ts";
import { ABSENT } from "./states/absent.ts";
import { CONTENTS, INSPECT } from "./symbols.ts";
import { KEY_USAGE, readEntry, readValue, ValueTable } from "./value-table.ts";

/**
 * A `Map` whose keys are compared by content, in insertion order.
 * @example new ValueMap([[UP, 1]]).get(new Point(0, -1)) // 1
 */
// biome-ignore lint/suspicious/noExplicitAny: `new ValueMap()` holds anything, as a Map does
export class ValueMap<Key = any, Value = any> extends ValueTable<Key, Value> {
  constructor(entries?: Iterable<readonly [Key, Value]> | null, ...extra: never[]) {
    super();
    checkNoExtra(extra.length, "new ValueMap(entries), and get(key) ?? 0 for a default");
    for (const entry of checkItems(entries, "ValueMap")) {
      if (!Array.isArray(entry)) {
        throw new TypeError("A ValueMap is made from pairs. Write new ValueMap([[key, value]]).");
      }
      this.set(entry[0], entry[1]);
    }
  }

  get(key: Key, ...extra: never[]): Value | undefined {
    checkNoExtra(extra.length, KEY_USAGE);
    const position = this.find(key);
    return position === ABSENT ? undefined : this.stored.values[position];
  }

  set(key: Key, value: Value, ...extra: never[]): this {
    checkNoExtra(extra.length, KEY_USAGE);
    const position = this.findOrInsert(key);
    this.stored.values[position] = value;
    return this;
  }

  getOrInsert(key: Key, value: Value): Value {
    const position = this.findOrInsert(key);
    const { values } = this.stored;
    const isNew = position === values.length;
    if (isNew) values.push(value);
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
    this.checkKeysUnchanged();
    return this.iterate(readEntry);
  }

  forEach(visit: (value: Value, key: Key, map: this) => void, thisArg?: unknown): void {
    for (const entry of this.entries()) visit.call(thisArg, entry[1], entry[0], this);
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
