import { ContentIndex } from "./content-index.ts";
import { IntIndex } from "./int-index.ts";
import { keyOfPair, NO_PAIR, pairOfKey } from "./pairs.ts";
import { checkKey, refuseHiddenFields, spotCheck } from "./refusals.ts";
import { ABSENT } from "./word-table.ts";

/** Returns the value by which a state is compared. Without such a function, states are compared by content. */
export type Key<State> = (state: State) => unknown;

const MIXED = /* @__PURE__ */ Symbol();

/** Gives each state the number of the first one like it. Each kind of key has a table of its own. */
export class StateTable<State> {
  private readonly key: Key<State> | undefined;
  // Each table is made when first needed, since a day may run a great many small searches.
  private byInteger: IntIndex | undefined = undefined;
  private byPrimitive: Map<unknown, number> | undefined = undefined;
  private byPair: IntIndex | undefined = undefined;
  private byContent: ContentIndex | undefined = undefined;
  /** The class of the objects, as long as all are pairs of one class, and then `MIXED`. */
  private pairClass: unknown = undefined;
  private matches = 0;
  private nextCheckedMatch = 1;

  constructor(key?: Key<State>) {
    this.key = key;
  }

  /** A new state is stored with `fresh`, which is the count of states so far, or `ABSENT` to store nothing. */
  getOrInsert(state: State, fresh: number): number {
    const key = this.key ? this.key(state) : state;
    if (typeof key === "object" && key !== null) {
      const number = this.getOrInsertObject(key, fresh);
      // A hidden field does harm only where two objects pass for the same. Matches 1, 2, 4 and so on are checked.
      if (number !== fresh && ++this.matches === this.nextCheckedMatch) this.checkMatch(key);
      return number;
    }
    if (!Number.isSafeInteger(key)) return this.getOrInsertPrimitive(key, fresh);
    this.byInteger ??= new IntIndex();
    return this.byInteger.getOrInsert(key as number, fresh);
  }

  private getOrInsertObject(key: object, fresh: number): number {
    spotCheck(key);
    this.pairClass ??= key.constructor ?? MIXED;
    if (this.pairClass !== MIXED) {
      const pair = key.constructor === this.pairClass ? keyOfPair(key) : NO_PAIR;
      if (pair !== NO_PAIR) {
        this.byPair ??= new IntIndex();
        return this.byPair.getOrInsert(pair, fresh);
      }
      this.mergePairs();
    }
    if (this.key) checkKey(key);
    return this.contentIndex().getOrInsert(key, fresh);
  }

  private checkMatch(key: object): void {
    this.nextCheckedMatch *= 2;
    refuseHiddenFields(key);
    this.byContent?.checkParts(key);
  }

  /** Another object can equal a pair, as `{ x, y }` equals a point, so from now on pairs go by content too. */
  private mergePairs(): void {
    this.byPair?.forEach((number, pair) => {
      this.contentIndex().getOrInsert(pairOfKey(pair, this.pairClass), number);
    });
    this.byPair = undefined;
    this.pairClass = MIXED;
  }

  private contentIndex(): ContentIndex {
    this.byContent ??= new ContentIndex(this.key !== undefined);
    return this.byContent;
  }

  private getOrInsertPrimitive(key: unknown, fresh: number): number {
    this.byPrimitive ??= new Map();
    const known = this.byPrimitive.get(key);
    if (known !== undefined) return known;
    if (this.key) checkKey(key);
    if (fresh !== ABSENT) this.byPrimitive.set(key, fresh);
    return fresh;
  }
}
