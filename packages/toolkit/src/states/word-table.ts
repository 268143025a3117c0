import { newInt32Array, touchPages } from "../typed-arrays.ts";
import { IntList } from "./int-list.ts";

export const ABSENT = -1;
/** Below this size, rehashing costs more than memory does, so a table grows in larger steps. */
const SMALL_TABLE = 65_536;

/**
 * A hash table whose keys are runs of 32-bit words, and whose values are integers from 0 up.
 *
 * The keys lie end to end on one tape, so the garbage collector has nothing to visit.
 * No key may be the beginning of another, because their lengths are not stored.
 */
export class WordTable {
  size = 0;
  /** Each entry's value, and then its words. */
  private readonly tape = new IntList();
  /** Each slot's hash, and then the place of its words on the tape. That is 0 in an empty slot. */
  private slots = newInt32Array(64);

  /** Returns the value for `words` between `from` and `to`. A new key is stored with `fresh`, unless that is `ABSENT`. */
  getOrInsert(words: Int32Array, from: number, to: number, fresh: number): number {
    const { slots } = this;
    const tape = this.tape.cells;
    const hash = hashOf(words, from, to);
    const last = slots.length - 1;
    let slot = (hash << 1) & last;
    for (; slots[slot + 1] !== 0; slot = (slot + 2) & last) {
      if (slots[slot] !== hash) continue;
      const place = slots[slot + 1]!;
      let at = from;
      while (at < to && words[at] === tape[place + at - from]) at++;
      if (at === to) return tape[place - 1]!;
    }
    if (fresh === ABSENT) return ABSENT;
    slots[slot] = hash;
    slots[slot + 1] = this.append(words, from, to, fresh);
    if (++this.size > slots.length >> 2) this.grow();
    return fresh;
  }

  /** Returns the place of the words on the tape. */
  private append(words: Int32Array, from: number, to: number, value: number): number {
    const tape = this.tape.reserve(1 + to - from);
    const place = this.tape.length + 1;
    tape[place - 1] = value;
    for (let at = from; at < to; at++) tape[place + at - from] = words[at]!;
    this.tape.length = place + to - from;
    return place;
  }

  private grow(): void {
    const old = this.slots;
    const slots = touchPages(newInt32Array((this.size < SMALL_TABLE ? 4 : 2) * old.length));
    const last = slots.length - 1;
    for (let from = 0; from < old.length; from += 2) {
      if (old[from + 1] === 0) continue;
      let slot = (old[from]! << 1) & last;
      while (slots[slot + 1] !== 0) slot = (slot + 2) & last;
      slots[slot] = old[from]!;
      slots[slot + 1] = old[from + 1]!;
    }
    this.slots = slots;
  }
}

function hashOf(words: Int32Array, from: number, to: number): number {
  let hash = 0;
  for (let at = from; at < to; at++) {
    hash = Math.imul(hash ^ words[at]!, 0x9e3779b1);
    hash ^= hash >>> 15;
  }
  return hash;
}
