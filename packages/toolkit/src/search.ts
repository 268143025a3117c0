import FlatQueue from "flatqueue";
import { checkOneParameter, show, toArray } from "./checks.ts";
import { Paths } from "./paths.ts";
import type { Key } from "./states/state-table.ts";
import { NONE, Trail } from "./trail.ts";

/**
 * The argument of `bfs` and `dijkstra`. States are compared by content, or by what `key` returns.
 * @example const search: Search<number, number> = { start: 1, next: (n) => [n + 1, 2 * n], goal: (n) => n === 10 };
 */
export type Search<State, Step> = (
  | { readonly start: State }
  | { readonly starts: Iterable<State> }
) & {
  /** Returns the steps from a state. For a goal it may return `undefined`. */
  readonly next: (state: NoInfer<State>) => Iterable<Step>;
  /** Tells whether a state is a goal. The search ends at the nearest goals, or without this visits all that it can reach. */
  readonly goal?: (state: NoInfer<State>) => boolean;
  /** Returns the value by which a state is compared. An integer is the fastest. */
  readonly key?: Key<NoInfer<State>>;
  /** The search reaches no state that is further than this. */
  readonly maxDistance?: number;
};

const USAGE =
  "A search takes one object: { start, next, goal, key, maxDistance }, or with starts for several.";
const NO_DISTANCE = "It gets only the state. To stop at a distance, give the search a maxDistance.";

/**
 * Finds the paths with the fewest steps, by breadth-first search. `next` returns the states that are one step away.
 * @example bfs({ start: 1, next: (n) => [n + 1, 2 * n], goal: (n) => n === 10 }).distance // 4
 */
export function bfs<State>(search: Search<State, NoInfer<State>>): Paths<State> {
  const trail = startTrail(search);
  const { states, distances, goals } = trail;
  const { maxDistance = Infinity } = search;
  // States are numbered in the order in which they are found, so their list is the queue.
  for (let index = 0; index < states.length; index++) {
    const distance = distances[index]!;
    if (goals.length > 0 && distance > distances[goals[0]!]!) break;
    if (search.goal?.(states[index]!)) goals.push(index);
    else if (distance + 1 <= maxDistance) {
      trail.offerAll(toSteps(search.next(states[index]!), goals.length > 0), distance + 1, index);
    }
  }
  return new Paths(trail);
}

/**
 * Finds the paths with the lowest cost. `next` returns the states that are one step away, each with the step's cost.
 * @example dijkstra({ start: 1, next: (n) => [[n + 1, 1], [2 * n, 3]], goal: (n) => n === 10 }).distance // 7
 */
export function dijkstra<State>(
  search: Search<State, readonly [state: NoInfer<State>, cost: number]>,
): Paths<State> {
  const trail = startTrail(search);
  const { states, distances, goals } = trail;
  const { maxDistance = Infinity } = search;
  const heap = new FlatQueue<number>();
  for (let index = 0; index < states.length; index++) heap.push(index, 0);

  while (heap.length > 0) {
    const distance = heap.peekValue()!;
    const index = heap.pop()!;
    if (goals.length > 0 && distance > distances[goals[0]!]!) break;
    if (distance > distances[index]!) continue;
    if (search.goal?.(states[index]!)) goals.push(index);
    // A step that costs nothing may lead from one goal to another.
    const steps = toSteps(search.next(states[index]!), goals.length > 0);
    for (let at = 0; at < steps.length; at++) {
      const step = steps[at]!;
      const cost = step[1];
      if (cost === Infinity) continue;
      if (typeof cost !== "number" || !(cost >= 0))
        throw new RangeError(
          `A step costs ${show(cost)}. Give [state, cost], with a number from 0 up.`,
        );
      const total = distance + cost;
      if (total > maxDistance) continue;
      if (total > Number.MAX_SAFE_INTEGER)
        throw new RangeError("A path costs more than 2^53, and would round.");
      const improved = trail.offer(step[0], total, index);
      if (improved !== NONE) heap.push(improved, total);
    }
  }
  return new Paths(trail);
}

/** `next` may return nothing once a goal is found. Before that, it has more likely lost its `return`. */
function toSteps<Step>(steps: Iterable<Step>, hasGoal: boolean): readonly Step[] {
  return steps == null && hasGoal ? [] : toArray(steps, "next");
}

function startTrail<State>(search: Search<State, unknown>): Trail<State> {
  let startOptions = 0;
  for (const name in search) {
    if (name === "start" || name === "starts") startOptions++;
    else if (name !== "next" && name !== "goal" && name !== "key" && name !== "maxDistance")
      throw new TypeError(USAGE);
  }
  if (startOptions !== 1 || typeof search.next !== "function") throw new TypeError(USAGE);
  checkOneParameter(search.next, "next", NO_DISTANCE);
  if (search.goal != null) checkOneParameter(search.goal, "goal", NO_DISTANCE);
  const { maxDistance = Infinity } = search;
  if (typeof maxDistance !== "number" || !(maxDistance >= 0))
    throw new RangeError(`maxDistance is ${show(maxDistance)}. Give a number from 0 up.`);

  const trail = new Trail<State>(search.key);
  trail.offerAll("start" in search ? [search.start] : toArray(search.starts, "starts"), 0, NONE);
  return trail;
}
