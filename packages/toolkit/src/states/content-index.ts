/**
 * Compares values by content, without making strings of them. A value is encoded as 32-bit words,
 * so that two values have the same encoding exactly if their content is equal, and a table looks the words up.
 */

import { pairKey } from "../point.ts";
import { CONTENTS } from "../symbols.ts";
import { IntIndex } from "./int-index.ts";
import { IntList } from "./int-list.ts";
import type { Items } from "./layouts.ts";
import { incomparable, refuseHiddenFields } from "./refusals.ts";
import { Shapes } from "./shapes.ts";
import { WordTable } from "./word-table.ts";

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
/** No value is encoded as just this word. */
const NO_WORD = FLOAT;

/** A longer part is stored once and encoded as its number, so that shared parts cost no more than their size. */
const MAX_INLINE_WORDS = 32;
/** Only a value that is nested deeper is checked for a cycle, which spares the usual states the cost. */
const MAX_UNCHECKED_DEPTH = 32;
const UNFINISHED = -1;
/** Looking for hidden fields costs several lookups, so it is done for this many objects, and then once in as many. */
const SPOT_CHECKS = 101;

const float = /* @__PURE__ */ new Float64Array(1);
const floatWords = /* @__PURE__ */ new Int32Array(float.buffer);
/** All tables encode here. A lookup that a getter starts in the midst of another writes behind that one's words. */
const words = /* @__PURE__ */ new IntList();
const spotChecks = { untilNext: 0, done: 0 };

export class ContentIndex {
  /** Whether the values come from a key function. They are made for the lookup, so an iterator may be used up. */
  private readonly areKeys: boolean;
  /** The first word of the first pair of small integers, such as a point. Pairs that begin so have an integer key. */
  private pairKind = 0;
  private isNew = true;
  // Each table is made when first needed.
  private pairs: IntIndex | undefined;
  private values: WordTable | undefined;
  private parts: WordTable | undefined;
  private primitives: Map<unknown, number> | undefined;
  private shapes: Shapes | undefined;
  /** The long parts that the current lookup has met. */
  private longParts: Map<object, number> | undefined;

  constructor(areKeys: boolean) {
    this.areKeys = areKeys;
  }

  /** Returns the number of an equal value. A new value is stored with `fresh`, unless that is `ABSENT`. */
  getOrInsert(value: object, fresh: number): number {
    const from = words.length;
    try {
      this.encodeObject(value, 0);
      this.isNew = false;
      return this.lookUp(words.cells, from, words.length, fresh);
    } finally {
      words.length = from;
      this.longParts = undefined;
    }
  }

  private lookUp(cells: Int32Array, from: number, to: number, fresh: number): number {
    if (to - from === 3 && isCoordinate(cells[from + 1]!) && isCoordinate(cells[from + 2]!)) {
      this.pairKind ||= cells[from]!;
      if (cells[from] === this.pairKind) {
        this.pairs ??= new IntIndex();
        return this.pairs.getOrInsert(
          pairKey(cells[from + 1]! >> TAG_BITS, cells[from + 2]! >> TAG_BITS),
          fresh,
        );
      }
    }
    this.values ??= new WordTable();
    return this.values.getOrInsert(cells, from, to, fresh);
  }

  private encode(value: unknown, depth: number, field?: string): void {
    const word = wordOf(value);
    if (word !== NO_WORD) words.push(word);
    else if (typeof value === "object" && value !== null) this.encodePart(value, depth + 1);
    else if (typeof value === "function") throw incomparable(`The function in ${field ?? "a list"}`);
    else this.encodePrimitive(value);
  }

  private encodePrimitive(value: unknown): void {
    if (typeof value === "number" && !Number.isNaN(value)) {
      float[0] = value;
      write(FLOAT, 0);
      words.push(floatWords[0]!);
      words.push(floatWords[1]!);
    } else {
      this.primitives ??= new Map();
      const { primitives } = this;
      write(PRIMITIVE, primitives.get(value) ?? primitives.set(value, primitives.size).size - 1);
    }
  }

  private encodePart(value: object, depth: number): void {
    let part = this.longParts?.get(value);
    if (part === UNFINISHED) throw incomparable("An object that leads back to itself");
    if (part === undefined) {
      const from = words.length;
      if (depth > MAX_UNCHECKED_DEPTH) this.notePart(value, UNFINISHED);
      this.encodeObject(value, depth);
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
    if (this.isNew || --spotChecks.untilNext < 0) spotCheck(value);
    if (Array.isArray(value) && value.constructor === Array) this.encodeArray(value, depth);
    else this.encodeByShape(value, depth);
  }

  private encodeByShape(value: object, depth: number): void {
    this.shapes ??= new Shapes();
    const { shape, isLoopOrder, items } = this.shapes.of(value);
    if (shape) {
      const fields = value as Record<string, unknown>;
      write(SHAPE, shape.number);
      if (isLoopOrder) for (const name in fields) this.encode(fields[name], depth, name);
      else for (const name of shape.names) this.encode(fields[name], depth, name);
    }
    if (items !== "none") this.encodeItems(value, items, depth);
  }

  private encodeItems(value: object, items: Items, depth: number): void {
    if (items === "contents") this.encodeObject((value as { [CONTENTS](): object })[CONTENTS](), depth);
    else if (items === "unordered") this.encodeSet(value as Iterable<unknown>, depth);
    else if (items === "indexed") this.encodeArray(value as ArrayLike<unknown>, depth);
    else if (items === "ordered" || this.areKeys) this.encodeArray([...(value as unknown[])], depth);
    else throw new TypeError("An iterator can't be compared. Spread it into an array first: [...iterator].");
  }

  private encodeArray(items: ArrayLike<unknown>, depth: number): void {
    const count = items.length;
    const cells = words.reserve(1 + count);
    const start = words.length + 1;
    cells[start - 1] = (count << TAG_BITS) | LIST;
    // Most arrays hold only items of one word, which need no more than this loop.
    let at = 0;
    for (; at < count; at++) {
      const word = wordOf(items[at]);
      if (word === NO_WORD) break;
      cells[start + at] = word;
    }
    words.length = start + at;
    for (; at < count; at++) this.encode(items[at], depth);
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
    const part = this.parts.getOrInsert(words.cells, from, words.length, this.parts.size);
    words.length = from;
    return part;
  }
}

/** Encodes a value that needs no table: a small integer, a character or a boolean. */
function wordOf(value: unknown): number {
  if (typeof value === "number")
    return (value << TAG_BITS) >> TAG_BITS === value ? (value << TAG_BITS) | SMALL_INTEGER : NO_WORD;
  if (typeof value === "string")
    return value.length === 1 ? (value.charCodeAt(0) << TAG_BITS) | CHARACTER : NO_WORD;
  // The booleans are the characters below the first.
  if (typeof value === "boolean") return ((value ? -1 : -2) << TAG_BITS) | CHARACTER;
  return NO_WORD;
}

function write(tag: number, number: number): void {
  words.push((number << TAG_BITS) | tag);
}

/** Whether a word is an integer so small that a pair of them has a key of 32 bits. */
function isCoordinate(word: number): boolean {
  return (word & 7) === SMALL_INTEGER && (word << 14) >> 14 === word;
}

function spotCheck(value: object): void {
  if (spotChecks.untilNext < 0 && ++spotChecks.done >= SPOT_CHECKS) spotChecks.untilNext = SPOT_CHECKS - 1;
  refuseHiddenFields(value);
}
