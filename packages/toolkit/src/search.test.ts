import { inspect } from "node:util";
import fc from "fast-check";
import { expect, test } from "vitest";
import {
  bfs,
  DIRECTIONS_8,
  dijkstra,
  Grid,
  Point,
  topologicalOrder,
  UnionFind,
  UP,
} from "./index.ts";

const NODES = [0, 1, 2, 3, 4, 5];
const graphs = fc.uniqueArray(fc.tuple(fc.nat(5), fc.nat(5), fc.nat(3)), {
  maxLength: 16,
  size: "max",
  selector: ([a, b]) => 6 * a + b,
});
const from = (edges, node) => edges.filter(([a]) => a === node).map(([, b, cost]) => [b, cost]);

/** Every path from 0 that visits no node twice, with its cost. */
function walks(edges, path = [0], cost = 0) {
  const onward = from(edges, path.at(-1)).filter(([node]) => !path.includes(node));
  return [
    { path, cost },
    ...onward.flatMap(([node, more]) => walks(edges, [...path, node], cost + more)),
  ];
}

test.each([
  [
    "dijkstra",
    (cost) => cost,
    (edges, more) => dijkstra({ start: 0, next: (node) => from(edges, node), ...more }),
  ],
  [
    "bfs",
    () => 1,
    (edges, more) =>
      bfs({ start: 0, next: (node) => from(edges, node).map(([to]) => to), ...more }),
  ],
])("%s finds what trying every path finds", (_, costOf, search) => {
  fc.assert(
    fc.property(
      graphs,
      fc.nat(5),
      fc.constantFrom(undefined, String, (node) => [{ node }]),
      (given, end, key) => {
        const edges = given.map(([a, b, cost]) => [a, b, costOf(cost)]);
        const all = walks(edges).filter(({ path }) => path.at(-1) === end);
        const least = all.length > 0 ? Math.min(...all.map(({ cost }) => cost)) : undefined;
        const best = all.filter(({ cost }) => cost === least).map(({ path }) => path.join(""));
        const paths = search(edges, { key, goal: (node) => node === end });
        expect([paths.distance, search(edges, { key }).distanceTo(end)]).toEqual([least, least]);
        expect(Array.from(paths.allPaths(), (path) => path.join("")).sort()).toEqual(best.sort());
        expect(least === undefined ? [undefined] : best).toContain(paths.path()?.join(""));
        if (edges.every(([, , cost]) => cost > 0))
          expect(new Set(paths.onBestPaths().join(""))).toEqual(new Set(best.join("")));
      },
    ),
    { numRuns: 300 },
  );
});

test("a negative cost, and a state that can't be compared, are errors", () => {
  expect(() => dijkstra({ start: 0, next: () => [[1, -1]] })).toThrow("costs -1");
  expect(() => bfs({ start: new Date(), next: () => [] })).toThrow("key function");
});

test("a grid's own search agrees with bfs", () => {
  fc.assert(
    fc.property(
      fc.integer({ min: 1, max: 6 }),
      fc.array(fc.constantFrom(".", ".", "#"), { minLength: 30, maxLength: 30 }),
      (width, cells) => {
        const grid = new Grid(width, 5, cells.slice(0, 5 * width));
        const start = new Point(0, 2);
        const paths = bfs({
          start,
          next: (point) => grid.neighbours(point).filter((next) => grid.get(next) === "."),
        });
        expect(grid.distancesFrom(start, (cell) => cell === ".").cells).toEqual(
          grid.points().map((point) => paths.distanceTo(point) ?? Infinity),
        );
        expect(Grid.from(String(grid))).toEqual(grid);
      },
    ),
  );
});

test("a cell out of bounds is never another cell", () => {
  const grid = Grid.from("ab\ncd");
  for (const point of [
    new Point(2, 0),
    new Point(-1, 1),
    new Point(0, 2),
    new Point(0.5, 0.25),
    new Point(Infinity, 0),
  ]) {
    expect(grid.peek(point)).toBeUndefined();
    expect(() => grid.get(point)).toThrow("outside");
    expect(() => grid.set(point, "x")).toThrow("outside");
  }
  expect(grid.neighbours(grid.find("a"), DIRECTIONS_8).map((point) => grid.get(point))).toEqual([
    "b",
    "d",
    "c",
  ]);
});

