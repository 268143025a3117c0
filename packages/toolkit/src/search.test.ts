import fc from "fast-check";
import { expect, test } from "vitest";
import { bfs, dijkstra, topologicalOrder, UnionFind } from "./index.ts";

const NODES = [0, 1, 2, 3, 4, 5];
const anyEdge = fc.record({ from: fc.nat(5), to: fc.nat(5), cost: fc.nat(3) });
const anyGraph = fc.uniqueArray(anyEdge, {
  maxLength: 16,
  size: "max",
  selector: ({ from, to }) => `${from},${to}`,
});

const edgesFrom = (edges, node) => edges.filter(({ from }) => from === node);

/** Lists every path from 0 that visits no node twice, with its cost. */
function everyPath(edges, path = [0], cost = 0) {
  const onward = edgesFrom(edges, path.at(-1)).filter(({ to }) => !path.includes(to));
  const longer = onward.flatMap((edge) => everyPath(edges, [...path, edge.to], cost + edge.cost));
  return [{ path, cost }, ...longer];
}

function runDijkstra(edges, options) {
  const next = (node) => edgesFrom(edges, node).map(({ to, cost }) => [to, cost]);
  return dijkstra({ next, ...options });
}

function runBfs(edges, options) {
  const next = (node) => edgesFrom(edges, node).map(({ to }) => to);
  return bfs({ next, ...options });
}

test.each([
  { name: "dijkstra", search: runDijkstra, costOf: (edge) => edge.cost },
  { name: "bfs", search: runBfs, costOf: () => 1 },
])("$name finds what trying every path finds", ({ search, costOf }) => {
  const anyKey = fc.constantFrom(undefined, String, (node) => [{ node }]);
  fc.assert(
    fc.property(anyGraph, fc.nat(5), anyKey, (graph, end, key) => {
      const edges = graph.map((edge) => ({ ...edge, cost: costOf(edge) }));
      const toEnd = everyPath(edges).filter(({ path }) => path.at(-1) === end);
      const least = toEnd.length > 0 ? Math.min(...toEnd.map(({ cost }) => cost)) : undefined;
      const best = toEnd.filter(({ cost }) => cost === least).map(({ path }) => path);

      const paths = search(edges, { start: 0, key, goal: (node) => node === end });
      expect(paths.distance).toBe(least);
      expect(search(edges, { start: 0, key }).distanceTo(end)).toBe(least);
      expect([...paths.allPaths()].sort()).toEqual(best.sort());
      if (least === undefined) expect(paths.path()).toBeUndefined();
      else expect(best).toContainEqual(paths.path());
      // With free steps, a best path may go round in a circle, which `everyPath` leaves out.
      if (edges.every(({ cost }) => cost > 0)) {
        expect(new Set(paths.onBestPaths())).toEqual(new Set(best.flat()));
      }
    }),
    { numRuns: 300 },
  );
});

test("a negative cost, and a state that can't be compared, are errors", () => {
  expect(() => dijkstra({ start: 0, next: () => [[1, -1]] })).toThrow("costs -1");
  expect(() => bfs({ start: new Date(), next: () => [] })).toThrow("key function");
});

test("next may give undefined for a goal, and goals that tie are all found", () => {
  const roads = {
    a: [
      ["b", 1],
      ["c", 1],
      ["dead end", 1],
    ],
    c: [["d", 0]],
  };
  const search = { start: "a", next: (town) => roads[town], goal: (town) => "bcd".includes(town) };
  const routes = Array.from(dijkstra(search).allPaths(), (path) => path.join(""));
  expect(routes.sort()).toEqual(["ab", "ac", "acd"]);
  expect(() => dijkstra({ ...search, goal: undefined })).toThrow("?? []");
  expect(() => bfs({ start: 0, next: () => {} })).toThrow("next gave undefined");
});

