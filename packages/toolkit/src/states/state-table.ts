import { IntMap } from "../int-map.ts";
import { hasKey, isBarePoint, Point } from "../point.ts";
import { warnOnce } from "../warn.ts";
import { traitsOf } from "./classes.ts";
import { ContentIndex } from "./content-index.ts";
import { ABSENT } from "./word-table.ts";

/** Returns the value by which a state is compared. Without such a function, states are compared by content. */
export type Key<State> = (state: State) => unknown;

/** Gives each state the number of the first one like it. The commonest kinds of key have a table of their own. */
export class StateTable<State> {
  private readonly key: Key<State> | undefined;
  // Each table is made when first needed, since a day may run a great many small searches.
  private byInteger: IntMap | undefined;
  private byPoint: IntMap | undefined;
  private byPrimitive: Map<unknown, number> | undefined;
  private byContent: ContentIndex | undefined;
  private hasExtendedPoints = false;
  private keysChecked = 0;

  constructor(key?: Key<State>) {
    this.key = key;
  }

  /** A new state is stored with `fresh`, which is the count of states so far, or `ABSENT` to store nothing. */
  getOrInsert(state: State, fresh: number): number {
    const key = this.key ? this.key(state) : state;
    if (Number.isSafeInteger(key)) {
      this.byInteger ??= new IntMap();
      return getOrInsert(this.byInteger, key as number, fresh);
    }
    if (this.key) checkKey(key, ++this.keysChecked === 2);
    if (typeof key !== "object" || key === null) {
      this.byPrimitive ??= new Map();
      return getOrInsert(this.byPrimitive, key, fresh);
    }
    if (key instanceof Point && this.isPlainPoint(key)) {
      this.byPoint ??= new IntMap();
      return getOrInsert(this.byPoint, key.key, fresh);
    }
    this.byContent ??= new ContentIndex({ areDisposable: this.key !== undefined });
    return this.byContent.getOrInsert(key, fresh);
  }

  /** Whether a point's `key` identifies it fully. */
  private isPlainPoint(point: Point): boolean {
    const isBare = isBarePoint(point);
    if (isBare ? this.hasExtendedPoints : this.byPoint)
      warnOnce(
        "A point with more fields never equals a plain Point. To compare places alone, give a key function: (point) => point.key.",
      );
    this.hasExtendedPoints ||= !isBare;
    // A subclass may have private fields to warn of.
    if (point.constructor !== Point) traitsOf(point);
    return isBare && hasKey(point);
  }
}

/** An odd key may be meant, so it only gets a warning. Its pieces are checked once, and not on the start, which often lacks some. */
function checkKey(key: unknown, readsPieces: boolean): void {
  if (typeof key === "string" && !readsPieces) return;
  const odd = Array.isArray(key) && readsPieces ? key.map(describeOddKey).find(Boolean) : describeOddKey(key);
  if (odd)
    warnOnce(
      `A key function gave ${odd}, so different states can merge. Return what tells them apart, as in (state) => [state.x, state.y].`,
    );
}

function describeOddKey(key: unknown): string | undefined {
  if (typeof key === "string") return /\bundefined\b|\bNaN\b|\[object \w+\]/.exec(key)?.[0];
  if (typeof key === "function") return "a function";
  if (key === undefined || Number.isNaN(key)) return String(key);
  return typeof key === "number" && Math.abs(key) > Number.MAX_SAFE_INTEGER
    ? "a number past 2^53, where numbers round"
    : undefined;
}

function getOrInsert<Code>(
  table: { get(code: Code): number | undefined; set(code: Code, index: number): unknown },
  code: Code,
  fresh: number,
): number {
  const known = table.get(code);
  if (known === undefined && fresh !== ABSENT) table.set(code, fresh);
  return known ?? fresh;
}
