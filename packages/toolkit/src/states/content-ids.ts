/**
 * Gives ids to objects by their content. An object is encoded as a sequence of 32-bit words, such
 * that two objects have the same words exactly if they are equal. `WordIds` then looks those up.
 *
 * A word has a tag in its low bits and a payload in the others. So `[7, "#", [1]]` becomes:
 *
 *     LIST 3, SMALL_INTEGER 7, CHARACTER 35, LIST 1, SMALL_INTEGER 1
 *
 * The `encode…` methods append to the shared list `words`. The `put…` methods are the fast path:
 * they write into room that is already reserved, and return the index after their last word.
 */

import { incomparableError } from "../checks.ts";
import { IntList } from "../int-list.ts";
import { CONTENTS } from "../symbols.ts";
import { ABSENT } from "./absent.ts";
import { checkHiddenFields, spotCheckHiddenFields } from "./hidden-fields.ts";
import { hasClass, type ItemKind } from "./layouts.ts";
import { type ReadPlan, type Shape, Shapes } from "./shapes.ts";
import { WordIds } from "./word-ids.ts";

const TAG_BITS = 3;
/** The payload is the integer itself. */
const SMALL_INTEGER = 0;
/** There is no payload. The number's 64 bits follow, as two words. */
const FLOAT = 1;
/** The payload is the code of a string's only character. */
const CHARACTER = 2;
/** The payload is an id from `primitiveIds`, for a longer string, a bigint, null and so on. */
const PRIMITIVE = 3;
/** The payload is the length. The items follow. */
const LIST = 4;
/** The payload is the size. One word for each item follows, in sorted order. */
const SET = 5;
/** The payload is the id of an object's shape. The values of its fields follow. */
const SHAPE = 6;
/** The payload is an id from `chunkIds`, which stands for a whole sequence of words. */
const CHUNK = 7;
// All eight tags are taken, so the booleans borrow two codes that no character has.
const TRUE = (-1 << TAG_BITS) | CHARACTER;
const FALSE = (-2 << TAG_BITS) | CHARACTER;

/** A nested object of more words becomes a chunk, which is stored once for all states. */
const MAX_INLINE_WORDS = 32;
/** Only an object nested deeper than this is checked for a cycle, so usual states pay nothing. */
const MAX_UNCHECKED_DEPTH = 32;
/** Stands in `chunkIdByObject` for an object that is still being encoded. */
const IN_PROGRESS = -2;
/** The longest primitive is a float. */
const MAX_PRIMITIVE_WORDS = 3;
/** What a `put…` method returns when it meets something that only the slow path can encode. */
const NOT_FLAT = -1;

// Two views of the same eight bytes, which split a float into words.
const float = /* @__PURE__ */ new Float64Array(1);
const floatWords = /* @__PURE__ */ new Int32Array(float.buffer);
/**
 * All tables encode into this list, and use it as a stack. So if a state's getter starts a lookup
 * in the midst of another, it writes after that one's words.
 */
const words = /* @__PURE__ */ new IntList();

export class ContentIds {
  /** Whether an iterator may be used up. It may if a key function made it just for the lookup. */
  private readonly mayConsumeIterators: boolean;
  private readonly ids = new WordIds();
  /**
   * Whether the current lookup may store. If not, it writes `ABSENT` as the id of an unknown
   * primitive or chunk. No stored object has such a word, so the lookup then finds nothing.
   */
  private isStoring = true;
  /** Whether every nested object is checked for hidden fields, and not just a sample. */
  private checksEveryObject = false;
  // Each of these three is made when first needed.
  private chunkIds: WordIds | undefined = undefined;
  private primitiveIds: Map<unknown, number> | undefined = undefined;
  private shapes: Shapes | undefined = undefined;
  /** How the last object without items was read. The fast path bets that the next is like it. */
  private lastPlan: ReadPlan | undefined = undefined;
  /** The chunks that the current lookup has made, so that it reads a shared object only once. */
  private chunkIdByObject: Map<object, number> | undefined = undefined;

  constructor(mayConsumeIterators: boolean) {
    this.mayConsumeIterators = mayConsumeIterators;
  }

