/** Where every comparison by content starts. `README.md`, beside this file, gives the overview. */
import { ABSENT } from "./absent.ts";
import { ContentIds } from "./content-ids.ts";
import { checkHiddenFields, spotCheckHiddenFields } from "./hidden-fields.ts";
import { IntegerIds } from "./integer-ids.ts";
import { checkKey, type Key } from "./keys.ts";
import { NOT_A_PAIR, packPair, unpackPair } from "./pairs.ts";

const MIXED = /* @__PURE__ */ Symbol();

/** Gives equal states the same id. Each kind of key goes to the table that is fastest for it. */
export class StateIds<State> {
  private readonly key: Key<State> | undefined;
  // Each table is made when first needed, since a day may run a great many small searches.
  private byInteger: IntegerIds | undefined = undefined;
  private byPrimitive: Map<unknown, number> | undefined = undefined;
  private byPair: IntegerIds | undefined = undefined;
  private byContent: ContentIds | undefined = undefined;
  /** The class of the objects so far, if all are pairs of one class. Otherwise it is `MIXED`. */
  private pairClass: unknown = undefined;
  /** How many lookups of an object have found an equal one. */
  private hits = 0;
  private nextCheckedHit = 1;

  constructor(key?: Key<State>) {
    this.key = key;
  }

  /**
   * Returns the id of an equal state. A new state is stored under `newId`, which must be the count
   * of states so far. With `ABSENT` as `newId`, nothing is stored and a new state gives `ABSENT`.
   */
  getOrInsert(state: State, newId: number): number {
    const key = this.key ? this.key(state) : state;
    if (typeof key === "object" && key !== null) {
      const id = this.getOrInsertObject(key, newId);
      if (id !== newId) {
        this.hits++;
        if (this.hits === this.nextCheckedHit) this.checkHit(key);
      }
      return id;
    }
    if (!Number.isSafeInteger(key)) return this.getOrInsertPrimitive(key, newId);
    this.byInteger ??= new IntegerIds();
    return this.byInteger.getOrInsert(key as number, newId);
  }

  private getOrInsertObject(key: object, newId: number): number {
    spotCheckHiddenFields(key);
    this.pairClass ??= key.constructor ?? MIXED;
    if (this.pairClass !== MIXED) {
      const packed = key.constructor === this.pairClass ? packPair(key) : NOT_A_PAIR;
      if (packed !== NOT_A_PAIR) {
        this.byPair ??= new IntegerIds();
        return this.byPair.getOrInsert(packed, newId);
      }
      this.stopPackingPairs();
    }
    if (this.key) checkKey(key);
    return this.contentIds().getOrInsert(key, newId);
  }

  /**
   * A hidden field does harm only where two objects pass for the same. So hits 1, 2, 4, 8 and so on
   * are checked in full, which costs next to nothing.
   */
  private checkHit(key: object): void {
    this.nextCheckedHit *= 2;
    checkHiddenFields(key);
    this.byContent?.checkNestedObjects(key);
  }

  /**
   * Moves the pairs to `byContent`, for good. Another kind of object has come, and it may equal one
   * of them, as `{ x, y }` equals a Point.
   */
  private stopPackingPairs(): void {
    this.byPair?.forEach((id, packed) => {
      this.contentIds().getOrInsert(unpackPair(packed, this.pairClass), id);
    });
    this.byPair = undefined;
    this.pairClass = MIXED;
  }

  private contentIds(): ContentIds {
    this.byContent ??= new ContentIds(this.key !== undefined);
    return this.byContent;
  }

  private getOrInsertPrimitive(key: unknown, newId: number): number {
    this.byPrimitive ??= new Map();
    const known = this.byPrimitive.get(key);
    if (known !== undefined) return known;
    if (this.key) checkKey(key);
    if (newId !== ABSENT) this.byPrimitive.set(key, newId);
    return newId;
  }
}
