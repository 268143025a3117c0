/**
 * Compares values by content, without making strings of them. A value is encoded as 32-bit words,
 * so that two values have the same encoding exactly if their content is equal, and a table looks the words up.
 */

import { CONTENTS } from "../symbols.ts";
import { IntList } from "./int-list.ts";
import { hasClass, type Items } from "./layouts.ts";
import { incomparable, refuseHiddenFields, spotCheck } from "./refusals.ts";
import { type Reading, type Shape, Shapes } from "./shapes.ts";
import { ABSENT, WordTable } from "./word-table.ts";

/** A word's low bits tell which kind of number its high bits hold. */
const TAG_BITS = 3;
const SMALL_INTEGER = 0;
const FLOAT = 1;
const CHARACTER = 2;
const PRIMITIVE = 3;
const LIST = 4;
const SET = 5;
const SHAPE = 6;
const PART = 7;
/** The booleans are the characters below the first. */
const TRUE = (-1 << TAG_BITS) | CHARACTER;
const FALSE = (-2 << TAG_BITS) | CHARACTER;

/** A longer part is stored once and encoded as its number, so that shared parts cost no more than their size. */
const MAX_INLINE_WORDS = 32;
/** Only a value that is nested deeper is checked for a cycle, which spares the usual states the cost. */
const MAX_UNCHECKED_DEPTH = 32;
const UNFINISHED = -2;
const MAX_PRIMITIVE_WORDS = 3;
const NOT_FLAT = -1;

const float = /* @__PURE__ */ new Float64Array(1);
const floatWords = /* @__PURE__ */ new Int32Array(float.buffer);
/** All tables encode here. A lookup that a getter starts in the midst of another writes behind that one's words. */
const words = /* @__PURE__ */ new IntList();

export class ContentIndex {
  /** Whether the values come from a key function. They are made for the lookup, so an iterator may be used up. */
  private readonly areKeys: boolean;
  private readonly values = new WordTable();
  /** A mere lookup numbers no new primitive or part. It writes `ABSENT` for one, which no stored value has. */
  private isStoring = true;
  private checksEveryPart = false;
  // Each table is made when first needed.
  private parts: WordTable | undefined = undefined;
  private primitives: Map<unknown, number> | undefined = undefined;
  private shapes: Shapes | undefined = undefined;
  /** How the last object of plain fields was read. */
  private last: Reading | undefined = undefined;
  /** The long parts that the current lookup has met. */
  private longParts: Map<object, number> | undefined = undefined;

  constructor(areKeys: boolean) {
    this.areKeys = areKeys;
  }

  /** Returns the number of an equal value. A new value is stored with `fresh`, unless that is `ABSENT`. */
  getOrInsert(value: object, fresh: number): number {
    const { isStoring } = this;
    const from = words.length;
    this.isStoring = fresh !== ABSENT;
    if (!this.encodeFlat(value)) {
      this.longParts = undefined;
      this.encodeObject(value, 0);
    }
    const { cells, length: to } = words;
    words.length = from;
    this.isStoring = isStoring;
    return this.values.getOrInsert(cells, from, to, fresh);
  }

  /** Reads a value once more, and looks for hidden fields in each of its parts. */
  checkParts(value: object): void {
    this.checksEveryPart = true;
    this.getOrInsert(value, ABSENT);
    this.checksEveryPart = false;
  }

  /** Encodes the usual state in one pass: an array, or an object like the last, that holds no object. */
  private encodeFlat(value: object): boolean {
    const { last } = this;
    const isArray = Array.isArray(value);
    if (isArray ? value.constructor !== Array : last === undefined || !hasClass(value, last.layout))
      return false;
    const room = 1 + MAX_PRIMITIVE_WORDS * (isArray ? value.length : last!.shape!.names.length);
    const from = words.length;
    const cells = words.reserve(room);
    words.length += room;
    const to = isArray
      ? this.putItems(cells, from, value)
      : this.putFields(cells, from, value, last!.shape!);
    // A getter's lookup may have moved the words.
    const isDone = to !== NOT_FLAT && cells === words.cells;
    words.length = isDone ? to : from;
    return isDone;
  }

  private putItems(cells: Int32Array, from: number, items: readonly unknown[]): number {
    cells[from] = (items.length << TAG_BITS) | LIST;
    let to = from + 1;
    for (let at = 0; at < items.length && to !== NOT_FLAT; at++)
      to = this.putPrimitive(cells, to, items[at]);
    return to;
  }

  private putFields(
    cells: Int32Array,
    from: number,
    value: object,
    { names, number }: Shape,
  ): number {
    cells[from] = (number << TAG_BITS) | SHAPE;
    let to = from + 1;
    let at = 0;
    for (const name in value) {
      if (to === NOT_FLAT || at === names.length || name !== names[at++]) return NOT_FLAT;
      to = this.putPrimitive(cells, to, (value as Record<string, unknown>)[name]);
    }
    return at === names.length ? to : NOT_FLAT;
  }