  /** Returns the id of an equal object. A new one gets `newId`, unless that is `ABSENT`. */
  getOrInsert(value: object, newId: number): number {
    const wasStoring = this.isStoring;
    const from = words.length;
    this.isStoring = newId !== ABSENT;
    if (!this.tryEncodeFlat(value)) {
      this.chunkIdByObject = undefined;
      this.encodeObject(value, 0);
    }
    const { cells, length: to } = words;
    words.length = from;
    this.isStoring = wasStoring;
    return this.ids.getOrInsert(cells, from, to, newId);
  }

  /** Reads a value once more, and looks for hidden fields in every object within it. */
  checkNestedObjects(value: object): void {
    this.checksEveryObject = true;
    this.getOrInsert(value, ABSENT);
    this.checksEveryObject = false;
  }

  /**
   * The fast path, for the usual state: an array, or an object like the last one, that holds only
   * primitives. For anything else it returns `false`, and leaves `words` as long as it was.
   */
  private tryEncodeFlat(value: object): boolean {
    const { lastPlan } = this;
    const isArray = Array.isArray(value);
    if (isArray) {
      if (value.constructor !== Array) return false;
    } else if (lastPlan === undefined || !hasClass(value, lastPlan.layout)) {
      return false;
    }
    const count = isArray ? value.length : lastPlan!.shape!.fields.length;
    const room = 1 + MAX_PRIMITIVE_WORDS * count;
    const from = words.length;
    const cells = words.reserve(room);
    words.length += room;
    const to = isArray
      ? this.putItems(cells, from, value)
      : this.putFields(cells, from, value, lastPlan!.shape!);
    // A getter's own lookup may have made `words` grow, and then `cells` is out of date.
    const isEncoded = to !== NOT_FLAT && cells === words.cells;
    words.length = isEncoded ? to : from;
    return isEncoded;
  }

  private putItems(cells: Int32Array, from: number, items: readonly unknown[]): number {
    cells[from] = (items.length << TAG_BITS) | LIST;
    let to = from + 1;
    for (let at = 0; at < items.length && to !== NOT_FLAT; at++) {
      to = this.putPrimitive(cells, to, items[at]);
    }
    return to;
  }

  /** Gives `NOT_FLAT` unless the object has just the shape's fields, in the shape's order. */
  private putFields(cells: Int32Array, from: number, value: object, { fields, id }: Shape): number {
    cells[from] = (id << TAG_BITS) | SHAPE;
    let to = from + 1;
    let at = 0;
    for (const name in value) {
      if (to === NOT_FLAT || at === fields.length || name !== fields[at]) return NOT_FLAT;
      at++;
      to = this.putPrimitive(cells, to, (value as Record<string, unknown>)[name]);
    }
    return at === fields.length ? to : NOT_FLAT;
  }

  private putPrimitive(cells: Int32Array, at: number, value: unknown): number {
    // An integer is small if it comes through the shift that makes room for its tag.
    if (typeof value === "number" && (value << TAG_BITS) >> TAG_BITS === value) {
      cells[at] = (value << TAG_BITS) | SMALL_INTEGER;
    } else if (typeof value === "number" && !Number.isNaN(value)) {
      // NaN is left to `primitiveId`, since it has many patterns of bits.
      return putFloat(cells, at, value);
    } else if (typeof value === "string" && value.length === 1) {
      cells[at] = (value.charCodeAt(0) << TAG_BITS) | CHARACTER;
    } else if (typeof value === "boolean") {
      cells[at] = value ? TRUE : FALSE;
    } else if (typeof value === "function" || (typeof value === "object" && value !== null)) {
      return NOT_FLAT;
    } else {
      cells[at] = (this.primitiveId(value) << TAG_BITS) | PRIMITIVE;
    }
    return at + 1;
  }

  private primitiveId(value: unknown): number {
    this.primitiveIds ??= new Map();
    const { primitiveIds } = this;
    const known = primitiveIds.get(value);
    if (known !== undefined) return known;
    if (!this.isStoring) return ABSENT;
    const id = primitiveIds.size;
    primitiveIds.set(value, id);
    return id;
  }

  /** Encodes an item, or the value of a field. The field's name is only for the error. */
  private encodeValue(value: unknown, depth: number, field?: string): void {
    if (typeof value === "object" && value !== null) {
      this.encodeNested(value, depth + 1);
    } else if (typeof value !== "function") {
      words.length = this.putPrimitive(words.reserve(MAX_PRIMITIVE_WORDS), words.length, value);
    } else {
      throw incomparableError(`The function in ${field ?? "a list"}`);
    }
  }

