import { toArray } from "./checks.ts";
import { StateIndex } from "./states/state-index.ts";
import type { Key } from "./states/state-table.ts";
import { ABSENT } from "./states/word-table.ts";
import { newInt32Array } from "./typed-arrays.ts";

/**
 * Sorts nodes so that each comes before those that `next` returns for it. Ignores edges to unlisted nodes, and throws on a cycle.
 * @example topologicalOrder(pages, (page) => mustPrecede.get(page) ?? [])
 */
export function topologicalOrder<Node>(
  nodes: Iterable<Node>,
  next: (node: Node) => Iterable<Node>,
  key?: Key<Node>,
): Node[] {
  const index = new StateIndex<Node>(key);
  for (const node of nodes) index.add(node);
  const { states } = index;
  const waitingFor = newInt32Array(states.length);
  const targets: number[][] = [];
  for (let node = 0; node < states.length; node++)
    targets.push(findTargets(toArray(next(states[node]!), "next"), index, waitingFor));

  const order: number[] = [];
  for (let node = 0; node < states.length; node++) if (waitingFor[node] === 0) order.push(node);
  for (let done = 0; done < order.length; done++)
    release(targets[order[done]!]!, waitingFor, order);
  if (order.length < states.length)
    throw new RangeError(
      `No order: ${String(states[waitingFor.findIndex(Boolean)])} is on or after a cycle.`,
    );
  return order.map((node) => states[node]!);
}

/** Returns the indexes of those nodes that are listed, and makes each wait for one more. */
function findTargets<Node>(
  nodes: readonly Node[],
  index: StateIndex<Node>,
  waitingFor: Int32Array,
): number[] {
  const targets: number[] = [];
  for (let at = 0; at < nodes.length; at++) {
    const target = index.find(nodes[at]!);
    if (target === ABSENT) continue;
    targets.push(target);
    waitingFor[target]!++;
  }
  return targets;
}

/** Makes each target wait for one less, and puts those that wait for none in the order. */
function release(targets: readonly number[], waitingFor: Int32Array, order: number[]): void {
  for (let at = 0; at < targets.length; at++)
    if (--waitingFor[targets[at]!]! === 0) order.push(targets[at]!);
}
