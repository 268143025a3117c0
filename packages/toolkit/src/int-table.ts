/**
 * The hash table under `IntMap` and `IntSet`: one typed array, with linear probing.
 *
 * A slot holds its key and then its value, so a lookup usually waits for memory once, where a Map waits
 * for the bucket and again for each entry in its chain. The cells are 32 bits wide until a number needs more.
 */
import { show } from "./checks.ts";

/** Keys are stored one further from zero, which frees these two codes. Fresh memory is an empty table. */
const EMPTY = 0;
const DELETED = -1;
const MIN_SLOTS = 16;
const GOLDEN = 0x9e3779b1;

/** A key that was added during an iteration. The table links only to the newest, so the list is freed with its iterators. */
interface Added {
  readonly code: number;
  next?: Added;
}

export abstract class IntTable {
  protected cells: Int32Array | Float64Array;
  /** The number of cells in a slot. */
  private readonly width: number;
  private shift = Math.clz32(MIN_SLOTS - 1);
  private isWide = false;
  private count = 0;
  /** How many more slots may be filled before the table is three quarters full. */
  private room = 0.75 * MIN_SLOTS;
  private readers = 0;
  private newest: Added = { code: EMPTY };
  /** An iteration starts in this cell's block, so that repeatedly deleting the first key never rereads empty blocks. */
  private lastDeleted = 0;

  protected constructor(width: 1 | 2) {
    this.width = width;
    this.cells = new Int32Array(width * MIN_SLOTS);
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
    if (--this.count * 16 * this.width < this.cells.length && this.count > MIN_SLOTS) this.rebuild();
    return true;
  }

  clear(): void {
    this.cells.fill(EMPTY);
    this.count = 0;
    this.rebuild();
  }

  /** Yields the keys. As with a Map, keys may be added and deleted during the iteration. */
  *keys(): Generator<number, undefined> {
    const { cells, width } = this;
    const added = new Set<number>();
    let [read, noted] = [this.newest, this.newest];
    this.readers++;
    try {
      // Blocks are visited in a scattered order. In hash order, a copy into another table would pile up at one end.
      const blockLength = MIN_SLOTS * width;
      const blocks = cells.length / blockLength;
      const stride = Math.floor(0.618 * blocks) | 1;
      const first = Math.floor(this.lastDeleted / blockLength) % blocks;
      for (let left = blocks, block = first; left > 0; left--, block = (block + stride) % blocks) {
        for (let at = block * blockLength; at < (block + 1) * blockLength; at += width) {
          const code = cells[at]!;
          if (code === EMPTY || code === DELETED) continue;
          for (; noted.next; noted = noted.next) added.add(noted.next.code);
          const isStale =
            (added.size > 0 && added.has(code)) || (cells !== this.cells && !this.has(decode(code)));
          if (!isStale) yield decode(code);
        }
      }
      for (; read.next; read = read.next) {
        for (; noted.next; noted = noted.next) added.add(noted.next.code);
        const { code } = read.next;
        if (this.has(decode(code)) && added.delete(code)) yield decode(code);
      }
    } finally {
      this.readers--;
    }
    return undefined;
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
    if (!this.isWide) this.cells = new Float64Array(this.cells);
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

  /** Rehashes into a table that is under half full, and has no deleted slots. */
  private rebuild(): void {
    const { cells: old, width } = this;
    const slots = Math.max(MIN_SLOTS, 2 ** (32 - Math.clz32(2 * this.count)));
    const cells = this.isWide ? new Float64Array(width * slots) : new Int32Array(width * slots);
    this.cells = cells;
    this.shift = Math.clz32(slots - 1);
    this.room = 0.75 * slots - this.count;
    for (let from = 0; from < old.length; from += width) {
      const code = old[from]!;
      if (code === EMPTY || code === DELETED) continue;
      const to = this.find(code);
      cells[to] = code;
      cells[to + width - 1] = old[from + width - 1]!;
    }
  }
}

export function encode(key: number): number {
  if (typeof key !== "number" || ((key | 0) !== key && !Number.isSafeInteger(key)))
    throw new RangeError(`A key is ${show(key)}, and no safe integer. Use a Map or a Set, or a Point's key.`);
  return key < 0 ? key - 1 : key + 1;
}

function decode(code: number): number {
  return code < 0 ? code + 1 : code - 1;
}

/** Mixes twice, so that evenly spaced keys don't land in evenly spaced slots. The top bits are mixed best. */
function hash(code: number): number {
  const low = code | 0;
  const mixed = Math.imul(low === code ? low : low ^ Math.imul((code * 2 ** -32) | 0, 0x85ebca6b), GOLDEN);
  return Math.imul(mixed ^ (mixed >>> 15), 0x2c1b3c6d);
}
