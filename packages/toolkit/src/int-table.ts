/**
 * The hash table under `IntMap` and `IntSet`: one typed array, with linear probing.
 *
 * A slot holds its key and then its value, so a lookup usually waits for memory once, where a Map waits
 * for the bucket and again for each entry in its chain. The cells are 32 bits wide until a number needs more.
 */
import { show } from "./checks.ts";
import {
  type Added,
  type Cells,
  DELETED,
  EMPTY,
  type Insides,
  MIN_SLOTS,
  type Read,
  SlotIterator,
} from "./int-slots.ts";
import type { Iteration } from "./iterator.ts";
import { newFloat64Array, newInt32Array, touchPages } from "./typed-arrays.ts";

/** Below this size, memory costs less than rehashing and collisions, so a table grows fourfold once it is half full. */
const SMALL_TABLE = 2048;
const GOLDEN = 0x9e3779b1;

export abstract class IntTable {
  protected cells: Cells;
  /** The number of cells in a slot. */
  private readonly width: number;
  private shift = Math.clz32(MIN_SLOTS - 1);
  private isWide = false;
  private count = 0;
  /** How many more slots may be filled before the table is rebuilt. */
  private room = MIN_SLOTS >> 1;
  /** The number of iterations that are under way, for which added keys are noted. */
  protected readers = 0;
  protected newest: Added = { code: EMPTY };
  /** An iteration starts in this cell's block, so that repeatedly deleting the first key never rereads empty blocks. */
  protected lastDeleted = 0;

  protected constructor(width: 1 | 2) {
    this.width = width;
    this.cells = newInt32Array(width * MIN_SLOTS);
  }

  get size(): number {
    return this.count;
  }

  has(key: number): boolean {
    return this.cells[this.find(encode(key))] !== EMPTY;
  }

  delete(key: number): boolean {
    const at = this.find(encode(key));
    if (this.cells[at] === EMPTY) return false;
    this.cells[at] = DELETED;
    this.lastDeleted = at;
    if (--this.count * 32 * this.width < this.cells.length && this.count > MIN_SLOTS)
      this.rebuild();
    return true;
  }

  clear(): void {
    this.cells.fill(EMPTY);
    this.count = 0;
    this.rebuild();
  }

  /** Yields the keys. As with a Map, keys may be added and deleted during the iteration. */
  keys(): Iteration<number> {
    return this.iterate(keyAt);
  }

  protected iterate<Item>(read: Read<Item>): Iteration<Item> {
    return new SlotIterator(this as unknown as Insides, read);
  }

  /** Returns the index of the key's cell, or of the empty cell where the search for it ends. */
  protected find(code: number): number {
    const { cells, width } = this;
    const last = cells.length - 1;
    let at = Math.imul(hash(code) >>> this.shift, width);
    for (let found = cells[at]; found !== code && found !== EMPTY; found = cells[at])
      at = (at + width) & last;
    return at;
  }

  /** Returns the index of the key's cell. A new key is inserted first, with the value 0. */
  protected claim(key: number): number {
    const code = encode(key);
    const at = this.find(code);
    return this.cells[at] === EMPTY ? this.insert(code, at) : at;
  }

  /** Switches to 64-bit cells. Indexes of cells stay valid. */
  protected widen(): void {
    if (this.isWide) return;
    const narrow = this.cells;
    this.cells = newFloat64Array(narrow.length);
    this.cells.set(narrow);
    this.isWide = true;
  }

  private insert(code: number, free: number): number {
    let at = free;
    if (this.room === 0) {
      this.rebuild();
      at = this.find(code);
    }
    if ((code | 0) !== code) this.widen();
    this.cells[at] = code;
    this.room--;
    this.count++;
    if (this.readers > 0) this.newest = this.newest.next = { code };
    return at;
  }

  /** Rehashes into a table that has no deleted slots. A large one is under half full, and may fill to three quarters. */
  private rebuild(): void {
    const { cells: old, width } = this;
    const isSmall = this.count < SMALL_TABLE;
    const slots = Math.max(MIN_SLOTS, 1 << (32 - Math.clz32((isSmall ? 4 : 2) * this.count)));
    const cells = touchPages(
      this.isWide ? newFloat64Array(width * slots) : newInt32Array(width * slots),
    );
    this.cells = cells;
    this.shift = Math.clz32(slots - 1);
    this.room = slots - (slots >> (isSmall ? 1 : 2)) - this.count;
    for (let from = 0; from < old.length; from += width) {
      const code = old[from]!;
      if (code === EMPTY || code === DELETED) continue;
      const to = this.find(code);
      cells[to] = code;
      cells[to + width - 1] = old[from + width - 1]!;
    }
  }
}

export function keyAt(cells: Cells, at: number): number {
  return decode(cells[at]!);
}

export function encode(key: number): number {
  // Small keys have a branch of their own, so that V8 keeps them integers.
  if (typeof key === "number" && (key << 1) >> 1 === key) return (key | 0) + ((key >> 31) | 1);
  if (Number.isSafeInteger(key)) return key < 0 ? key - 1 : key + 1;
  throw new RangeError(
    `A key is ${show(key)}, and no safe integer. Use a Map or a Set, or a Point's key.`,
  );
}

function decode(code: number): number {
  return code < 0 ? code + 1 : code - 1;
}

/** Mixes twice, so that evenly spaced keys don't land in evenly spaced slots. The top bits are mixed best. */
function hash(code: number): number {
  const low = code | 0;
  const mixed = Math.imul(
    low === code ? low : low ^ Math.imul((code * 2 ** -32) | 0, 0x85ebca6b),
    GOLDEN,
  );
  return Math.imul(mixed ^ (mixed >>> 15), 0x2c1b3c6d);
}
