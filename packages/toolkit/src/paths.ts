import { IntList } from "./states/int-list.ts";
import { StateIndex } from "./states/state-index.ts";

const NONE = -1;

/** The best ways to the states that a search has settled, by index. */
export class Trail<State> extends StateIndex<State> {
  readonly distances: number[] = [];
  readonly goals: number[] = [];
  /** Each state's best ways in, as linked lists: its newest way, and each way's parent and the way before it. */
  private readonly newestWay = new IntList();
  private readonly parents = new IntList();
  private readonly olderWay = new IntList();

  /** Notes a way to a state. Gives its index if no way was as short, and else `undefined`. */
  offer(state: State, distance: number, parent: number = NONE): number | undefined {
    const { distances, newestWay, parents } = this;
    const index = this.add(state);
    if (index === distances.length) {
      distances.push(distance);
      newestWay.push(this.addWay(parent, NONE));
      return index;
    }
    if (distance < distances[index]!) {
      distances[index] = distance;
      this.states[index] = state;
      newestWay.cells[index] = this.addWay(parent, NONE);
      return index;
    }
    if (distance === distances[index] && parents.cells[newestWay.cells[index]!] !== parent)
      newestWay.cells[index] = this.addWay(parent, newestWay.cells[index]!);
    return undefined;
  }

  /** The first found comes last, and never leads in a circle. */
  parentsOf(index: number): number[] {
    const found: number[] = [];
    for (let way = this.newestWay.cells[index]!; way !== NONE; way = this.olderWay.cells[way]!)
      found.push(this.parents.cells[way]!);
    return found;
  }

  private addWay(parent: number, older: number): number {
    this.olderWay.push(older);
    return this.parents.push(parent);
  }
}

/**
 * What a search found. With no argument, a method is about the nearest goals.
 * @example const paths = bfs({ start, next, goal }); paths.distance; paths.path();
 */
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
    const { trail } = this;
    const path: State[] = [];
    for (let [index = NONE] = this.ends(to); index !== NONE; index = trail.parentsOf(index).at(-1)!)
      path.push(trail.states[index]!);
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
