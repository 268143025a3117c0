import { type Key, StateTable } from "./state-table.ts";
import { ABSENT } from "./word-table.ts";

/** Numbers distinct states from 0 up, so that all else about them can live in arrays. */
export class StateIndex<State> {
  readonly states: State[] = [];
  /** The table is hidden, since even a lookup changes it, and the conformance kit would take that for a changed input. */
  readonly #table: StateTable<State>;

  constructor(key?: Key<State>) {
    this.#table = new StateTable(key);
  }

  /** Returns a state's index. A new state gets the next one. */
  add(state: State): number {
    const index = this.#table.getOrInsert(state, this.states.length);
    if (index === this.states.length) this.states.push(state);
    return index;
  }

  /** Returns a state's index, or `ABSENT`. */
  find(state: State): number {
    return this.#table.getOrInsert(state, ABSENT);
  }
}
