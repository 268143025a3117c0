import FlatQueue from "flatqueue";
import { Paths, Trail } from "./paths.ts";
import type { Key } from "./states/state-table.ts";

/**
 * What `bfs` and `dijkstra` take. States are compared by content, or by what `key` makes of them.
 * @example const search: Search<number, number> = { start: 1, next: (n) => [n + 1, 2 * n], goal: (n) => n === 10 };
 */
export type Search<State, Step> = ({ readonly start: State } | { readonly starts: Iterable<State> }) & {
  /** The steps from a state. For a goal it may give `undefined`. */
  readonly next: (state: NoInfer<State>) => Iterable<Step>;
  /** Ends the search at the nearest goals. Without it, all that can be reached is. */
  readonly goal?: (state: NoInfer<State>) => boolean;
  /** An integer is the fastest. */
  readonly key?: Key<NoInfer<State>>;
};

/**
 * The fewest steps. `next` gives the states one step on.
 * @example bfs({ start: 1, next: (n) => [n + 1, 2 * n], goal: (n) => n === 10 }).distance // 4
 */
export function bfs<State>(search: Search<State, NoInfer<State>>): Paths<State> {
  const trail = begin(search);
  const { states, distances, goals } = trail;
  // States are numbered in the order of their finding, so their list is the queue.
  for (let index = 0; index < states.length; index++) {
    if (goals.length > 0 && distances[index]! > distances[goals[0]!]!) break;
    if (search.goal?.(states[index]!)) goals.push(index);
    else
      for (const state of stepsFrom(search, trail, index)) trail.offer(state, distances[index]! + 1, index);
  }
  return new Paths(trail);
}

/**
 * The lowest cost. `next` gives the states one step on, each with the step's cost.
 * @example dijkstra({ start: 1, next: (n) => [[n + 1, 1], [2 * n, 3]], goal: (n) => n === 10 }).distance // 7
 */
export function dijkstra<State>(
  search: Search<State, readonly [state: NoInfer<State>, cost: number]>,
): Paths<State> {
  const trail = begin(search);
  const { states, distances, goals } = trail;
  const heap = new FlatQueue<number>();
  for (const index of states.keys()) heap.push(index, 0);

  while (heap.length > 0) {
    const distance = heap.peekValue()!;
    const index = heap.pop()!;
    if (goals.length > 0 && distance > distances[goals[0]!]!) break;
    if (distance > distances[index]!) continue;
    if (search.goal?.(states[index]!)) goals.push(index);
    // A step that costs nothing may lead from one goal to another.
    for (const [state, cost] of stepsFrom(search, trail, index)) {
      if (cost === Infinity) continue;
      const total = distance + cost;
      if (typeof cost !== "number" || !(cost >= 0 && total <= Number.MAX_SAFE_INTEGER)) {
        throw new RangeError(
          `A step costs ${cost}. Costs must be numbers from 0 up, with a total below 2^53.`,
        );
      }
      const improved = trail.offer(state, total, index);
      if (improved !== undefined) heap.push(improved, total);
    }
  }
  return new Paths(trail);
}

/** A dead end may go unmentioned once a goal is found. Before that, `next` may have lost its `return`. */
function stepsFrom<State, Step>(
  search: Search<State, Step>,
  trail: Trail<State>,
  index: number,
): Iterable<Step> {
  const steps = search.next(trail.states[index]!);
  if (steps != null || trail.goals.length > 0) return steps ?? [];
  throw new TypeError(
    `next gave ${steps}. Return a list, and an empty one for a dead end, as in roads[town] ?? [].`,
  );
}

function begin<State>(search: Search<State, unknown>): Trail<State> {
  const trail = new Trail<State>(search.key);
  for (const state of "starts" in search ? search.starts : [search.start]) trail.offer(state, 0);
  return trail;
}
