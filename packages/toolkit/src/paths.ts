import { NO_PARENT, type SearchTree } from "./search-tree.ts";
import { ABSENT } from "./states/absent.ts";

/** The number of shortest paths to each state, by its id, as far as they have been counted. */
type Counts = (number | undefined)[];

/** Stands in the counts for a state whose parents are still being counted. */
const IN_PROGRESS = -1;

/**
 * The result of a search. A method that is given no state answers for the nearest goals.
 * @example const paths = bfs({ start, next, goal }); paths.distance; paths.path();
 */
export class Paths<State> {
  /** The distance to the nearest goal, or `undefined` if none was reached. */
  readonly distance: number | undefined;
  /** The nearest goal, or `undefined` if none was reached. If several tie, it is the first. */
  readonly goal: State | undefined;
  private readonly tree: SearchTree<State>;
  private counts: Counts | undefined = undefined;

  constructor(tree: SearchTree<State>) {
    this.tree = tree;
    const id = tree.goals[0];
    this.distance = id === undefined ? undefined : tree.distances[id];
    this.goal = id === undefined ? undefined : tree.states[id];
  }

  /** Returns the distance to a state, or `undefined` if it is out of reach or beyond the goal. */
  distanceTo(...to: [State]): number | undefined {
    const id = this.endIds(to)[0];
    return id === undefined ? undefined : this.tree.distances[id];
  }

  /** Returns each state that was reached, with its distance. */
  reached(): [state: State, distance: number][] {
    const { states, distances } = this.tree;
    const reached: [State, number][] = [];
    for (let id = 0; id < states.length; id++) {
      if (this.isFinal(distances[id]!)) reached.push([states[id]!, distances[id]!]);
    }
    return reached;
  }

  /** Returns one shortest path, from its start to its end, or `undefined` if there is none. */
  path(...to: [State?]): State[] | undefined {
    const { tree } = this;
    const end = this.endIds(to)[0];
    if (end === undefined) return undefined;
    const path: State[] = [];
    for (let id = end; id !== NO_PARENT; id = tree.parents[id]!) path.push(tree.states[id]!);
    return path.reverse();
  }

  /** Returns every state that lies on a shortest path. There can be far more paths than states. */
  onBestPaths(...to: [State?]): State[] {
    const found = new Set(this.endIds(to));
    // A loop over a Set also visits what is added on the way.
    for (const id of found) {
      for (const parent of this.tree.parentsOf(id)) {
        if (parent !== NO_PARENT) found.add(parent);
      }
    }
    return Array.from(found, (id) => this.tree.states[id]!);
  }

  /** Yields every shortest path that visits no state twice. */
  *allPaths(...to: [State?]): Generator<State[]> {
    // This walks depth first from the ends back to the starts, with a stack in place of recursion.
    const { tree } = this;
    const backwards: number[] = [];
    const isOnPath = new Array<boolean>(tree.states.length);
    const pending = this.endIds(to).map((id) => ({ id, depth: 0 }));
    while (pending.length > 0) {
      const { id, depth } = pending.pop()!;
      while (backwards.length > depth) isOnPath[backwards.pop()!] = false;
      if (id === NO_PARENT) {
        const last = backwards.length - 1;
        yield backwards.map((_, at) => tree.states[backwards[last - at]!]!);
      } else if (!isOnPath[id]) {
        isOnPath[id] = true;
        backwards.push(id);
        for (const parent of tree.parentsOf(id)) pending.push({ id: parent, depth: depth + 1 });
      }
    }
  }

  /** Counts the paths that `allPaths` would yield, without listing them. Throws past 2^53. */
  pathCount(...to: [State?]): number {
    const ends = this.endIds(to);
    const counts: Counts = this.counts ?? new Array(this.tree.states.length);
    // The counts serve later calls too, but not if an error leaves them half done.
    this.counts = undefined;
    countPaths(this.tree, ends, counts);
    this.counts = counts;

    const total = sumOfCounts(ends, counts);
    if (total <= Number.MAX_SAFE_INTEGER) return total;
    throw new RangeError(
      "There are more than 2^53 best paths, and their count would round. Count them in bigints.",
    );
  }

  /**
   * Returns the ids at which the wanted paths end. `to` is a method's list of arguments, which
   * tells a missing state from a state that is `undefined`.
   */
  private endIds(to: [State?]): number[] {
    if (to.length === 0) return this.tree.goals;
    if (to.length > 1) {
      throw new TypeError("A path leads to one state. Give it whole, as the start was given.");
    }
    const id = this.tree.find(to[0] as State);
    if (id === ABSENT || !this.isFinal(this.tree.distances[id]!)) return [];
    return [id];
  }

  /** The search stopped at the goal, so a state beyond it may have a shorter path than is known. */
  private isFinal(distance: number): boolean {
    return distance <= (this.distance ?? Infinity);
  }
}

/** Fills in the counts of `ends` and of all states before them. Each is the sum of its parents'. */
function countPaths<State>(tree: SearchTree<State>, ends: readonly number[], counts: Counts): void {
  // A state comes to the top of the stack twice: to push its parents, and then to add them up.
  const pending = [...ends];
  while (pending.length > 0) {
    const id = pending[pending.length - 1]!;
    const parents = tree.parentsOf(id);
    if (counts[id] !== undefined) {
      counts[id] = sumOfCounts(parents, counts);
      pending.pop();
      continue;
    }
    counts[id] = IN_PROGRESS;
    for (const parent of parents) {
      if (parent === NO_PARENT) continue;
      if (counts[parent] === IN_PROGRESS) {
        throw new RangeError(
          "Steps that cost nothing form a circle, so the paths can't be counted. Use allPaths.",
        );
      }
      if (counts[parent] === undefined) pending.push(parent);
    }
  }
}

function sumOfCounts(ids: readonly number[], counts: Counts): number {
  // A start has one path, which is empty.
  return ids.reduce((sum, id) => sum + (id === NO_PARENT ? 1 : counts[id]!), 0);
}
