import { ContentIndex } from "./content-index.ts";
import { IntIndex } from "./int-index.ts";
import { checkKey } from "./refusals.ts";
import { ABSENT } from "./word-table.ts";

/** Returns the value by which a state is compared. Without such a function, states are compared by content. */
export type Key<State> = (state: State) => unknown;

/** Gives each state the number of the first one like it. Each kind of key has a table of its own. */
export class StateTable<State> {
  private readonly key: Key<State> | undefined;
  // Each table is made when first needed, since a day may run a great many small searches.
  private byInteger: IntIndex | undefined;
  private byPrimitive: Map<unknown, number> | undefined;
  private byContent: ContentIndex | undefined;

  constructor(key?: Key<State>) {
    this.key = key;
  }

  /** A new state is stored with `fresh`, which is the count of states so far, or `ABSENT` to store nothing. */
  getOrInsert(state: State, fresh: number): number {
    const key = this.key ? this.key(state) : state;
    if (typeof key === "object" && key !== null) {
      if (this.key) checkKey(key);
      this.byContent ??= new ContentIndex(this.key !== undefined);
      return this.byContent.getOrInsert(key, fresh);
    }
    if (!Number.isSafeInteger(key)) return this.getOrInsertPrimitive(key, fresh);
    this.byInteger ??= new IntIndex();
    return this.byInteger.getOrInsert(key as number, fresh);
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
