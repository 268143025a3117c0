import { IntMap } from "../int-map.ts";
import { newInt32Array } from "../typed-arrays.ts";
import { ABSENT } from "./word-table.ts";

const FIRST_LENGTH = 128;
/** Keys index an array as long as it needs at most this many cells for each. */
const MAX_CELLS_PER_KEY = 32;

/** Numbers integer keys. Those near zero index an array, which needs no hashing and keeps neighbours together. */
export class IntIndex {
  /** Each small key's number plus one, so that fresh memory is empty. */
  private direct = newInt32Array(FIRST_LENGTH);
  private hashed: IntMap | undefined;

  /** A new key is stored with `fresh`, which is the count of keys so far, or `ABSENT` to store nothing. */
  getOrInsert(key: number, fresh: number): number {
    const { direct } = this;
    if (key < 0 || key >= direct.length) return this.getOrInsertHashed(key, fresh);
    const known = direct[key | 0]!;
    if (known !== 0) return known - 1;
    direct[key | 0] = fresh + 1;
    return fresh;
  }

  private getOrInsertHashed(key: number, fresh: number): number {
    if (fresh === ABSENT) return this.hashed?.get(key) ?? ABSENT;
    this.hashed ??= new IntMap();
    const number = this.hashed.getOrInsert(key, fresh);
    const { size } = this.hashed;
    // Each time the hashed keys have grown eightfold, they may have become dense.
    if (number === fresh && (size & (size - 1)) === 0 && Math.clz32(size) % 3 === 1 && size > 1)
      this.widen(this.hashed, MAX_CELLS_PER_KEY * fresh);
    return number;
  }

  /** Moves the hashed keys below `limit` into the array, if that is most of them. */
  private widen(hashed: IntMap, limit: number): void {
    let fitting = 0;
    let largest = 0;
    for (const key of hashed.keys()) {
      if (key < 0 || key >= limit) continue;
      fitting++;
      largest = Math.max(largest, key);
    }
    if (2 * fitting <= hashed.size) return;

    const direct = newInt32Array(4 * largest);
    direct.set(this.direct);
    this.direct = direct;
    this.hashed = new IntMap();
    for (const entry of hashed) {
      if (entry[0] >= 0 && entry[0] < direct.length) direct[entry[0]] = entry[1] + 1;
      else this.hashed.set(entry[0], entry[1]);
    }
  }
}
