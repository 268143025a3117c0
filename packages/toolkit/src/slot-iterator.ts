/** Iterates over an `IntTable`. As with a Map, keys may be added and deleted on the way. */
import { type Cells, DELETED, EMPTY } from "./int-slots.ts";
import { BaseIterator, iteratorResult } from "./iterator.ts";

/** Slots are read in blocks, with one bit of an integer for each. No table has fewer slots. */
const SLOTS_PER_BLOCK = 32;
const END = -1;

/** Makes an iteration's item from the slot that begins at the cell `at`. */
export type ReadSlot<Item> = (cells: Cells, at: number) => Item;

/** The members of an `IntTable` that its iterators use. They are explained there. */
export interface TableInternals {
  readonly cells: Cells;
  readonly cellsPerSlot: number;
  readonly lastDeleted: number;
  readonly lastAdded: AddedKey;
  openIterators: number;
  find(code: number): number;
}

/**
 * A link in the list of the keys that were added while an iterator was open. The table holds only
 * the last link, so the others are freed together with the iterators.
 */
export interface AddedKey {
  readonly code: number;
  next?: AddedKey;
}

/** Visits the slots as they were at the start, and then the keys that have been added since. */
export class SlotIterator<Item> extends BaseIterator<Item> {
  private readonly table: TableInternals;
  private readonly read: ReadSlot<Item>;
  /** The table's cells at the start. If the table is rebuilt, the walk stays on these. */
  private readonly cells: Cells;
  /**
   * How many cells lie from one block to the next that is visited. The order is scattered, because
   * keys that are copied into another table in hash order would pile up at one end of it.
   */
  private readonly stride: number;
  private blocksLeft: number;
  /** The first cell of the current block. */
  private blockStart: number;
  /** A bit for each slot of the block that is filled and not yet visited, highest bit first. */
  private unvisitedSlots = 0;
  /** The codes that have been added and not yet visited. It is made at the table's first change. */
  private addedCodes: Set<number> | undefined = undefined;
  /** The last link whose code has been put in `addedCodes`. */
  private lastCollected: AddedKey;
  /** The last link that has been visited. */
  private lastVisited: AddedKey;
  private isOpen = true;

  constructor(table: TableInternals, read: ReadSlot<Item>) {
    super();
    const cellsPerBlock = SLOTS_PER_BLOCK * table.cellsPerSlot;
    const blockCount = (table.cells.length / cellsPerBlock) | 0;
    this.table = table;
    this.read = read;
    this.cells = table.cells;
    // The golden ratio scatters best. The count is a power of two, so an odd step meets each block.
    this.stride = ((0.618 * blockCount) | 1) * cellsPerBlock;
    this.blocksLeft = blockCount;
    // The first stride leads to the block of the last deletion. The `&` rounds down to its start.
    this.blockStart = (table.lastDeleted & -cellsPerBlock) - this.stride;
    this.lastCollected = table.lastAdded;
    this.lastVisited = table.lastAdded;
    table.openIterators++;
  }

  override next(): IteratorResult<Item, undefined> {
    const { table } = this;
    let at = this.nextSlot();
    while (at !== END && this.cells[at] === DELETED) at = this.nextSlot();
    // Once the table has been rebuilt or has gained a key, every step takes the slow path.
    if (this.cells !== table.cells || this.lastVisited.next !== undefined || this.addedCodes) {
      at = this.nextAfterChanges(at);
    }
    if (at === END) this.return();
    return iteratorResult(at === END, at === END ? undefined : this.read(table.cells, at));
  }

  override return(): IteratorResult<Item, undefined> {
    if (this.isOpen) this.table.openIterators--;
    this.isOpen = false;
    return iteratorResult<Item>(true, undefined);
  }

  /** Returns the first cell of the next slot that was filled when its block was read, or `END`. */
  private nextSlot(): number {
    if (this.unvisitedSlots === 0 && !this.nextBlock()) return END;
    const slot = Math.clz32(this.unvisitedSlots);
    this.unvisitedSlots ^= 1 << (31 - slot);
    return this.blockStart + slot * this.table.cellsPerSlot;
  }

  /** Moves on to a block that has a filled slot. Returns `false` if there is none left. */
  private nextBlock(): boolean {
    const { cells } = this;
    const { cellsPerSlot } = this.table;
    let filled = 0;
    while (filled === 0 && this.blocksLeft > 0) {
      this.blocksLeft--;
      this.blockStart = (this.blockStart + this.stride) & (cells.length - 1);
      const blockEnd = this.blockStart + SLOTS_PER_BLOCK * cellsPerSlot;
      // Collecting bits needs no branch. One for each slot would be mispredicted at most keys.
      for (let at = this.blockStart; at < blockEnd; at += cellsPerSlot) {
        filled = (filled << 1) | +(cells[at] !== EMPTY);
      }
    }
    this.unvisitedSlots = filled;
    return filled !== 0;
  }

  /** Finds the next key to visit, from the old cell `from` on. Returns its cell as it is now. */
  private nextAfterChanges(from: number): number {
    const { table, cells } = this;
    this.addedCodes ??= new Set();
    while (this.lastCollected.next) {
      this.lastCollected = this.lastCollected.next;
      this.addedCodes.add(this.lastCollected.code);
    }

    // First come the old keys that are still in the table.
    for (let oldAt = from; oldAt !== END; oldAt = this.nextSlot()) {
      const code = cells[oldAt]!;
      if (code === DELETED || code === EMPTY) continue;
      const at = table.find(code);
      if (table.cells[at] !== EMPTY && !this.addedCodes.has(code)) return at;
    }

    // Then come the added ones. The list has a key twice if it was deleted and added again.
    while (this.lastVisited.next) {
      this.lastVisited = this.lastVisited.next;
      const { code } = this.lastVisited;
      const at = table.find(code);
      if (table.cells[at] === EMPTY) continue;
      const wasUnvisited = this.addedCodes.delete(code);
      if (wasUnvisited) return at;
    }
    return END;
  }
}
