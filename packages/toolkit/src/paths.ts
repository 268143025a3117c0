import { StateIndex } from "./state-index.ts";

const NONE = -1;

/** The best ways to the states that a search has settled, by index. */
export class Trail<State> extends StateIndex<State> {
  readonly distances: number[] = [];
  /** The first best way in, and, for the few that have them, the other ways that are as good. */
  readonly parents: number[] = [];
  readonly otherParents = new Map<number, number[]>();
  readonly goals: number[] = [];

  /** Notes a way to a state. Gives its index if no way was as short, and else `undefined`. */
  offer(state: State, distance: number, parent: number = NONE): number | undefined {
    const index = this.add(state);
    const known = this.distances[index] ?? Infinity;
    if (distance < known) {
      if (known < Infinity) this.otherParents.delete(index);
      this.distances[index] = distance;
      this.parents[index] = parent;
      this.states[index] = state;
      return index;
    }
    if (distance === known && parent !== NONE && !this.parentsOf(index).includes(parent)) {
      this.otherParents.set(index, [...(this.otherParents.get(index) ?? []), parent]);
    }
    return undefined;
  }

  parentsOf(index: number): number[] {
    return [this.parents[index]!, ...(this.otherParents.get(index) ?? [])];
  }
}

/** What a search found. With no argument, a method is about the nearest goals. */
export class Paths<State> {
  /** To the nearest goal, or `undefined` if none was reached. */
  readonly distance: number | undefined;
  private readonly trail: Trail<State>;

  constructor(trail: Trail<State>) {
    this.trail = trail;
    this.distance = trail.distances[trail.goals[0] ?? NONE];
  }

  /** `undefined` for a state that can't be reached, or lies further than the goal. */
  distanceTo(state: State): number | undefined {
    const [index = NONE] = this.ends([state]);
    return this.trail.distances[index];
  }

  /** Each state that was reached, with its distance. */
  reached(): [state: State, distance: number][] {
    const { states, distances } = this.trail;
    return states
      .map((state, index): [State, number] => [state, distances[index]!])
      .filter(([, distance]) => this.isSettled(distance));
  }

  /** One best path, from its start to its end. */
  path(...to: [State?]): State[] | undefined {
    const { states, parents } = this.trail;
    const path: State[] = [];
    for (let [index = NONE] = this.ends(to); index !== NONE; index = parents[index]!)
      path.push(states[index]!);
    return path.length > 0 ? path.reverse() : undefined;
  }

  /** Every state on any best path. There can be far more paths than these. */
  onBestPaths(...to: [State?]): State[] {
    const found = new Set(this.ends(to));
    for (const index of found)
      for (const parent of this.trail.parentsOf(index)) if (parent !== NONE) found.add(parent);
    return Array.from(found, (index) => this.trail.states[index]!);
  }

  /** Every best path that visits no state twice. */
  *allPaths(...to: [State?]): Generator<State[]> {
    const way: number[] = [];
    const pending = this.ends(to).map((index) => ({ index, depth: 0 }));
    for (let step = pending.pop(); step; step = pending.pop()) {
      way.length = step.depth;
      if (step.index === NONE) yield way.map((index) => this.trail.states[index]!).reverse();
      else if (!way.includes(step.index)) {
        const depth = way.push(step.index);
        for (const index of this.trail.parentsOf(step.index)) pending.push({ index, depth });
      }
    }
  }

  private ends(to: [State?]): number[] {
    if (to.length === 0) return this.trail.goals;
    const index = this.trail.find(to[0] as State);
    return index !== undefined && this.isSettled(this.trail.distances[index]!) ? [index] : [];
  }

  private isSettled(distance: number): boolean {
    return distance <= (this.distance ?? Infinity);
  }
}
