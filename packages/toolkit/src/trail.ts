import { StateIndex } from "./states/state-index.ts";

export const NONE = -1;

/** Records a search's states by index, each with its distance and its parents on the shortest paths. */
export class Trail<State> extends StateIndex<State> {
  readonly distances: number[] = [];
  /** The parent by which each state's distance was first reached. Following these never leads in a circle. */
  readonly parents: number[] = [];
  readonly goals: number[] = [];
  /** A state, another parent and the distance, for each step that was as good as the best. Few searches ever read them. */
  private readonly ties: number[] = [];
  private tiedParents: (number[] | undefined)[] | undefined = undefined;

  /** Records a path to a state. Returns the state's index if the path is the shortest so far, and otherwise `NONE`. */
  offer(state: State, distance: number, parent: number): number {
    const { distances, parents } = this;
    const index = this.add(state);
    if (index === distances.length) {
      distances.push(distance);
      parents.push(parent);
      return index;
    }
    if (distance < distances[index]!) {
      distances[index] = distance;
      parents[index] = parent;
      this.states[index] = state;
      return index;
    }
    if (distance === distances[index] && parent !== parents[index] && parent !== index)
      this.ties.push(index, parent, distance);
    return NONE;
  }

  offerAll(states: readonly State[], distance: number, parent: number): void {
    for (let at = 0; at < states.length; at++) this.offer(states[at]!, distance, parent);
  }

  /** Returns a state's parents on the shortest paths. That of a start is `NONE`. */
  parentsOf(index: number): readonly number[] {
    this.tiedParents ??= this.groupTies();
    return this.tiedParents[index] ?? [this.parents[index]!];
  }

  private groupTies(): (number[] | undefined)[] {
    const { ties, distances, parents } = this;
    const byState = new Array<number[] | undefined>(distances.length);
    for (let at = 0; at < ties.length; at += 3) {
      const index = ties[at]!;
      const parent = ties[at + 1]!;
      if (ties[at + 2] !== distances[index]) continue;
      const known = byState[index];
      if (known === undefined) byState[index] = [parents[index]!, parent];
      // A parent's steps are taken together, so one that it offers twice comes twice in a row.
      else if (known[known.length - 1] !== parent) known.push(parent);
    }
    return byState;
  }
}
