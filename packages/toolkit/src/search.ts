import FlatQueue from "flatqueue";
import { checkList, checkOneParameter, show } from "./checks.ts";
import { Paths } from "./paths.ts";
import { NO_PARENT, NOT_SHORTER, SearchTree } from "./search-tree.ts";
import type { Key } from "./states/keys.ts";

type Starts<State> = { readonly start: State } | { readonly starts: Iterable<State> };

/**
 * The argument of `bfs` and `dijkstra`. States are compared by content, or by what `key` returns.
 * @example const search: Search<number, number> = { start: 1, next: (n) => [n + 1, 2 * n] };
 */
export type Search<State, Step> = Starts<State> & {
  /** Returns the steps from a state. For a goal it may return `undefined`. */
  readonly next: (state: NoInfer<State>) => Iterable<Step>;
  /** The search ends at the nearest goals. Without this, it visits all that it can reach. */
  readonly goal?: (state: NoInfer<State>) => boolean;
  /** Returns the value by which a state is compared. An integer is the fastest. */
  readonly key?: Key<NoInfer<State>>;
  /** The search reaches no state that is further than this. */
  readonly maxDistance?: number;
};

const USAGE =
  "A search takes one object: { start, next, goal, key, maxDistance }, or with starts for several.";
const DISTANCE_ADVICE =
  "It gets only the state. To stop at a distance, give the search a maxDistance.";

/**
 * Finds the paths with the fewest steps, by breadth-first search. `next` returns the states that
 * are one step away.
 * @example bfs({ start: 1, next: (n) => [n + 1, 2 * n], goal: (n) => n === 10 }).distance // 4
 */
export function bfs<State>(search: Search<State, NoInfer<State>>): Paths<State> {
  const tree = startSearch(search);
  const { states, distances, goals } = tree;
  const { maxDistance = Infinity } = search;
  // States are listed in the order in which they are found, so that list is the queue.
  for (let id = 0; id < states.length; id++) {
    const distance = distances[id]!;
    // The search goes on after the first goal, until all that are as near have been found.
    if (goals.length > 0 && distance > distances[goals[0]!]!) break;
    if (search.goal?.(states[id]!)) {
      goals.push(id);
    } else if (distance + 1 <= maxDistance) {
      const steps = toSteps(search.next(states[id]!), goals.length);
      tree.recordAll(steps, distance + 1, id);
    }
  }
  return new Paths(tree);
}

/**
 * Finds the paths with the lowest cost. `next` returns the states that are one step away, each with
 * the step's cost.
 * @example
 * dijkstra({ start: 1, next: (n) => [[n + 1, 1], [2 * n, 3]], goal: (n) => n === 10 })
 *   .distance // 7
 */
export function dijkstra<State>(
  search: Search<State, readonly [state: NoInfer<State>, cost: number]>,
): Paths<State> {
  const tree = startSearch(search);
  const { states, distances, goals } = tree;
  const { maxDistance = Infinity } = search;
  const heap = new FlatQueue<number>();
  for (let id = 0; id < states.length; id++) heap.push(id, 0);

  while (heap.length > 0) {
    const distance = heap.peekValue()!;
    const id = heap.pop()!;
    if (goals.length > 0 && distance > distances[goals[0]!]!) break;
    // A shorter path to this state was found after this one went into the heap.
    if (distance > distances[id]!) continue;
    if (search.goal?.(states[id]!)) goals.push(id);

    // A goal's steps are taken too, since one that costs nothing may lead to another goal.
    const steps = toSteps(search.next(states[id]!), goals.length);
    for (const step of steps) {
      const cost = step[1];
      if (cost === Infinity) continue;
      if (typeof cost !== "number" || !(cost >= 0)) {
        throw new RangeError(
          `A step costs ${show(cost)}. Give [state, cost], with a number from 0 up.`,
        );
      }
      const total = distance + cost;
      if (total > maxDistance) continue;
      if (total > Number.MAX_SAFE_INTEGER) {
        throw new RangeError("A path costs more than 2^53, and would round.");
      }
      const improvedId = tree.record(step[0], total, id);
      if (improvedId !== NOT_SHORTER) heap.push(improvedId, total);
    }
  }
  return new Paths(tree);
}

/** `next` may return nothing once a goal is found. Before that, it more likely lacks a `return`. */
function toSteps<Step>(steps: Iterable<Step>, goalsFound: number): Iterable<Step> {
  if (steps == null && goalsFound > 0) return [];
  return checkList(steps, "next");
}

/** Checks the options, and returns a tree that holds just the starts. */
function startSearch<State>(search: Search<State, unknown>): SearchTree<State> {
  let startOptions = 0;
  for (const name in search) {
    if (name === "start" || name === "starts") {
      startOptions++;
    } else if (name !== "next" && name !== "goal" && name !== "key" && name !== "maxDistance") {
      throw new TypeError(USAGE);
    }
  }
  if (startOptions !== 1 || typeof search.next !== "function") throw new TypeError(USAGE);

  checkOneParameter(search.next, "next", DISTANCE_ADVICE);
  if (search.goal != null) checkOneParameter(search.goal, "goal", DISTANCE_ADVICE);
  const { maxDistance = Infinity } = search;
  if (typeof maxDistance !== "number" || !(maxDistance >= 0)) {
    throw new RangeError(`maxDistance is ${show(maxDistance)}. Give a number from 0 up.`);
  }

  const tree = new SearchTree<State>(search.key);
  const starts = "start" in search ? [search.start] : checkList(search.starts, "starts");
  tree.recordAll(starts, 0, NO_PARENT);
  return tree;
}
