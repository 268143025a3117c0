import { IntMap } from "../int-map.ts";
import { newInt32Array } from "../typed-arrays.ts";
import { ABSENT } from "./word-table.ts";

/** Keys index an array as long as it needs at most this many cells for each. */
const MAX_CELLS_PER_KEY = 64;
const MAX_DIRECT_KEY = 2 ** 27;
const MIN_DIRECT_LENGTH = 64;
/** Up to this many keys are found sooner by reading them all than by setting up a hash table. */
const MAX_LISTED = 32;
/** Up to this size a Map is as good as an `IntMap`, and doesn't wait for V8 to compile it. */
const MAX_MAP_SIZE = 8192;
const NO_CELLS = /* @__PURE__ */ new Int32Array(0);

type Hashed = Map<number, number> | IntMap;

/** Numbers integer keys. Those near zero index an array, which needs no hashing and keeps neighbours together. */
export class IntIndex {
  /** Each small key's number plus one, so that fresh memory is empty. */
  private direct: Int32Array = NO_CELLS;
  /** The other keys with their numbers: the first few in a list, in turn, and from then on all in `hashed`. */
  private listed: number[] = [];
  private hashed: Hashed | undefined = undefined;
  private largest = 0;

  /** A new key is stored with `fresh`, which is the count of keys so far, or `ABSENT` to store nothing. */
  getOrInsert(key: number, fresh: number): number {
    const { direct } = this;
    if (key < 0 || key >= direct.length) return this.getOrInsertFar(key, fresh);
    const known = direct[key | 0]!;
    if (known !== 0) return known - 1;
    direct[key | 0] = fresh + 1;
    return fresh;
  }

  forEach(visit: (number: number, key: number) => void): void {
    this.direct.forEach((known, key) => {
      if (known !== 0) visit(known - 1, key);
    });
    forEachFar(this.listed, this.hashed, visit);
  }

  private getOrInsertFar(key: number, fresh: number): number {
    const { listed, hashed } = this;
    for (let at = 0; at < listed.length; at += 2) if (listed[at] === key) return listed[at + 1]!;
    const known = hashed?.get(key);
    if (known !== undefined || fresh === ABSENT) return known ?? ABSENT;

    if (key > this.largest) this.largest = Math.min(key, MAX_DIRECT_KEY) | 0;
    const cells =
      fresh < MAX_LISTED ? MIN_DIRECT_LENGTH : Math.min(MAX_CELLS_PER_KEY * fresh, MAX_DIRECT_KEY);
    if (key >= 0 && this.largest < cells) {
      this.widen();
      this.direct[key] = fresh + 1;
    } else if (hashed === undefined) {
      if (listed.push(key, fresh) > 2 * MAX_LISTED) this.hashListed();
    } else if (hashed.set(key, fresh).size === MAX_MAP_SIZE) this.hashed = new IntMap(hashed);
    return fresh;
  }

  private hashListed(): void {
    const hashed = new Map<number, number>();
    forEachFar(this.listed, undefined, (number, key) => hashed.set(key, number));
    this.listed = [];
    this.hashed = hashed;
  }

  /** Moves all but the negative keys into a longer array. */
  private widen(): void {
    const { direct, listed, hashed } = this;
    this.direct = newInt32Array(Math.max(MIN_DIRECT_LENGTH, 3 * this.largest));
    if (direct.length > 0) this.direct.set(direct);
    if (listed.length === 0 && !hashed) return;
    this.listed = [];
    this.hashed = undefined;
    forEachFar(listed, hashed, (number, key) => this.getOrInsert(key, number));
  }
}

function forEachFar(
  listed: readonly number[],
  hashed: Hashed | undefined,
  visit: (number: number, key: number) => void,
): void {
  for (let at = 0; at < listed.length; at += 2) visit(listed[at + 1]!, listed[at]!);
  hashed?.forEach(visit);
}
