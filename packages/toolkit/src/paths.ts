import { ABSENT } from "./states/word-table.ts";
import { NONE, type Trail } from "./trail.ts";

/** The count of paths to a state whose parents are being counted. */
const UNFINISHED = -1;

/**
 * The result of a search. A method that is given no state answers for the nearest goals.
 * @example const paths = bfs({ start, next, goal }); paths.distance; paths.path();
 */
export class Paths<State> {
  /** The distance to the nearest goal, or `undefined` if none was reached. */
  readonly distance: number | undefined;
  /** The nearest goal, or `undefined` if none was reached. Of several that are as near, it is the first. */
  readonly goal: State | undefined;
  private readonly trail: Trail<State>;
  /** The number of best paths to each state that `pathCount` has met. */
  private counts: (number | undefined)[] | undefined = undefined;

  constructor(trail: Trail<State>) {
    this.trail = trail;
    const index = trail.goals[0];
    this.distance = index === undefined ? undefined : trail.distances[index];
    this.goal = index === undefined ? undefined : trail.states[index];
  }

  /** Returns the distance to a state, or `undefined` if it can't be reached or lies further than the goal. */
  distanceTo(...to: [State]): number | undefined {
    const index = this.ends(to)[0];
    return index === undefined ? undefined : this.trail.distances[index];
  }

  /** Returns each state that was reached, with its distance. */
  reached(): [state: State, distance: number][] {
    const { states, distances } = this.trail;
    const reached: [State, number][] = [];
    for (let index = 0; index < states.length; index++)
      if (this.isSettled(distances[index]!)) reached.push([states[index]!, distances[index]!]);
    return reached;
  }

  /** Returns one shortest path, from its start to its end, or `undefined` if there is none. */
  path(...to: [State?]): State[] | undefined {
    const { trail } = this;
    const path: State[] = [];
    for (let index = this.ends(to)[0] ?? NONE; index !== NONE; index = trail.parents[index]!)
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
    const { trail } = this;
    const path: number[] = [];
    const isOnPath = new Array<boolean>(trail.states.length);
    const pending = this.ends(to).map((index) => ({ index, depth: 0 }));
    for (let step = pending.pop(); step; step = pending.pop()) {
      while (path.length > step.depth) isOnPath[path.pop()!] = false;
      if (step.index === NONE)
        yield path.map((_, at) => trail.states[path[path.length - 1 - at]!]!);
      else if (!isOnPath[step.index]) {
        isOnPath[step.index] = true;
        const depth = path.push(step.index);
        for (const index of trail.parentsOf(step.index)) pending.push({ index, depth });
      }
    }
  }

  /** Returns the number of paths that `allPaths` would yield, without listing them. Throws past 2^53. */
  pathCount(...to: [State?]): number {
    const ends = this.ends(to);
    const counts = this.counts ?? new Array<number | undefined>(this.trail.states.length);
    // The counts are kept only once they are whole.
    this.counts = undefined;
    const total = (indexes: readonly number[]): number =>
      indexes.reduce((all, index) => all + (index === NONE ? 1 : counts[index]!), 0);

    // A state stays on the stack until its parents are counted.
    const pending = [...ends];
    while (pending.length > 0) {
      const index = pending[pending.length - 1]!;
      const parents = this.trail.parentsOf(index);
      if (counts[index] !== undefined) {
        counts[pending.pop()!] = total(parents);
        continue;
      }
      counts[index] = UNFINISHED;
      for (const parent of parents) {
        if (parent === NONE) continue;
        if (counts[parent] === UNFINISHED)
          throw new RangeError(
            "Steps that cost nothing form a circle, so the paths can't be counted. Use allPaths.",
          );
        if (counts[parent] === undefined) pending.push(parent);
      }
    }
    this.counts = counts;
    if (total(ends) <= Number.MAX_SAFE_INTEGER) return total(ends);
    throw new RangeError(
      "There are more than 2^53 best paths, and their count would round. Count them in bigints.",
    );
  }

  private ends(to: [State?]): number[] {
    if (to.length === 0) return this.trail.goals;
    if (to.length > 1)
      throw new TypeError("A path leads to one state. Give it whole, as the start was given.");
    const index = this.trail.find(to[0] as State);
    return index !== ABSENT && this.isSettled(this.trail.distances[index]!) ? [index] : [];
  }

  private isSettled(distance: number): boolean {
    return distance <= (this.distance ?? Infinity);
  }
}
