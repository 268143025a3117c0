import { IntMap } from "../int-map.ts";
import { hasKey, isBarePoint, Point } from "../point.ts";
import { ContentIndex } from "./content-index.ts";
import { checkKey, refuseHiddenFields } from "./refusals.ts";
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
    if (typeof key !== "object" || key === null) return this.getOrInsertPrimitive(key, fresh);
    if (!this.byContent && isBarePoint(key) && hasKey(key)) {
      if (!this.byPoint) refuseHiddenFields(key);
      this.byPoint ??= new IntMap();
      return getOrInsert(this.byPoint, key.key, fresh);
    }
    if (this.key) checkKey(key);
    return (this.byContent ?? this.makeContentIndex()).getOrInsert(key, fresh);
  }

  private getOrInsertPrimitive(key: unknown, fresh: number): number {
    this.byPrimitive ??= new Map();
    const known = this.byPrimitive.get(key);
    if (known !== undefined) return known;
    if (this.key) checkKey(key);
    if (fresh !== ABSENT) this.byPrimitive.set(key, fresh);
    return fresh;
  }

  /** Another object, such as `{ x, y }`, can equal a point, so from now on the points go by content too. */
  private makeContentIndex(): ContentIndex {
    this.byContent = new ContentIndex({ areKeys: this.key !== undefined });
    for (const [key, number] of this.byPoint ?? []) this.byContent.getOrInsert(Point.fromKey(key), number);
    return this.byContent;
  }
}

function getOrInsert(table: IntMap, code: number, fresh: number): number {
  const known = table.get(code);
  if (known === undefined && fresh !== ABSENT) table.set(code, fresh);
  return known ?? fresh;
}