test("a search counts the paths that it lists, and reaches nothing past its maxDistance", () => {
  // Unlike in `anyGraph`, two towns may have several roads between them.
  const anyRoad = fc.record({ from: fc.nat(7), to: fc.nat(7), cost: fc.constantFrom(1, 2) });
  const anyRoads = fc.array(anyRoad, { maxLength: 40, size: "max" });
  const starts = [0, 1];
  fc.assert(
    fc.property(anyRoads, fc.nat(5), (roads, maxDistance) => {
      for (const search of [runDijkstra, runBfs]) {
        const paths = search(roads, { starts, goal: (town) => town > 5 });
        expect(paths.pathCount()).toBe([...paths.allPaths()].length);
        expect(paths.goal).toBe(paths.path()?.at(-1));

        const all = search(roads, { starts }).reached();
        const near = all.filter(([, distance]) => distance <= maxDistance);
        expect(new Map(search(roads, { starts, maxDistance }).reached())).toEqual(new Map(near));
      }
    }),
  );
});

test("a count of paths is exact or an error", () => {
  // Both numbers of a rung lead to both of the next, so the paths double with each step.
  const ladder = bfs({ start: 0, next: (n) => [(n | 1) + 1, (n | 1) + 2], maxDistance: 60 });
  expect(ladder.pathCount(2 * 53)).toBe(2 ** 52);
  expect(() => ladder.pathCount(2 * 54)).toThrow("2^53");
  const free = dijkstra({ start: 0, next: (n) => [[(n + 1) % 3, 0]] });
  expect(() => free.pathCount(2)).toThrow("cost nothing");
});

test("a topological order keeps every edge, and fails just for a cycle", () => {
  fc.assert(
    fc.property(anyGraph, (graph) => {
      const edges = graph.slice(0, 6);
      const next = (node) => edgesFrom(edges, node).map(({ to }) => to);
      const leadsBack = ({ from, to }) => bfs({ start: to, next }).distanceTo(from) !== undefined;
      if (edges.some(leadsBack)) {
        expect(() => topologicalOrder(NODES, next)).toThrow("cycle");
        return;
      }
      const order = topologicalOrder(NODES, next);
      expect(order).toHaveLength(NODES.length);
      for (const { from, to } of edges) expect(order.indexOf(from)).toBeLessThan(order.indexOf(to));
    }),
  );
});

test("union-find groups as relabelling does", () => {
  fc.assert(
    fc.property(anyGraph, (edges) => {
      const unionFind = new UnionFind(NODES);
      let labels = NODES;
      for (const { from, to } of edges.slice(0, 5)) {
        expect(unionFind.union(from, to)).toBe(labels[from] !== labels[to]);
        labels = labels.map((label) => (label === labels[from] ? labels[to] : label));
      }
      const nodesWith = (label) => NODES.filter((node) => labels[node] === label);
      const groups = [...new Set(labels)].map(nodesWith);
      expect(unionFind.count).toBe(groups.length);
      expect(unionFind.groups().sort()).toEqual(groups.sort());
      expect(unionFind.sizeOf(0)).toBe(nodesWith(labels[0]).length);
    }),
  );
});

test("a generator may yield the same array for every step", () => {
  const step = [0, 0];
  function* weighted(n) {
    for (const length of [1, 2]) yield Object.assign(step, [n + length, length * length]);
  }
  expect(dijkstra({ start: 0, next: weighted, goal: (n) => n === 4 }).distance).toBe(4);

  const state = [0];
  function* around([n]) {
    for (const offset of [-1, 1]) yield Object.assign(state, [n + offset]);
  }
  expect(bfs({ start: [0], next: around, maxDistance: 1 }).distanceTo([-1])).toBe(1);

  function* after([n]) {
    if (n !== 3) return;
    for (const later of [1, 2]) yield Object.assign(state, [later]);
  }
  expect(topologicalOrder([[1], [2], [3]], after)[0]).toEqual([3]);
});
