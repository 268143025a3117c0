import { IntList } from "./states/int-list.ts";
import { StateIndex } from "./states/state-index.ts";

const NONE = -1;

/** Records a search's states by index, each with its distance and its parents on the shortest paths. */
export class Trail<State> extends StateIndex<State> {
  readonly distances: number[] = [];
  readonly goals: number[] = [];
  /** Each state has a linked list of its best incoming edges: the newest edge, and each edge's parent and next older edge. */
  private readonly newestEdge = new IntList();
  private readonly parents = new IntList();
  private readonly olderEdge = new IntList();

  /** Records a path to a state. Returns the state's index if the path is the shortest so far, and otherwise `undefined`. */
  offer(state: State, distance: number, parent: number = NONE): number | undefined {
    const { distances, newestEdge, parents } = this;
    const index = this.add(state);
    if (index === distances.length) {
      distances.push(distance);
      newestEdge.push(this.addEdge(parent, NONE));
      return index;
    }
    if (distance < distances[index]!) {
      distances[index] = distance;
      this.states[index] = state;
      newestEdge.cells[index] = this.addEdge(parent, NONE);
      return index;
    }
    if (distance === distances[index] && parents.cells[newestEdge.cells[index]!] !== parent)
      newestEdge.cells[index] = this.addEdge(parent, newestEdge.cells[index]!);
    return undefined;
  }

  /** Returns a state's parents, newest first. Following the last one never leads in a circle. */
  parentsOf(index: number): number[] {
    const found: number[] = [];
    for (let edge = this.newestEdge.cells[index]!; edge !== NONE; edge = this.olderEdge.cells[edge]!)
      found.push(this.parents.cells[edge]!);
    return found;
  }

  private addEdge(parent: number, older: number): number {
    this.olderEdge.push(older);
    return this.parents.push(parent);
  }
}

/**
 * The result of a search. A method that is given no state answers for the nearest goals.
 * @example const paths = bfs({ start, next, goal }); paths.distance; paths.path();
 */
export class Paths<State> {
  /** The distance to the nearest goal, or `undefined` if none was reached. */
  readonly distance: number | undefined;
  private readonly trail: Trail<State>;

  constructor(trail: Trail<State>) {
    this.trail = trail;
    this.distance = trail.distances[trail.goals[0] ?? NONE];
  }

  /** Returns the distance to a state, or `undefined` if it can't be reached or lies further than the goal. */
  distanceTo(...to: [State]): number | undefined {
    const [index = NONE] = this.ends(to);
    return this.trail.distances[index];
  }

  /** Returns each state that was reached, with its distance. */
  reached(): [state: State, distance: number][] {
    const { states, distances } = this.trail;
    return states
      .map((state, index): [State, number] => [state, distances[index]!])
      .filter(([, distance]) => this.isSettled(distance));
  }

  /** Returns one shortest path, from its start to its end, or `undefined` if there is none. */
  path(...to: [State?]): State[] | undefined {
    const { trail } = this;
    const path: State[] = [];
    for (let [index = NONE] = this.ends(to); index !== NONE; index = trail.parentsOf(index).at(-1)!)
      path.push(trail.states[index]!);
    return path.length > 0 ? path.reverse() : undefined;
  }

  /** Returns every state that lies on a shortest path. There can be far more paths than states. */
  onBestPaths(...to: [State?]): State[] {
    const found = new Set(this.ends(to));
    for (const index of found)
      for (const parent of this.trail.parentsOf(index)) if (parent !== NONE) found.add(parent);
    return Array.from(found, (index) => this.trail.states[index]!);
  }

  /** Yields every shortest path that visits no state twice. */
  *allPaths(...to: [State?]): Generator<State[]> {
    const path: number[] = [];
    const pending = this.ends(to).map((index) => ({ index, depth: 0 }));
    for (let step = pending.pop(); step; step = pending.pop()) {
      path.length = step.depth;
      if (step.index === NONE) yield path.map((index) => this.trail.states[index]!).reverse();
      else if (!path.includes(step.index)) {
        const depth = path.push(step.index);
        for (const index of this.trail.parentsOf(step.index)) pending.push({ index, depth });
      }
    }
  }

  private ends(to: [State?]): number[] {
    if (to.length === 0) return this.trail.goals;
    if (to.length > 1)
      throw new TypeError("A path leads to one state. Give it whole, as the start was given.");
    const index = this.trail.find(to[0] as State);
    return index !== undefined && this.isSettled(this.trail.distances[index]!) ? [index] : [];
  }

  private isSettled(distance: number): boolean {
    return distance <= (this.distance ?? Infinity);
  }
}
