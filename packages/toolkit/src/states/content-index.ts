/**
 * Compares values by content, without making strings of them. A value is encoded as 32-bit words,
 * so that two values have the same encoding exactly if their content is equal, and a table looks the words up.
 */
import { CONTENTS } from "../symbols.ts";
import { IntList } from "./int-list.ts";
import { Layouts } from "./layouts.ts";
import { incomparable, refuseHiddenFields } from "./refusals.ts";
import { WordTable } from "./word-table.ts";

/** A word's low bits tell which kind of number its high bits hold. */
const TAG_BITS = 3;
const [SMALL_INTEGER, FLOAT, PRIMITIVE, LIST, SET, SHAPE, PART] = [0, 1, 2, 3, 4, 5, 6] as const;

/** A longer part is stored once and encoded as its number, so that shared parts cost no more than their size. */
const MAX_INLINE_WORDS = 32;
/** Only a value that is nested deeper is checked for a cycle, which spares the usual states the cost. */
const MAX_UNCHECKED_DEPTH = 32;
const UNFINISHED = -1;
/** Looking for hidden fields costs as much as a lookup, so it is done for this many objects, and then once in as many. */
const SPOT_CHECKS = 101;

const float = new Float64Array(1);
const floatWords = new Int32Array(float.buffer);

export class ContentIndex {
  private readonly values = new WordTable();
  private readonly parts = new WordTable();
  private readonly primitives = new Map<unknown, number>();
  private readonly layouts = new Layouts();
  /** Whether the values come from a key function. They are made for the lookup, so an iterator may be used up. */
  private readonly areKeys: boolean;
  private objectsRead = 0;

  // The fields below belong to the lookup that is under way.
  private readonly words = new IntList();
  private readonly longParts = new Map<object, number>();

  constructor({ areKeys }: { readonly areKeys: boolean }) {
    this.areKeys = areKeys;
  }

  /** Returns the number of an equal value. A new value is stored with `fresh`, unless that is `ABSENT`. */
  getOrInsert(value: object, fresh: number): number {
    const from = this.words.length;
    try {
      this.encodeObject(value, 0);
      return this.values.getOrInsert(this.words.cells, from, this.words.length, fresh);
    } finally {
      this.words.length = from;
      if (this.longParts.size > 0) this.longParts.clear();
    }
  }

  private encode(value: unknown, depth: number, field?: string): void {
    if (typeof value === "number" && (value << TAG_BITS) >> TAG_BITS === value)
      this.write(SMALL_INTEGER, value);
    else if (typeof value === "object" && value !== null) this.encodePart(value, depth + 1);
    else if (typeof value === "function") throw incomparable(`The function in ${field ?? "a list"}`);
    else this.encodePrimitive(value);
  }

  private encodePrimitive(value: unknown): void {
    if (typeof value === "number" && !Number.isNaN(value)) {
      float[0] = value;
      this.write(FLOAT, 0);
      this.words.push(floatWords[0]!);
      this.words.push(floatWords[1]!);
    } else {
      const { primitives } = this;
      this.write(PRIMITIVE, primitives.get(value) ?? primitives.set(value, primitives.size).size - 1);
    }
  }

  private encodePart(value: object, depth: number): void {
    let part = this.longParts.size > 0 ? this.longParts.get(value) : undefined;
    if (part === UNFINISHED) throw incomparable("An object that leads back to itself");
    if (part === undefined) {
      const from = this.words.length;
      if (depth > MAX_UNCHECKED_DEPTH) this.longParts.set(value, UNFINISHED);
      this.encodeObject(value, depth);
      if (depth > MAX_UNCHECKED_DEPTH) this.longParts.delete(value);
      if (this.words.length - from <= MAX_INLINE_WORDS) return;
      part = this.cutPart(from);
      this.longParts.set(value, part);
    }
    this.write(PART, part);
  }

  private encodeObject(value: object, depth: number): void {
    if (++this.objectsRead < SPOT_CHECKS || this.objectsRead % SPOT_CHECKS === 0) refuseHiddenFields(value);
    if (Array.isArray(value) && value.constructor === Array) this.encodeArray(value, depth);
    else this.encodeByLayout(value, depth);
  }

  private encodeByLayout(value: object, depth: number): void {
    const { shape, isLoopOrder, items } = this.layouts.of(value);
    if (shape) {
      const fields = value as Record<string, unknown>;
      this.write(SHAPE, shape.number);
      if (isLoopOrder) for (const name in fields) this.encode(fields[name], depth, name);
      else for (const name of shape.names) this.encode(fields[name], depth, name);
    }

    if (items === "none") return;
    if (items === "contents") this.encodeObject((value as { [CONTENTS](): object })[CONTENTS](), depth);
    else if (items === "unordered") this.encodeSet(value as Iterable<unknown>, depth);
    else if (items === "indexed") this.encodeArray(value as ArrayLike<unknown>, depth);
    else if (items === "ordered" || this.areKeys) this.encodeArray([...(value as unknown[])], depth);
    else throw new TypeError("An iterator can't be compared. Spread it into an array first: [...iterator].");
  }

  private encodeArray(items: ArrayLike<unknown>, depth: number): void {
    this.write(LIST, items.length);
    for (let at = 0; at < items.length; at++) this.encode(items[at], depth);
  }

  /** Each item becomes one word, so that the words can be sorted. */
  private encodeSet(items: Iterable<unknown>, depth: number): void {
    const start = this.words.length;
    for (const item of items) {
      const from = this.words.length;
      this.encode(item, depth);
      if (this.words.length - from > 1) this.write(PART, this.cutPart(from));
    }
    const sorted = this.words.cells.slice(start, this.words.length).sort();
    this.words.length = start;
    this.write(SET, sorted.length);
    for (const word of sorted) this.words.push(word);
  }

  /** Removes the words from `from` on, and returns their number among the parts. */
  private cutPart(from: number): number {
    const part = this.parts.getOrInsert(this.words.cells, from, this.words.length, this.parts.size);
    this.words.length = from;
    return part;
  }

  private write(tag: number, number: number): void {
    this.words.push((number << TAG_BITS) | tag);
  }
}