test("a point's key is its own, or an error", () => {
  const nearEdge = fc
    .tuple(fc.nat(2), fc.constantFrom(1, -1))
    .map(([gap, sign]) => sign * (2 ** 25 - gap));
  const coordinate = fc.oneof(fc.integer({ min: -(2 ** 25), max: 2 ** 25 }), nearEdge);
  fc.assert(
    fc.property(coordinate, coordinate, (x, y) =>
      Point.fromKey(new Point(x, y).key).equals({ x, y }),
    ),
    { numRuns: 2000 },
  );
  for (const x of [2 ** 25 + 1, 0.5]) expect(() => new Point(x, 0).key).toThrow("no key");
  expect([UP.turnRight(), UP.turnLeft().turnRight()]).toEqual([new Point(1, 0), UP]);
});

test("a topological order keeps every edge, and fails just for a cycle", () => {
  fc.assert(
    fc.property(graphs, (all) => {
      const edges = all.slice(0, 6);
      const next = (node) => from(edges, node).map(([to]) => to);
      const hasCycle = edges.some(([a, b]) => bfs({ start: b, next }).distanceTo(a) !== undefined);
      if (hasCycle) return void expect(() => topologicalOrder(NODES, next)).toThrow("cycle");
      const order = topologicalOrder(NODES, next);
      return order.length === 6 && edges.every(([a, b]) => order.indexOf(a) < order.indexOf(b));
    }),
  );
});

test("union-find groups as relabelling does", () => {
  fc.assert(
    fc.property(graphs, (edges) => {
      const groups = new UnionFind(NODES);
      let labels = NODES;
      for (const [a, b] of edges.slice(0, 5)) {
        expect(groups.union(a, b)).toBe(labels[a] !== labels[b]);
        labels = labels.map((label) => (label === labels[a] ? labels[b] : label));
      }
      const plain = [...new Set(labels)].map((label) =>
        NODES.filter((node) => labels[node] === label),
      );
      expect([groups.count, groups.groups().sort(), groups.sizeOf(0)]).toEqual([
        plain.length,
        plain.sort(),
        plain[0].length,
      ]);
    }),
  );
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
  expect(Array.from(dijkstra(search).allPaths(), (path) => path.join("")).sort()).toEqual([
    "ab",
    "ac",
    "acd",
  ]);
  expect(() => dijkstra({ ...search, goal: undefined })).toThrow("?? []");
  expect(() => bfs({ start: 0, next: () => {} })).toThrow("next gave undefined");
});

test("strings of digits are coordinates", () => {
  const point = new Point("3", "4");
  expect([point.plus({ x: "1", y: "1" }), point.equals({ x: "3", y: "4" })]).toEqual([
    new Point(4, 5),
    true,
  ]);
});

test("a grid is logged as its picture, and a point as x,y", () => {
  const grid = Grid.from("ab\ncd");
  const counts = grid.map((_, { x, y }) => 10 ** (x + y));
  expect([grid, counts, UP].map((value) => inspect(value))).toEqual([
    "ab\ncd",
    "  1  10\n 10 100",
    "0,-1",
  ]);
  const looped = grid.map(() => ({}));
  looped.cells[0].grid = looped;
  expect(inspect(looped, { depth: null })).toMatch("Circular");
  expect(inspect(Object.assign(new Point(1, 2), { facing: 3 }))).toBe(
    "Point { x: 1, y: 2, facing: 3 }",
  );
});

test("a search counts the paths that it lists, and reaches nothing past its maxDistance", () => {
  const edges = fc.array(
    fc.array(fc.tuple(fc.nat(7), fc.integer({ min: 1, max: 2 })), { maxLength: 5 }),
    {
      minLength: 8,
      maxLength: 8,
    },
  );
  fc.assert(
    fc.property(edges, fc.nat(5), (roads, maxDistance) => {
      const next = (town) => roads[town];
      const searches = [
        (more) => dijkstra({ starts: [0, 1], next, ...more }),
        (more) => bfs({ starts: [0, 1], next: (town) => next(town).map(([to]) => to), ...more }),
      ];
      for (const search of searches) {
        const paths = search({ goal: (town) => town > 5 });
        expect(paths.pathCount()).toBe([...paths.allPaths()].length);
        expect(paths.goal).toBe(paths.path()?.at(-1));
        const near = search({})
          .reached()
          .filter(([, distance]) => distance <= maxDistance);
        expect(new Map(search({ maxDistance }).reached())).toEqual(new Map(near));
      }
    }),
  );
});

test("a count of paths is exact or an error", () => {
  const ladder = bfs({ start: 0, next: (n) => [(n | 1) + 1, (n | 1) + 2], maxDistance: 60 });
  expect(ladder.pathCount(2 * 53)).toBe(2 ** 52);
  expect(() => ladder.pathCount(2 * 54)).toThrow("2^53");
  const free = dijkstra({ start: 0, next: (n) => [[(n + 1) % 3, 0]] });
  expect(() => free.pathCount(2)).toThrow("cost nothing");
});
