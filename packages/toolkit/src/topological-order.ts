import { checkList } from "./checks.ts";
import { ABSENT } from "./states/absent.ts";
import type { Key } from "./states/keys.ts";
import { StateList } from "./states/state-list.ts";
import { newInt32Array } from "./typed-arrays.ts";

/**
 * Sorts nodes so that each comes before those that `next` returns for it. Ignores edges to unlisted
 * nodes, and throws on a cycle.
 * @example topologicalOrder(pages, (page) => mustPrecede.get(page) ?? [])
 */
export function topologicalOrder<Node>(
  nodes: Iterable<Node>,
  next: (node: Node) => Iterable<Node>,
  key?: Key<Node>,
): Node[] {
  const list = new StateList<Node>(key);
  for (const node of nodes) list.add(node);
  const { states } = list;

  // This is Kahn's algorithm: a node is placed once no edge from an unplaced node leads to it.
  const incomingEdges = newInt32Array(states.length);
  const targets: number[][] = [];
  for (let id = 0; id < states.length; id++) {
    const nextNodes = checkList(next(states[id]!), "next");
    targets.push(addEdges(nextNodes, list, incomingEdges));
  }

  const order: number[] = [];
  for (let id = 0; id < states.length; id++) {
    if (incomingEdges[id] === 0) order.push(id);
  }
  for (let done = 0; done < order.length; done++) {
    removeEdges(targets[order[done]!]!, incomingEdges, order);
  }
  if (order.length < states.length) {
    const unplaced = states[incomingEdges.findIndex((count) => count > 0)];
    throw new RangeError(`No order: ${String(unplaced)} is on or after a cycle.`);
  }
  return order.map((id) => states[id]!);
}

/** Counts an edge to each of the nodes that is listed, and returns their ids. */
function addEdges<Node>(
  nodes: Iterable<Node>,
  list: StateList<Node>,
  incomingEdges: Int32Array,
): number[] {
  const targets: number[] = [];
  for (const node of nodes) {
    const target = list.find(node);
    if (target === ABSENT) continue;
    targets.push(target);
    incomingEdges[target]!++;
  }
  return targets;
}

/** Takes an edge from each target's count, and appends to `order` those that have none left. */
function removeEdges(targets: readonly number[], incomingEdges: Int32Array, order: number[]): void {
  for (let at = 0; at < targets.length; at++) {
    const target = targets[at]!;
    const edgesLeft = --incomingEdges[target]!;
    if (edgesLeft === 0) order.push(target);
  }
}
