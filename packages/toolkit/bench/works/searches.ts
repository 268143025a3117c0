import {
  bfs,
  dijkstra,
  Grid,
  Heap,
  Point,
  topologicalOrder,
  UnionFind,
} from "@aoc-workbench/toolkit";
import {
  addUp,
  listOf,
  randomBelow,
  randomList,
  randomPairs,
  randomPicture,
  type Works,
  work,
} from "../work.ts";

type Pair = [number, number];
type Cart = { x: number; y: number; speed: number };

const randomGraph = (nodes: number): number[][] => listOf(nodes, () => randomList(3, nodes));
const wireNumber = (name: string): number => Number(name.slice(4));

/** Returns the sum of the distances to all states. */
function floodByHand<State>(
  start: State,
  next: (state: State) => State[],
  name: (state: State) => unknown,
): number {
  const distances = new Map([[name(start), 0]]);
  const queue = [start];
  let total = 0;
  for (const state of queue) {
    const distance = distances.get(name(state))!;
    total += distance;
    for (const to of next(state)) {
      const key = name(to);
      if (distances.has(key)) continue;
      distances.set(key, distance + 1);
      queue.push(to);
    }
  }
  return total;
}

function flood<State>(start: State, next: (state: State) => State[]): number {
  return addUp(bfs({ start, next }).reached(), (entry) => entry[1]);
}

function openSteps(maze: Grid): (at: Point) => Point[] {
  return (at) => maze.neighbours(at).filter((to) => maze.get(to) === ".");
}

/** The steps right and down in a strip three rows high, where many paths are equally short. */
function latticeSteps(side: number): (at: Pair) => Pair[] {
  return ([x, y]) => {
    const steps: Pair[] = [];
    if (x < side) steps.push([x + 1, y]);
    if (y < 2) steps.push([x, y + 1]);
    return steps;
  };
}

function cartSteps(costs: number[][]): (cart: Cart) => [Cart, number][] {
  return ({ x, y, speed }) => {
    const carts = [
      { x: x + 1, y, speed: (speed + 1) % 3 },
      { x, y: y + 1, speed },
      { x: x - 1, y, speed: 0 },
    ];
    return carts.filter((to) => costs[to.y]?.[to.x]).map((to) => [to, costs[to.y]![to.x]!]);
  };
}

