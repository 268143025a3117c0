/** The slots of an `IntTable`, and the iteration over them. */
import { BaseIterator, resultOf } from "./iterator.ts";

/** Keys are stored one further from zero, which frees these two codes. Fresh memory is an empty table. */
export const EMPTY = 0;
export const DELETED = -1;
/** The slots of the smallest table. An iteration reads blocks of as many, with a bit for each. */
export const MIN_SLOTS = 32;
const END = -1;

export type Cells = Int32Array | Float64Array;
/** Makes an iteration's item from the slot that begins at a cell. */
export type Read<Item> = (cells: Cells, at: number) => Item;

/** What an iterator needs of its table. */
export interface Insides {
  readonly cells: Cells;
  readonly width: number;
  readonly lastDeleted: number;
  readonly newest: Added;
  readers: number;
  find(code: number): number;
}

/** A key that was added during an iteration. The table links only to the newest, so the list is freed with its iterators. */
export interface Added {
  readonly code: number;
  next?: Added;
}

/** Visits the slots as they were at the start, and then the keys that have been added since. */
export class SlotIterator<Item> extends BaseIterator<Item> {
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
