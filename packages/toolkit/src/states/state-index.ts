import { CONTENTS } from "../symbols.ts";
import { type Key, StateTable } from "./state-table.ts";
import { ABSENT } from "./word-table.ts";

/** Numbers distinct states from 0 up, so that all else about them can live in arrays. */
export class StateIndex<State> {
  readonly states: State[] = [];
  private readonly key: Key<State> | undefined;
  declare private readonly table: StateTable<State> | undefined;

  constructor(key?: Key<State>) {
    this.key = key;
  }

  /** Returns a state's index. A new state gets the next one. */
  add(state: State): number {
    const index = (this.table ?? this.makeTable()).getOrInsert(state, this.states.length);
    if (index === this.states.length) this.states.push(state);
    return index;
  }

  find(state: State): number | undefined {
    const index = (this.table ?? this.makeTable()).getOrInsert(state, ABSENT);
    return index === ABSENT ? undefined : index;
  }

  [CONTENTS](): object {
    return this.states;
  }

  /**
   * The table is not enumerable, since even a lookup changes it, and the conformance kit would take that
   * for a changed input. So a deep copy lacks it, and makes its own.
   */
  private makeTable(): StateTable<State> {
    const table = new StateTable(this.key);
    for (const [index, state] of this.states.entries()) table.getOrInsert(state, index);
    Object.defineProperty(this, "table", { value: table });
    return table;
  }
}