export const searches: Works = {
  "bfs, of integers": work({
    sizes: [12, 300_000],
    input: randomGraph,
    byHand: (edges) => floodByHand<number>(0, (node) => edges[node]!, Number),
    helper: (edges) => flood<number>(0, (node) => edges[node]!),
  }),
  "bfs, of strings": work({
    sizes: [12, 100_000],
    smallJobs: 25_000,
    input(nodes) {
      const nameOf = (node: number): string => `v${node}`;
      return new Map(randomGraph(nodes).map((to, node) => [nameOf(node), to.map(nameOf)]));
    },
    byHand(edges) {
      const next = (node: string): string[] => edges.get(node)!;
      return floodByHand("v0", next, (node) => node);
    },
    helper: (edges) => flood("v0", (node) => edges.get(node)!),
  }),
  "bfs, of points": work({
    sizes: [16, 160_000],
    input: (cells) => Grid.from(randomPicture(cells, ".......#")),
    byHand: (maze) => floodByHand(new Point(0, 0), openSteps(maze), ({ x, y }) => `${x},${y}`),
    helper: (maze) => flood(new Point(0, 0), openSteps(maze)),
  }),
  "bfs, path and pathCount": work({
    sizes: [4, 60_000],
    input: (side) => side,
    byHand(side) {
      const next = latticeSteps(side);
      const found = new Map<string, { parent?: string; paths: number }>([["0,0", { paths: 1 }]]);
      const queue: Pair[] = [[0, 0]];
      for (const at of queue) {
        const parent = `${at[0]},${at[1]}`;
        const { paths } = found.get(parent)!;
        for (const to of next(at)) {
          const name = `${to[0]},${to[1]}`;
          const known = found.get(name);
          if (known) {
            known.paths += paths;
          } else {
            found.set(name, { parent, paths });
            queue.push(to);
          }
        }
      }
      const path = [];
      for (let name: string | undefined = `${side},2`; name; name = found.get(name)!.parent) {
        path.push(name);
      }
      return path.length + found.get(`${side},2`)!.paths;
    },
    helper(side) {
      const paths = bfs<Pair>({
        start: [0, 0],
        next: latticeSteps(side),
        goal: ([x, y]) => x + y === side + 2,
      });
      return paths.path()!.length + paths.pathCount();
    },
  }),
  "bfs, onBestPaths and allPaths": work({
    sizes: [4, 60],
    smallJobs: 5000,
    input: (side) => side,
    byHand(side) {
      const next = latticeSteps(side);
      const parents = new Map<string, string[]>([["0,0", []]]);
      const queue: Pair[] = [[0, 0]];
      for (const at of queue) {
        const parent = `${at[0]},${at[1]}`;
        for (const to of next(at)) {
          const name = `${to[0]},${to[1]}`;
          const known = parents.get(name);
          if (known) {
            known.push(parent);
          } else {
            parents.set(name, [parent]);
            queue.push(to);
          }
        }
      }
      const onBest = new Set([`${side},2`]);
      for (const name of onBest) {
        for (const parent of parents.get(name)!) onBest.add(parent);
      }
      const pathsTo = (name: string): string[][] => {
        if (name === "0,0") return [[name]];
        const toParents = parents.get(name)!.flatMap(pathsTo);
        return toParents.map((path) => [...path, name]);
      };
      return onBest.size + pathsTo(`${side},2`).length;
    },
    helper(side) {
      const paths = bfs<Pair>({
        start: [0, 0],
        next: latticeSteps(side),
        goal: ([x, y]) => x + y === side + 2,
      });
      return paths.onBestPaths().length + [...paths.allPaths()].length;
    },
  }),
  dijkstra: work({
    sizes: [3, 200],
    smallJobs: 8000,
    input: (side) => listOf(side, () => listOf(side, () => 1 + randomBelow(9))),
    byHand(costs) {
      const next = cartSteps(costs);
      const best = new Map([["0,0,0", 0]]);
      const heap = new Heap<Cart>();
      heap.push({ x: 0, y: 0, speed: 0 }, 0);
      for (;;) {
        const cost = heap.peekValue()!;
        const cart = heap.pop()!;
        if (cart.x + cart.y === 2 * costs.length - 2) return cost;
        if (cost > best.get(`${cart.x},${cart.y},${cart.speed}`)!) continue;
        for (const [to, step] of next(cart)) {
          const name = `${to.x},${to.y},${to.speed}`;
          if (cost + step >= (best.get(name) ?? Infinity)) continue;
          best.set(name, cost + step);
          heap.push(to, cost + step);
        }
      }
    },
    helper: (costs) =>
      dijkstra({
        start: { x: 0, y: 0, speed: 0 },
        next: cartSteps(costs),
        goal: ({ x, y }) => x + y === 2 * costs.length - 2,
      }).distance!,
  }),
  topologicalOrder: work({
    sizes: [12, 120_000],
    smallJobs: 20_000,
    input(count) {
      const names = listOf(count, (at) => `wire${at}`);
      const targetsOf = (at: number): string[] =>
        randomList(at > 0 ? 3 : 0, at).map((each) => names[each]!);
      return new Map(names.map((name, at) => [name, targetsOf(at)]));
    },
    byHand(edges) {
      const waiting = new Map<string, number>();
      for (const list of edges.values()) {
        for (const to of list) waiting.set(to, (waiting.get(to) ?? 0) + 1);
      }
      const order = [...edges.keys()].filter((name) => !waiting.has(name));
      for (const name of order) {
        for (const to of edges.get(name)!) {
          const left = waiting.get(to)! - 1;
          waiting.set(to, left);
          if (left === 0) order.push(to);
        }
      }
      return wireNumber(order[9]!);
    },
    helper(edges) {
      const order = topologicalOrder(edges.keys(), (name) => edges.get(name)!);
      return wireNumber(order[9]!);
    },
  }),
  UnionFind: work({
    sizes: [20, 1_000_000],
    input: (count) => randomPairs(count, count),
    byHand(links) {
      const parents = links.map((_, at) => at);
      const rootOf = (item: number): number => {
        let at = item;
        while (parents[at] !== at) {
          parents[at] = parents[parents[at]!]!;
          at = parents[at]!;
        }
        return at;
      };
      return addUp(links, (link) => {
        const one = rootOf(link[0]);
        const other = rootOf(link[1]);
        parents[one] = other;
        return Number(one !== other);
      });
    },
    helper(links) {
      const groups = new UnionFind<number>();
      return addUp(links, (link) => Number(groups.union(link[0], link[1])));
    },
  }),
};
