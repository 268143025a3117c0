import { IntMap } from "../int-map.ts";
import { hasKey, isBarePoint, Point } from "../point.ts";
import { warnOnce } from "../warn.ts";
import { traitsOf } from "./classes.ts";
import { ContentIndex } from "./content-index.ts";
import { ABSENT } from "./word-table.ts";

/** What makes two states the same one. Without it, they are compared by content. */
export type Key<State> = (state: State) => unknown;

/** Gives each state the number of the first one like it. The commonest kinds of key have a table of their own. */
export class StateTable<State> {
  private readonly key: Key<State> | undefined;
  private readonly byInteger = new IntMap();
  private readonly byPoint = new IntMap();
  private readonly byPrimitive = new Map<unknown, number>();
  private byContent: ContentIndex | undefined;
  private first: State | undefined;

  constructor(key?: Key<State>) {
    this.key = key;
  }

  /** A new state is stored with `fresh`, which is the count of states so far, or `ABSENT` to store nothing. */
  getOrInsert(state: State, fresh: number): number {
    const key = this.key ? this.key(state) : state;
    if (typeof key !== "object" || key === null) {
      if (Number.isSafeInteger(key)) return getOrInsert(this.byInteger, key as number, fresh);
      if (this.key) this.checkKey(key, state, fresh);
      return getOrInsert(this.byPrimitive, key, fresh);
    }
    if (key instanceof Point && isBarePoint(key) && hasKey(key)) {
      // A subclass may have private fields to warn of.
      if (key.constructor !== Point) traitsOf(key);
      return getOrInsert(this.byPoint, key.key, fresh);
    }
    this.byContent ??= new ContentIndex(this.key !== undefined);
    return this.byContent.getOrInsert(key, fresh);
  }

  /** One odd key may be meant. If the first two states share it, the key function tells nothing apart. */
  private checkKey(key: unknown, state: State, count: number): void {
    if (typeof key === "number" && Math.abs(key) > Number.MAX_SAFE_INTEGER) {
      warnOnce(
        "A key function gave a number past 2^53, where numbers round and states can merge. Return an array or a bigint.",
      );
    }
    const isOdd =
      typeof key === "string"
        ? (count === 0 || count === 1) && key.includes("[object ")
        : key === undefined || typeof key === "function" || Number.isNaN(key);
    if (!isOdd) return;
    if (count === 0) this.first = state;
    const shown = typeof key === "function" ? "a function" : String(key);
    const message = `A key function gave ${shown}, so different states can merge. Return what tells them apart, as in (state) => [state.x, state.y].`;
    if (count === 1 && this.byPrimitive.has(key) && differ(state, this.first)) throw new TypeError(message);
    warnOnce(message);
  }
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

/** False if that can't be told. */
function differ(one: unknown, other: unknown): boolean {
  const index = new ContentIndex(false);
  try {
    return index.getOrInsert(one, 0) !== index.getOrInsert(other, 1);
  } catch {
    return false;
  }
}