  /** Encodes an object within another: in place if it is short, and otherwise as a chunk. */
  private encodeNested(value: object, depth: number): void {
    let chunkId = this.chunkIdByObject?.get(value);
    if (chunkId === IN_PROGRESS) throw incomparableError("An object that leads back to itself");
    if (chunkId === undefined) {
      const from = words.length;
      if (depth > MAX_UNCHECKED_DEPTH) this.rememberChunk(value, IN_PROGRESS);
      if (this.checksEveryObject) checkHiddenFields(value);
      else spotCheckHiddenFields(value);
      if (!this.tryEncodeFlat(value)) this.encodeObject(value, depth);
      if (depth > MAX_UNCHECKED_DEPTH) this.chunkIdByObject?.delete(value);

      if (words.length - from <= MAX_INLINE_WORDS) return;
      chunkId = this.cutChunk(from);
      this.rememberChunk(value, chunkId);
    }
    pushWord(CHUNK, chunkId);
  }

  private rememberChunk(value: object, chunkId: number): void {
    this.chunkIdByObject ??= new Map();
    this.chunkIdByObject.set(value, chunkId);
  }

  private encodeObject(value: object, depth: number): void {
    if (Array.isArray(value) && value.constructor === Array) this.encodeArray(value, depth);
    else this.encodeFieldsAndItems(value, depth);
  }

  private encodeFieldsAndItems(value: object, depth: number): void {
    this.shapes ??= new Shapes();
    const plan = this.shapes.planFor(value);
    const { shape, canUseForIn, itemKind } = plan;
    // This comes before the fields are read, so that a nested object's plan replaces this one. Only
    // an innermost object holds just primitives, as the fast path needs.
    if (canUseForIn && itemKind === "none") this.lastPlan = plan;
    if (shape) {
      const record = value as Record<string, unknown>;
      pushWord(SHAPE, shape.id);
      if (canUseForIn) {
        for (const name in record) this.encodeValue(record[name], depth, name);
      } else {
        for (const name of shape.fields) this.encodeValue(record[name], depth, name);
      }
    }
    if (itemKind !== "none") this.encodeItems(value, itemKind, depth);
  }

  private encodeItems(value: object, kind: ItemKind, depth: number): void {
    if (kind === "contents") {
      this.encodeObject((value as { [CONTENTS](): object })[CONTENTS](), depth);
    } else if (kind === "unordered") {
      this.encodeSet(value as Iterable<unknown>, depth);
    } else if (kind === "indexed") {
      this.encodeArray(value as ArrayLike<unknown>, depth);
    } else if (kind === "ordered" || this.mayConsumeIterators) {
      this.encodeArray([...(value as Iterable<unknown>)], depth);
    } else {
      throw new TypeError(
        "An iterator can't be compared. Spread it into an array first: [...iterator].",
      );
    }
  }

  private encodeArray(items: ArrayLike<unknown>, depth: number): void {
    pushWord(LIST, items.length);
    for (let at = 0; at < items.length; at++) this.encodeValue(items[at], depth);
  }

  /** The order of a set doesn't count, so each item becomes one word and the words are sorted. */
  private encodeSet(items: Iterable<unknown>, depth: number): void {
    // The header gets its size once the items have been counted.
    const header = words.push(SET);
    const firstItem = header + 1;
    for (const item of items) {
      const from = words.length;
      this.encodeValue(item, depth);
      if (words.length - from > 1) pushWord(CHUNK, this.cutChunk(from));
    }
    words.cells[header] = ((words.length - firstItem) << TAG_BITS) | SET;
    words.cells.subarray(firstItem, words.length).sort();
  }

  /** Removes the words from `from` on, and returns the id of the chunk that they form. */
  private cutChunk(from: number): number {
    this.chunkIds ??= new WordIds();
    const newId = this.isStoring ? this.chunkIds.size : ABSENT;
    const chunkId = this.chunkIds.getOrInsert(words.cells, from, words.length, newId);
    words.length = from;
    return chunkId;
  }
}

function putFloat(cells: Int32Array, at: number, value: number): number {
  float[0] = value;
  cells[at] = FLOAT;
  cells[at + 1] = floatWords[0]!;
  cells[at + 2] = floatWords[1]!;
  return at + 3;
}

function pushWord(tag: number, payload: number): void {
  words.push((payload << TAG_BITS) | tag);
}
