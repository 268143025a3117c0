import { StateList } from "./states/state-list.ts";

/** The parent of a start. */
export const NO_PARENT = -1;
/** What `record` returns for a path that is no better than a known one. */
export const NOT_SHORTER = -1;

/**
 * What a search has found so far: each state, its distance, and its parents, which are the states
 * just before it on the shortest paths. States are named by their ids, which index the arrays.
 */
export class SearchTree<State> extends StateList<State> {
  readonly distances: number[] = [];
  /** The parent that first gave each state its distance. Following these always ends at a start. */
  readonly parents: number[] = [];
  /** The nearest goals. */
  readonly goals: number[] = [];
  /**
   * Three numbers for each step that was as good as the best so far: the state, the parent and the
   * distance. Few searches ever read them, so they are only grouped by state on demand.
   */
  private readonly ties: number[] = [];
  /** All the parents of each state that has several. */
  private tiedParents: (number[] | undefined)[] | undefined = undefined;

  /** Records a path to a state. Returns the state's id if no path so far was as short. */
  record(state: State, distance: number, parent: number): number {
    const { distances, parents } = this;
    const id = this.add(state);
    if (id === distances.length) {
      distances.push(distance);
      parents.push(parent);
      return id;
    }
    if (distance < distances[id]!) {
      distances[id] = distance;
      parents[id] = parent;
      // States with the same key can differ, and the one on the shorter path should be kept.
      this.states[id] = state;
      return id;
    }
    if (distance === distances[id] && parent !== parents[id] && parent !== id) {
      this.ties.push(id, parent, distance);
    }
    return NOT_SHORTER;
  }

  recordAll(states: Iterable<State>, distance: number, parent: number): void {
    if (Array.isArray(states)) {
      // V8 takes much less time to compile a loop over indexes, which a small search feels.
      for (let at = 0; at < states.length; at++) this.record(states[at], distance, parent);
    } else {
      for (const state of states) this.record(state, distance, parent);
    }
  }

  /** Returns all of a state's parents. Call it only once the search has ended. */
  parentsOf(id: number): readonly number[] {
    this.tiedParents ??= this.groupTies();
    return this.tiedParents[id] ?? [this.parents[id]!];
  }

  private groupTies(): (number[] | undefined)[] {
    const { ties, distances, parents } = this;
    const tiedParents = new Array<number[] | undefined>(distances.length);
    for (let at = 0; at < ties.length; at += 3) {
      const id = ties[at]!;
      const parent = ties[at + 1]!;
      const wasBeatenLater = ties[at + 2] !== distances[id];
      if (wasBeatenLater) continue;
      const known = tiedParents[id];
      if (known === undefined) {
        tiedParents[id] = [parents[id]!, parent];
      } else if (known[known.length - 1] !== parent) {
        // A parent's steps are recorded together, so a duplicate can only be the last one.
        known.push(parent);
      }
    }
    return tiedParents;
  }
}
