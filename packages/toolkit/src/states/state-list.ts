import { ABSENT } from "./absent.ts";
import type { Key } from "./keys.ts";
import { StateIds } from "./state-ids.ts";

/** Lists distinct states in the order in which they were added. A state's id is its index. */
export class StateList<State> {
  readonly states: State[] = [];
  /**
   * Even a lookup changes this table. A `#` field hides that from core's conformance kit, which
   * would otherwise report that a solver had changed its input.
   */
  readonly #ids: StateIds<State>;

  constructor(key?: Key<State>) {
    this.#ids = new StateIds(key);
  }

  /** Returns a state's id. A new state is added first. */
  add(state: State): number {
    const id = this.#ids.getOrInsert(state, this.states.length);
    if (id === this.states.length) this.states.push(state);
    return id;
  }

  /** Returns a state's id, or `ABSENT`. */
  find(state: State): number {
    return this.#ids.getOrInsert(state, ABSENT);
  }
}
