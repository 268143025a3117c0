/**
 * The hash table under `IntMap` and `IntSet`: one typed array, with linear probing.
 *
 * A slot holds its key and then its value, so a lookup usually waits for memory once, where a Map waits
 * for the bucket and again for each entry in its chain. The cells are 32 bits wide until a number needs more.
 */
import { show } from "./checks.ts";
import { BaseIterator, type Iteration, resultOf } from "./iterator.ts";
import { newFloat64Array, newInt32Array, touchPages } from "./typed-arrays.ts";

/** Keys are stored one further from zero, which frees these two codes. Fresh memory is an empty table. */
const EMPTY = 0;
const DELETED = -1;
const END = -1;
const MIN_SLOTS = 32;
/** Below this size, memory costs less than rehashing and collisions, so a table grows fourfold once it is half full. */
const SMALL_TABLE = 2048;
const GOLDEN = 0x9e3779b1;

/** A key that was added during an iteration. The table links only to the newest, so the list is freed with its iterators. */
interface Added {
  readonly code: number;
  next?: Added;
}

export type Cells = Int32Array | Float64Array;
/** Makes an iteration's item from the slot that begins at a cell. */
type Read<Item> = (cells: Cells, at: number) => Item;

/** What an iterator needs of its table. */
interface Insides {
  readonly cells: Cells;
  readonly width: number;
  readonly lastDeleted: number;
  readonly newest: Added;
  readers: number;
  find(code: number): number;
}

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
    if (--this.count * 32 * this.width < this.cells.length && this.count > MIN_SLOTS) this.rebuild();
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
    const cells = touchPages(this.isWide ? newFloat64Array(width * slots) : newInt32Array(width * slots));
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

/** Visits the slots as they were at the start, and then the keys that have been added since. */
class SlotIterator<Item> extends BaseIterator<Item> {
  private readonly table: Insides;
  private readonly read: Read<Item>;
  private readonly cells: Cells;
  /** Blocks are visited in a scattered order. In hash order, a copy into another table would pile up at one end. */
  private readonly stride: number;
  private blocksLeft: number;
  private block: number;
  /** A bit for each slot of the block that is filled and not yet visited, with the first slot's on top. */
  private dueSlots = 0;
  /** The keys that have been added and not yet visited. They are known up to `noted`, and visited up to `visited`. */
  private added: Set<number> | undefined = undefined;
  private noted: Added;
  private visited: Added;
  private isOpen = true;

  constructor(table: Insides, read: Read<Item>) {
    super();
    const blockLength = MIN_SLOTS * table.width;
    const blocks = (table.cells.length / blockLength) | 0;
    this.table = table;
    this.read = read;
    this.cells = table.cells;
    this.stride = ((0.618 * blocks) | 1) * blockLength;
    this.blocksLeft = blocks;
    this.block = (table.lastDeleted & -blockLength) - this.stride;
    this.noted = table.newest;
    this.visited = table.newest;
    table.readers++;
  }

  override next(): IteratorResult<Item, undefined> {
    const { table } = this;
    let at = this.nextSlot();
    while (at !== END && this.cells[at] === DELETED) at = this.nextSlot();
    if (this.cells !== table.cells || this.visited.next !== undefined || this.added)
      at = this.followChanges(at);
    if (at === END) this.return();
    return resultOf(at === END, at === END ? undefined : this.read(table.cells, at));
  }

  override return(): IteratorResult<Item, undefined> {
    if (this.isOpen) this.table.readers--;
    this.isOpen = false;
    return resultOf<Item>(true, undefined);
  }

  private nextSlot(): number {
    if (this.dueSlots === 0 && !this.nextBlock()) return END;
    const slot = Math.clz32(this.dueSlots);
    this.dueSlots ^= 1 << (31 - slot);
    return this.block + slot * this.table.width;
  }

  /** Moves on to a block that has a filled slot. A branch for each slot would be mispredicted for each key. */
  private nextBlock(): boolean {
    const { cells } = this;
    const { width } = this.table;
    let filled = 0;
    while (filled === 0 && this.blocksLeft > 0) {
      this.blocksLeft--;
      this.block = (this.block + this.stride) & (cells.length - 1);
      for (let at = this.block, end = at + MIN_SLOTS * width; at < end; at += width)
        filled = (filled << 1) | +(cells[at] !== EMPTY);
    }
    this.dueSlots = filled;
    return filled !== 0;
  }

  /** From a slot on, finds the next key that is still due. Returns its place in the table as that is now. */
  private followChanges(from: number): number {
    const { table, cells } = this;
    this.added ??= new Set();
    for (; this.noted.next; this.noted = this.noted.next) this.added.add(this.noted.next.code);
    for (let slot = from; slot !== END; slot = this.nextSlot()) {
      if (cells[slot] === DELETED || cells[slot] === EMPTY) continue;
      const at = table.find(cells[slot]!);
      if (table.cells[at] !== EMPTY && !this.added.has(cells[slot]!)) return at;
    }
    while (this.visited.next) {
      this.visited = this.visited.next;
      const at = table.find(this.visited.code);
      if (table.cells[at] !== EMPTY && this.added.delete(this.visited.code)) return at;
    }
    return END;
  }
}

export function keyAt(cells: Cells, at: number): number {
  return decode(cells[at]!);
}

export function encode(key: number): number {
  // Small keys have a branch of their own, so that V8 keeps them integers.
  if (typeof key === "number" && (key << 1) >> 1 === key) return (key | 0) + ((key >> 31) | 1);
  if (Number.isSafeInteger(key)) return key < 0 ? key - 1 : key + 1;
  throw new RangeError(`A key is ${show(key)}, and no safe integer. Use a Map or a Set, or a Point's key.`);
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