  /** Writes a value's words from `at` on. Returns where they end, or `NOT_FLAT`. */
  private putPrimitive(cells: Int32Array, at: number, value: unknown): number {
    if (typeof value === "number" && (value << TAG_BITS) >> TAG_BITS === value)
      cells[at] = (value << TAG_BITS) | SMALL_INTEGER;
    else if (typeof value === "number" && !Number.isNaN(value)) return putFloat(cells, at, value);
    else if (typeof value === "string" && value.length === 1)
      cells[at] = (value.charCodeAt(0) << TAG_BITS) | CHARACTER;
    else if (typeof value === "boolean") cells[at] = value ? TRUE : FALSE;
    else if (typeof value === "function" || (typeof value === "object" && value !== null))
      return NOT_FLAT;
    else cells[at] = (this.numberPrimitive(value) << TAG_BITS) | PRIMITIVE;
    return at + 1;
  }

  private numberPrimitive(value: unknown): number {
    this.primitives ??= new Map();
    const { primitives } = this;
    return (
      primitives.get(value) ??
      (this.isStoring ? primitives.set(value, primitives.size).size - 1 : ABSENT)
    );
  }

  private encode(value: unknown, depth: number, field?: string): void {
    if (typeof value === "object" && value !== null) this.encodePart(value, depth + 1);
    else if (typeof value !== "function")
      words.length = this.putPrimitive(words.reserve(MAX_PRIMITIVE_WORDS), words.length, value);
    else throw incomparable(`The function in ${field ?? "a list"}`);
  }

  private encodePart(value: object, depth: number): void {
    let part = this.longParts?.get(value);
    if (part === UNFINISHED) throw incomparable("An object that leads back to itself");
    if (part === undefined) {
      const from = words.length;
      if (depth > MAX_UNCHECKED_DEPTH) this.notePart(value, UNFINISHED);
      if (this.checksEveryPart) refuseHiddenFields(value);
      else spotCheck(value);
      if (!this.encodeFlat(value)) this.encodeObject(value, depth);
      if (depth > MAX_UNCHECKED_DEPTH) this.longParts?.delete(value);
      if (words.length - from <= MAX_INLINE_WORDS) return;
      part = this.cutPart(from);
      this.notePart(value, part);
    }
    write(PART, part);
  }

  private notePart(value: object, part: number): void {
    this.longParts ??= new Map();
    this.longParts.set(value, part);
  }

  private encodeObject(value: object, depth: number): void {
    if (Array.isArray(value) && value.constructor === Array) this.encodeArray(value, depth);
    else this.encodeByShape(value, depth);
  }

  private encodeByShape(value: object, depth: number): void {
    this.shapes ??= new Shapes();
    const reading = this.shapes.of(value);
    const { shape, isLoopOrder, items } = reading;
    // This comes before the fields are read, so that the innermost object is the last.
    if (isLoopOrder && items === "none") this.last = reading;
    if (shape) {
      const fields = value as Record<string, unknown>;
      write(SHAPE, shape.number);
      if (isLoopOrder) for (const name in fields) this.encode(fields[name], depth, name);
      else for (const name of shape.names) this.encode(fields[name], depth, name);
    }
    if (items !== "none") this.encodeItems(value, items, depth);
  }

  private encodeItems(value: object, items: Items, depth: number): void {
    if (items === "contents")
      this.encodeObject((value as { [CONTENTS](): object })[CONTENTS](), depth);
    else if (items === "unordered") this.encodeSet(value as Iterable<unknown>, depth);
    else if (items === "indexed") this.encodeArray(value as ArrayLike<unknown>, depth);
    else if (items === "ordered" || this.areKeys)
      this.encodeArray([...(value as unknown[])], depth);
    else
      throw new TypeError(
        "An iterator can't be compared. Spread it into an array first: [...iterator].",
      );
  }

  private encodeArray(items: ArrayLike<unknown>, depth: number): void {
    write(LIST, items.length);
    for (let at = 0; at < items.length; at++) this.encode(items[at], depth);
  }

  /** Each item becomes one word, so that the words can be sorted. */
  private encodeSet(items: Iterable<unknown>, depth: number): void {
    const start = words.push(SET) + 1;
    for (const item of items) {
      const from = words.length;
      this.encode(item, depth);
      if (words.length - from > 1) write(PART, this.cutPart(from));
    }
    words.cells[start - 1] = ((words.length - start) << TAG_BITS) | SET;
    words.cells.subarray(start, words.length).sort();
  }

  /** Removes the words from `from` on, and returns their number among the parts. */
  private cutPart(from: number): number {
    this.parts ??= new WordTable();
    const fresh = this.isStoring ? this.parts.size : ABSENT;
    const part = this.parts.getOrInsert(words.cells, from, words.length, fresh);
    words.length = from;
    return part;
  }
}

function putFloat(cells: Int32Array, at: number, value: number): number {
  float[0] = value;
  cells[at] = FLOAT;
  cells[at + 1] = floatWords[0]!;
  cells[at + 2] = floatWords[1]!;
  return at + 3;
}

function write(tag: number, number: number): void {
  words.push((number << TAG_BITS) | tag);
}
