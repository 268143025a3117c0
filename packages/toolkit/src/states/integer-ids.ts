import { IntMap } from "../int-map.ts";
import { newInt32Array, touchPages } from "../typed-arrays.ts";
import { ABSENT } from "./absent.ts";

/** The array grows only if the largest key is below this × the key count, plus `spareCells`. */
const MAX_CELLS_PER_KEY = 16;
const MIN_SPARE_CELLS = 2048;
const MAX_DIRECT_KEY = 2 ** 27;
const MIN_DIRECT_LENGTH = 64;
/** Up to this many keys are found sooner by reading them all than by setting up a hash table. */
const MAX_LISTED_KEYS = 32;
const NO_CELLS = /* @__PURE__ */ new Int32Array(0);

/**
 * All tables share this allowance, and each array that is made uses some of it up. A day mostly
 * has one large table, which gains from an early array, or many small ones, which don't.
 */
let spareCells = 2 ** 19;

type Visit = (id: number, key: number) => unknown;

/**
 * Gives ids to integers. A key near zero is an index into an array, which needs no hashing and
 * keeps neighbours together in memory. Keys past the array's end are "far": the first few go in a
 * list, and more in a hash table. Once the keys are dense enough, the array grows to hold them all.
 */
export class IntegerIds {
  /** Holds id + 1 at each key, so that the zeros of a new array mean "no key". */
  private direct: Int32Array = NO_CELLS;
  /** The far keys while they are few, as key, id, key, id and so on. */
  private farList: number[] = [];
  /** The far keys once they are many. `farList` is then empty. */
  private farMap: IntMap | undefined = undefined;
  /** The largest key so far, or `MAX_DIRECT_KEY` if that is less. */
  private largestKey = 0;
  /** The negative keys, with -1 stored as 0, -2 as 1 and so on. */
  private negatives: IntegerIds | undefined = undefined;

  /** Returns a key's id. A new key gets `newId`: the count of keys so far, or else `ABSENT`. */
  getOrInsert(key: number, newId: number): number {
    const { direct } = this;
    if (key < 0 || key >= direct.length) return this.getOrInsertFar(key, newId);
    // `| 0` tells V8 that the index is an integer, even if other keys have been floats.
    const stored = direct[key | 0]!;
    if (stored !== 0) return stored - 1;
    // `ABSENT` + 1 is 0, so a mere lookup leaves the cell empty.
    direct[key | 0] = newId + 1;
    return newId;
  }

  forEach(visit: Visit): void {
    this.direct.forEach((stored, key) => {
      if (stored !== 0) visit(stored - 1, key);
    });
    this.forEachFar(visit);
    this.negatives?.forEach((id, key) => {
      visit(id, -1 - key);
    });
  }

  private getOrInsertFar(key: number, newId: number): number {
    if (key < 0) {
      this.negatives ??= new IntegerIds();
      return this.negatives.getOrInsert(-1 - key, newId);
    }
    const { farList, farMap } = this;
    for (let at = 0; at < farList.length; at += 2) {
      if (farList[at] === key) return farList[at + 1]!;
    }
    const known = farMap?.get(key);
    if (known !== undefined) return known;
    if (newId === ABSENT) return ABSENT;

    if (key > this.largestKey) this.largestKey = Math.min(key, MAX_DIRECT_KEY) | 0;
    // `newId` is also the count of keys so far.
    if (this.largestKey < directKeyLimit(newId)) {
      this.growDirect(key, newId);
    } else if (farMap) {
      farMap.set(key, newId);
    } else {
      farList.push(key, newId);
      if (farList.length > 2 * MAX_LISTED_KEYS) this.moveListToMap();
    }
    return newId;
  }

  private moveListToMap(): void {
    const farMap = new IntMap();
    this.forEachFar((id, key) => farMap.set(key, id));
    this.farList = [];
    this.farMap = farMap;
  }

  /** Moves all keys, and a new one, into a longer array. */
  private growDirect(newKey: number, newId: number): void {
    const length = Math.max(MIN_DIRECT_LENGTH, 2 * this.largestKey);
    const direct = touchPages(newInt32Array(length));
    spareCells = Math.max(MIN_SPARE_CELLS, spareCells - this.largestKey);
    if (this.direct.length > 0) direct.set(this.direct);
    direct[newKey] = newId + 1;
    this.forEachFar((id, key) => {
      direct[key] = id + 1;
    });
    this.direct = direct;
    this.farList = [];
    this.farMap = undefined;
  }

  private forEachFar(visit: Visit): void {
    const { farList } = this;
    for (let at = 0; at < farList.length; at += 2) visit(farList[at + 1]!, farList[at]!);
    this.farMap?.forEach(visit);
  }
}

/** In a table of so many keys, the array is worth growing if all keys are below this limit. */
function directKeyLimit(keyCount: number): number {
  if (keyCount < MAX_LISTED_KEYS) return MIN_DIRECT_LENGTH;
  return Math.min(MAX_CELLS_PER_KEY * keyCount + spareCells, MAX_DIRECT_KEY);
}
