import { IntMap } from "../int-map.ts";
import { newInt32Array, touchPages } from "../typed-arrays.ts";
import { ABSENT } from "./word-table.ts";

/** Keys index an array as long as it needs at most this many cells for each, and some to spare. */
const MAX_CELLS_PER_KEY = 16;
const MIN_SPARE_CELLS = 2048;
const MAX_DIRECT_KEY = 2 ** 27;
const MIN_DIRECT_LENGTH = 64;
/** Up to this many keys are found sooner by reading them all than by setting up a table. */
const MAX_LISTED = 32;
const NO_CELLS = /* @__PURE__ */ new Int32Array(0);

/** The first tables of a run get more to spare, since a day mostly has one large table or many small ones. */
let spareCells = 2 ** 19;

type Visit = (number: number, key: number) => unknown;

/** Numbers integer keys. Those near zero index an array, which needs no hashing and keeps neighbours together. */
export class IntIndex {
  /** Each small key's number plus one, so that fresh memory is empty. */
  private direct: Int32Array = NO_CELLS;
  /** The other keys with their numbers: the first few in a list, in turn, and from then on all in `hashed`. */
  private listed: number[] = [];
  private hashed: IntMap | undefined = undefined;
  private largest = 0;
  /** The negative keys, mirrored. */
  private negative: IntIndex | undefined = undefined;

  /** A new key is stored with `fresh`, which is the count of keys so far, or `ABSENT` to store nothing. */
  getOrInsert(key: number, fresh: number): number {
    const { direct } = this;
    if (key < 0 || key >= direct.length) return this.getOrInsertFar(key, fresh);
    const known = direct[key | 0]!;
    if (known !== 0) return known - 1;
    direct[key | 0] = fresh + 1;
    return fresh;
  }

  forEach(visit: Visit): void {
    this.direct.forEach((known, key) => {
      if (known !== 0) visit(known - 1, key);
    });
    this.forEachFar(visit);
    this.negative?.forEach((number, key) => {
      visit(number, -1 - key);
    });
  }

  private getOrInsertFar(key: number, fresh: number): number {
    if (key < 0) {
      this.negative ??= new IntIndex();
      return this.negative.getOrInsert(-1 - key, fresh);
    }
    const { listed, hashed } = this;
    for (let at = 0; at < listed.length; at += 2) if (listed[at] === key) return listed[at + 1]!;
    const known = hashed?.get(key);
    if (known !== undefined || fresh === ABSENT) return known ?? ABSENT;

    if (key > this.largest) this.largest = Math.min(key, MAX_DIRECT_KEY) | 0;
    if (this.largest < affordableCells(fresh)) this.widen(key, fresh);
    else if (hashed) hashed.set(key, fresh);
    else if (listed.push(key, fresh) > 2 * MAX_LISTED) this.hashListed();
    return fresh;
  }

  private hashListed(): void {
    const hashed = new IntMap();
    this.forEachFar((number, key) => hashed.set(key, number));
    this.listed = [];
    this.hashed = hashed;
  }

  /** Moves all keys, and a new one, into a longer array. */
  private widen(newKey: number, fresh: number): void {
    const direct = touchPages(newInt32Array(Math.max(MIN_DIRECT_LENGTH, 2 * this.largest)));
    spareCells = Math.max(MIN_SPARE_CELLS, spareCells - this.largest);
    if (this.direct.length > 0) direct.set(this.direct);
    direct[newKey] = fresh + 1;
    this.forEachFar((number, key) => {
      direct[key] = number + 1;
    });
    this.direct = direct;
    this.listed = [];
    this.hashed = undefined;
  }

  private forEachFar(visit: Visit): void {
    const { listed } = this;
    for (let at = 0; at < listed.length; at += 2) visit(listed[at + 1]!, listed[at]!);
    this.hashed?.forEach(visit);
  }
}

function affordableCells(count: number): number {
  if (count < MAX_LISTED) return MIN_DIRECT_LENGTH;
  return Math.min(MAX_CELLS_PER_KEY * count + spareCells, MAX_DIRECT_KEY);
}
