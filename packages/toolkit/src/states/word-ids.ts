import { IntList } from "../int-list.ts";
import { newInt32Array, touchPages } from "../typed-arrays.ts";
import { ABSENT } from "./absent.ts";

/** Below this size, rehashing costs more than memory does, so a table grows in larger steps. */
const SMALL_TABLE = 65_536;

/**
 * Gives ids to sequences of 32-bit words. It is a hash table with linear probing, all in typed
 * arrays, so the garbage collector has nothing to visit.
 *
 * No key may be the beginning of another, because the keys' lengths are not stored.
 */
export class WordIds {
  size = 0;
  /** The entries, end to end. Each is an id, followed by the words of its key. */
  private readonly entries = new IntList();
  /**
   * Two cells for each slot: a key's hash, and where its words start in `entries`. An id comes
   * before the words, so a start of 0 can mark an empty slot.
   */
  private slots = newInt32Array(64);

  /**
   * Returns the id of the key that lies in `words`, from `from` up to `to`. A new key gets `newId`,
   * unless that is `ABSENT`.
   */
  getOrInsert(words: Int32Array, from: number, to: number, newId: number): number {
    const { slots } = this;
    const entries = this.entries.cells;
    const hash = hashOf(words, from, to);
    // The length is a power of two, so this mask wraps an index around.
    const mask = slots.length - 1;
    let slot = (hash << 1) & mask;
    for (; slots[slot + 1] !== 0; slot = (slot + 2) & mask) {
      if (slots[slot] !== hash) continue;
      const start = slots[slot + 1]!;
      let at = from;
      while (at < to && words[at] === entries[start + at - from]) at++;
      if (at === to) return entries[start - 1]!;
    }
    if (newId === ABSENT) return ABSENT;
    slots[slot] = hash;
    slots[slot + 1] = this.appendEntry(words, from, to, newId);
    this.size++;
    // A quarter of the cells is half of the slots.
    if (this.size > slots.length >> 2) this.grow();
    return newId;
  }

  /** Returns where the key's words start in `entries`. */
  private appendEntry(words: Int32Array, from: number, to: number, id: number): number {
    const entries = this.entries.reserve(1 + to - from);
    const start = this.entries.length + 1;
    entries[start - 1] = id;
    for (let at = from; at < to; at++) entries[start + at - from] = words[at]!;
    this.entries.length = start + to - from;
    return start;
  }

  private grow(): void {
    const old = this.slots;
    const factor = this.size < SMALL_TABLE ? 4 : 2;
    const slots = touchPages(newInt32Array(factor * old.length));
    const mask = slots.length - 1;
    for (let oldSlot = 0; oldSlot < old.length; oldSlot += 2) {
      const start = old[oldSlot + 1]!;
      if (start === 0) continue;
      const hash = old[oldSlot]!;
      let slot = (hash << 1) & mask;
      while (slots[slot + 1] !== 0) slot = (slot + 2) & mask;
      slots[slot] = hash;
      slots[slot + 1] = start;
    }
    this.slots = slots;
  }
}

function hashOf(words: Int32Array, from: number, to: number): number {
  let hash = 0;
  for (let at = from; at < to; at++) {
    // The product mixes a word into the high bits, and the shift brings those down again.
    hash = Math.imul(hash ^ words[at]!, 0x9e3779b1);
    hash ^= hash >>> 15;
  }
  return hash;
}
