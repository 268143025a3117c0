/**
 * Compares values by content, without making strings of them. A value is encoded as 32-bit words,
 * so that two values have the same encoding exactly if their content is equal, and a table looks the words up.
 */
import { CONTENTS } from "../symbols.ts";
import { warnOnce } from "../warn.ts";
import type { ClassTraits } from "./classes.ts";
import { IntList } from "./int-list.ts";
import { Incomparable, Layouts, warnOfHiddenFields } from "./layouts.ts";
import { WordTable } from "./word-table.ts";

/** A word's low bits tell which kind of number its high bits hold. */
const TAG_BITS = 3;
const [SMALL_INTEGER, FLOAT, PRIMITIVE, LIST, SET, LAYOUT, PART] = [0, 1, 2, 3, 4, 5, 6] as const;

/** A longer part is stored once and encoded as its number, so that shared parts cost no more than their size. */
const MAX_INLINE_WORDS = 32;
/** Only a value that is nested deeper is checked for a cycle, which spares the usual states the cost. */
const MAX_UNCHECKED_DEPTH = 32;
/** Listing an array's named fields is slow, so only the first few arrays are checked for them. */
const ARRAYS_CHECKED = 8;
/** Reading this many words takes some seconds. */
const WORDS_BEFORE_WARNING = 10_000_000;

type Fields = Record<string, unknown>;

const float = new Float64Array(1);
const floatWords = new Int32Array(float.buffer);

export class ContentIndex {
  private readonly values = new WordTable();
  private readonly parts = new WordTable();
  private readonly primitives = new Map<unknown, number>();
  private readonly layouts = new Layouts();
  /** Whether the values are made for the lookup, as a key function's are, so that an iterator may be used up. */
  private readonly areDisposable: boolean;
  private arraysToCheck = ARRAYS_CHECKED;
  private wordsRead = 0;

  // The fields below belong to the lookup that is under way.
  private readonly words = new IntList();
  private readonly longParts = new Map<object, number>();
  private readonly deepAncestors = new Set<object>();
  /** A field that is newly left out may have been encoded in an outer object already, so the encoding starts again. */
  private mustRestart = false;

  constructor({ areDisposable }: { readonly areDisposable: boolean }) {
    this.areDisposable = areDisposable;
  }

  /** Returns the number of an equal value. A new value is stored with `fresh`, unless that is `ABSENT`. */
  getOrInsert(value: object, fresh: number): number {
    const from = this.words.length;
    try {
      this.encodeObject(value, 0);
      while (this.mustRestart) {
        this.rewind(from);
        this.encodeObject(value, 0);
      }
      this.wordsRead += this.words.length - from;
      return this.values.getOrInsert(this.words.cells, from, this.words.length, fresh);
    } finally {
      this.rewind(from);
    }
  }

  private rewind(from: number): void {
    this.words.length = from;
    this.mustRestart = false;
    if (this.longParts.size > 0) this.longParts.clear();
  }

  private encode(value: unknown, depth: number): void {
    if (typeof value === "number" && (value << TAG_BITS) >> TAG_BITS === value)
      this.write(SMALL_INTEGER, value);
    else if (typeof value === "object" && value !== null) this.encodePart(value, depth + 1);
    else this.encodePrimitive(value);
  }

  private encodePrimitive(value: unknown): void {
    if (typeof value === "function") throw new Incomparable("A function");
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
    if (part === undefined) {
      const from = this.words.length;
      if (depth > MAX_UNCHECKED_DEPTH) this.encodeDeepObject(value, depth);
      else this.encodeObject(value, depth);
      if (this.words.length - from <= MAX_INLINE_WORDS) return;
      part = this.cutPart(from);
      this.longParts.set(value, part);
    }
    this.write(PART, part);
  }

  private encodeDeepObject(value: object, depth: number): void {
    if (this.deepAncestors.has(value)) throw new Incomparable("An object that leads back to itself");
    this.deepAncestors.add(value);
    try {
      this.encodeObject(value, depth);
    } finally {
      this.deepAncestors.delete(value);
    }
  }

  private encodeObject(value: object, depth: number): void {
    if (Array.isArray(value) && value.constructor === Array) this.encodeArray(value, depth);
    else this.encodeByLayout(value, depth);
  }

  private encodeByLayout(value: object, depth: number): void {
    const { number, names, isLoopOrder, items, lenient } = this.layouts.of(value);
    const fields = value as Fields;
    if (number !== undefined) this.write(LAYOUT, number);
    if (lenient && this.wordsRead > WORDS_BEFORE_WARNING) {
      // Users may expect only its position or its items to count, and then a step counter in it makes a search endless.
      warnOnce(
        `This is taking long, and every field of ${lenient.title} counts when states are compared: ${names.join(", ")}. If one shouldn't, give a key function.`,
      );
      this.wordsRead = -Infinity;
    }
    if (isLoopOrder) for (const name in fields) this.encode(fields[name], depth);
    else if (lenient) for (const name of names) this.encodeOrSkipField(fields, name, lenient, depth);
    else for (const name of names) this.encode(fields[name], depth);

    if (items === "none") return;
    if (items === "contents") this.encodeObject((value as { [CONTENTS](): object })[CONTENTS](), depth);
    else if (items === "unordered") this.encodeSet(value as Iterable<unknown>, depth);
    else if (items === "indexed") this.encodeArray(value as ArrayLike<unknown>, depth);
    else if (items === "ordered" || this.areDisposable) this.encodeArray([...(value as unknown[])], depth);
    else throw new Incomparable("An iterator", "Spread it into an array first: [...iterator].");
  }

  private encodeOrSkipField(
    fields: Fields,
    name: string,
    { skippedFields, title }: ClassTraits,
    depth: number,
  ): void {
    try {
      this.encode(skippedFields.has(name) ? undefined : fields[name], depth);
    } catch (error) {
      if (!(error instanceof Incomparable)) throw error;
      warnOnce(`The field ${name} of ${title} is left out when states are compared. ${error.message}`);
      skippedFields.add(name);
      this.mustRestart = true;
    }
  }

  private encodeArray(items: ArrayLike<unknown>, depth: number): void {
    if (this.arraysToCheck > 0) {
      this.arraysToCheck--;
      warnOfHiddenFields(items);
    }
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
    this.wordsRead += this.words.length - from;
    this.words.length = from;
    return part;
  }

  private write(tag: number, number: number): void {
    this.words.push((number << TAG_BITS) | tag);
  }
}
