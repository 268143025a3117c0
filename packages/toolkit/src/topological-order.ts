import { checkList } from "./checks.ts";
import { IntList } from "./states/int-list.ts";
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
  // The edges of all nodes lie end to end. Those of a node end where the next one's begin.
  const edges = new IntList();
  const firstEdges = [0];
  const waitingFor = states.map(() => 0);
  for (const node of states) {
    for (const other of checkList(next(node), "next")) {
      const target = index.find(other);
      if (target === undefined) continue;
      edges.push(target);
      waitingFor[target]!++;
    }
    firstEdges.push(edges.length);
  }

  const order: number[] = [];
  for (let node = 0; node < states.length; node++) if (waitingFor[node] === 0) order.push(node);
  for (const node of order) {
    for (let edge = firstEdges[node]!; edge < firstEdges[node + 1]!; edge++) {
      const target = edges.cells[edge]!;
      if (--waitingFor[target]! === 0) order.push(target);
    }
  }
  if (order.length < states.length)
    throw new RangeError(
      `No order: ${String(states[waitingFor.findIndex(Boolean)])} is on or after a cycle.`,
    );
  return order.map((node) => states[node]!);
}
