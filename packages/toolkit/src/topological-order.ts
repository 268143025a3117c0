import { checkList } from "./checks.ts";
import { StateIndex } from "./states/state-index.ts";
import type { Key } from "./states/state-table.ts";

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
  const after = states.map((node) =>
    [...checkList(next(node), "next")].flatMap((other) => index.find(other) ?? []),
  );
  const waitingFor = states.map(() => 0);
  for (const other of after.flat()) waitingFor[other]!++;

  const order = [...states.keys()].filter((node) => waitingFor[node] === 0);
  for (const node of order)
    for (const other of after[node]!) if (--waitingFor[other]! === 0) order.push(other);
  if (order.length < states.length)
    throw new RangeError(
      `No order: ${String(states[waitingFor.findIndex(Boolean)])} is on or after a cycle.`,
    );
  return order.map((node) => states[node]!);
}
