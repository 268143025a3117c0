/**
 * The hash table under `IntMap` and `IntSet`. It is one typed array with linear probing, laid out
 * as `int-slots.ts` describes. The cells are 32 bits wide until a number needs more.
 *
 * A value lies beside its key, so a lookup usually waits for memory once. A Map waits for the
 * bucket, and again for each entry in its chain.
 */
import { type Cells, codeOf, DELETED, EMPTY, keyAt, MIN_SLOTS } from "./int-slots.ts";
import type { Iteration } from "./iterator.ts";
import {
  type AddedKey,
  type ReadSlot,
  SlotIterator,
  type TableInternals,
} from "./slot-iterator.ts";
import { newFloat64Array, newInt32Array, touchPages } from "./typed-arrays.ts";

/** Below this many keys, memory costs less than rehashing and collisions do. */
const SMALL_TABLE = 2048;
/** A table shrinks once it has more than this many slots for each key. */
const MAX_SLOTS_PER_KEY = 32;

export abstract class IntTable {
  protected cells: Cells;
  private readonly cellsPerSlot: number;
  /** Shifting a hash right by this leaves the number of a slot. */
  private hashShift = Math.clz32(MIN_SLOTS - 1);
  /** Whether the cells are 64-bit floats. */
  private isWide = false;
  private count = 0;
  /** How many more slots may be filled before the table is rebuilt. */
  private room = MIN_SLOTS >> 1;
  /** While an iterator is open, each new key is appended to the list that ends in `lastAdded`. */
  protected openIterators = 0;
  protected lastAdded: AddedKey = { code: EMPTY };
  /**
   * The cell of the last deletion. An iteration starts near it, so that a loop which keeps taking
   * and deleting the first key doesn't read the same emptied slots every time.
   */
  protected lastDeleted = 0;

  protected constructor(cellsPerSlot: 1 | 2) {
    this.cellsPerSlot = cellsPerSlot;
    this.cells = newInt32Array(cellsPerSlot * MIN_SLOTS);
  }

  get size(): number {
    return this.count;
  }

  has(key: number): boolean {
    return this.cells[this.find(codeOf(key))] !== EMPTY;
  }

  delete(key: number): boolean {
    const at = this.find(codeOf(key));
    if (this.cells[at] === EMPTY) return false;
    this.cells[at] = DELETED;
    this.lastDeleted = at;
    this.count--;
    const maxCells = this.count * MAX_SLOTS_PER_KEY * this.cellsPerSlot;
    if (this.cells.length > maxCells && this.count > MIN_SLOTS) this.rebuild();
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

  protected iterate<Item>(read: ReadSlot<Item>): Iteration<Item> {
    return new SlotIterator(this as unknown as TableInternals, read);
  }

  /** Returns the index of the cell that holds a code, or of the empty cell where it would go. */
  protected find(code: number): number {
    const { cells, cellsPerSlot } = this;
    // The length is a power of two, so this mask wraps an index around.
    const mask = cells.length - 1;
    let at = Math.imul(hash(code) >>> this.hashShift, cellsPerSlot);
    let found = cells[at];
    while (found !== code && found !== EMPTY) {
      at = (at + cellsPerSlot) & mask;
      found = cells[at];
    }
    return at;
  }

  /**
   * Returns the index of a key's cell. A new key is inserted first, with the value 0. That may
   * replace `cells`, so read that field only after this call.
   */
  protected findOrInsert(key: number): number {
    const code = codeOf(key);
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

  private insert(code: number, emptyCell: number): number {
    let at = emptyCell;
    if (this.room === 0) {
      this.rebuild();
      at = this.find(code);
    }
    if ((code | 0) !== code) this.widen();
    this.cells[at] = code;
    this.room--;
    this.count++;
    if (this.openIterators > 0) {
      const added = { code };
      this.lastAdded.next = added;
      this.lastAdded = added;
    }
    return at;
  }

  /**
   * Moves the keys to new cells, which drops the marks of deleted ones. A small table starts under
   * a quarter full, and may fill to half. A large one starts under half, and may fill to 3/4.
   */
  private rebuild(): void {
    const { cells: old, cellsPerSlot } = this;
    const isSmall = this.count < SMALL_TABLE;
    const slotsPerKey = isSmall ? 4 : 2;
    const nextPowerOfTwo = 1 << (32 - Math.clz32(slotsPerKey * this.count));
    const slots = Math.max(MIN_SLOTS, nextPowerOfTwo);
    const slotsLeftEmpty = isSmall ? slots >> 1 : slots >> 2;
    const length = cellsPerSlot * slots;
    const cells = touchPages(this.isWide ? newFloat64Array(length) : newInt32Array(length));
    this.cells = cells;
    this.hashShift = Math.clz32(slots - 1);
    this.room = slots - slotsLeftEmpty - this.count;

    for (let from = 0; from < old.length; from += cellsPerSlot) {
      const code = old[from]!;
      if (code === EMPTY || code === DELETED) continue;
      const to = this.find(code);
      cells[to] = code;
      // A slot's last cell is a map's value. In a set it is the key again, which spares a branch.
      cells[to + cellsPerSlot - 1] = old[from + cellsPerSlot - 1]!;
    }
  }
}

/**
 * Mixes twice, so that evenly spaced keys don't land in evenly spaced slots. The high bits of the
 * result are mixed best.
 */
function hash(code: number): number {
  const low = code | 0;
  // A code of more than 32 bits has its high half mixed into its low half.
  const bits = low === code ? low : low ^ Math.imul((code * 2 ** -32) | 0, 0x85ebca6b);
  const mixed = Math.imul(bits, 0x9e3779b1);
  return Math.imul(mixed ^ (mixed >>> 15), 0x2c1b3c6d);
}
