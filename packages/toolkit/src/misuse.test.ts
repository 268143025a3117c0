import { expect, test } from "vitest";
import {
  afterSteps,
  bfs,
  chineseRemainder,
  combinations,
  Deque,
  dijkstra,
  Grid,
  gcd,
  Heap,
  IntMap,
  IntSet,
  lcm,
  memoize,
  mergeRanges,
  Point,
  topologicalOrder,
  UnionFind,
  UP,
} from "./index.ts";

const digits = Grid.from("01\n10");
const walk = (key) => bfs({ start: { x: 0 }, next: ({ x }) => (x < 300 ? [{ x: x + 1 }] : []), key });

test.each([
  [() => new Point(1), "new Point(x, y)"],
  [() => new Point("", 1), 'the string ""'],
  [() => new Point(null, 1), "got null"],
  [() => new Point([1], [2]), "an array"],
  [() => new Point(1n, 2n), "the bigint 1n"],
  [() => new Point(1, 2, 3), "only x and y"],
  [() => new (class extends Point {})(1, 2, 3), "only x and y"],
  [() => UP.plus(1, 0), "new Point(x, y)"],
  [() => UP.plus(undefined), "two numbers"],
  [() => UP.minus([1, 0]), "two numbers"],
  [() => UP.times(UP), "an object"],
  [() => UP.equals(0, -1), "two numbers"],
  [() => UP.manhattan(undefined), "two numbers"],
  [() => digits.peek(1, 1), "new Point(x, y)"],
  [() => digits.has({ x: NaN, y: 0 }), "new Point(x, y)"],
  [() => digits.set([0, 0], "#"), "an array"],
  [() => digits.neighbours(1, 1), "new Point(x, y)"],
  [() => digits.findAll(0), "No cell could be 0"],
  [() => digits.findAll(/\d/), "filter"],
  [() => digits.map(Number).findAll("0"), 'the string "0"'],
  [() => digits.map(Number).findAll((cell) => cell > 0), "a function"],
  [() => Grid.from("01", Number), "Map its result"],
  [() => Grid.from(["01", "10"]), "takes a string"],
  [() => Grid.filled("2", 2, 0), "two integers"],
  [() => new Heap((a, b) => a - b), "no comparator"],
  [() => new Heap([5, 3]), "no comparator or items"],
  [() => new Heap(9, Float32Array), "new Heap()"],
  [() => new Heap().push([5, "node"]), "priority is an array"],
  [() => new Heap().push(5, undefined), "priority is undefined"],
  [() => new Heap().push(5, "node"), 'the string "node"'],
  [() => new Heap().push("node", NaN), "NaN"],
  [() => new Heap().push(1, 2, 3), "one item at a time"],
  [() => new Heap(0).push(1), "capacity"],
  [() => new Deque(UP), "new Deque([item])"],
  [() => new Deque([], 3), "{ capacity: 9 }"],
  [() => new Deque([], { maxLength: 3 }), "{ capacity: 9 }"],
  [() => new Deque([], { capacity: 0 }), "from 1 up"],
  [() => new Deque([1]).get("0"), "Give an integer"],
  [() => new Deque([1]).removeOne(0.5), "Give an integer"],
  [() => new Deque([1])[0], "get(index)"],
  [() => new Deque([1]).size > 0, "length"],
  [() => new IntMap().increment(7, undefined), "?? 0"],
  [() => new IntMap().increment(7, null), "null"],
  [() => new IntSet([1]).union([5]), "new IntSet(list)"],
  [() => bfs({ start: "AA", next: () => "BB" }), 'next gave the string "BB"'],
  [() => bfs({ start: UP, next: () => UP }), "[state] for one"],
  [() => bfs({ starts: "AA", next: () => [] }), "starts gave"],
  [() => bfs({ from: 1, next: () => [] }), "{ start, next, goal, key }"],
  [() => bfs(1, () => []), "{ start, next, goal, key }"],
  [() => bfs({ start: [0, 0], next: () => [] }).distanceTo(0, 0), "one state"],
  [() => dijkstra({ start: 0, next: () => [[1, "4"]] }), 'costs the string "4"'],
  [() => dijkstra({ start: 0, next: () => [[1, 4n]] }), "costs the bigint 4n"],
  [() => topologicalOrder(["AA"], () => "BB"), "next gave"],
  [() => afterSteps([0], () => {}, 9), "Return the state"],
  [() => afterSteps([0], () => {}, 9, String), "Return the state"],
  [() => memoize(function* () {})(), "Return an array"],
  [() => memoize(async function* () {})("a"), "Return an array"],
  [() => walk(() => {}), "gave undefined"],
  [() => walk(({ x }) => (x < 200 ? x : NaN)), "gave NaN"],
  [() => walk(({ x }) => 2 ** x), "past 2^53"],
  [() => walk(({ x }) => [0, 2 ** x]), "past 2^53"],
  [() => walk((state) => state.toString), "gave a function"],
  [() => walk(({ row, column }) => [row, column]), "gave undefined"],
  [() => bfs({ start: 0, next: () => [], maxDepth: 3 }), "{ start, next, goal, key }"],
  [
    () => bfs({ start: Object.assign(new Point(0, 0), { [Symbol("tag")]: 1 }), next: () => [] }),
    "Symbol(tag)",
  ],
  [() => UP.turnRight(180), "each quarter turn"],
  [() => UP.equals({ x: 5 }), "two numbers"],
  [() => digits.distancesFrom(new Point(0, 0), Boolean, [UP]), "bfs"],
  [() => Grid.filled(1, 1, () => []), ".map("],
  [() => new UnionFind().union(1, 2, 3), "each pair"],
  [() => walk(String), "[object Object]"],
  [() => walk(({ x }) => `${x < 200 ? x : new Map()}`), "[object Map]"],
  [() => walk(({ x }) => [x, `${new Set()}`]), "[object Set]"],
  [() => [...combinations("abc", 1.5)], "an integer"],
  [() => gcd("12", 18), 'the string "12"'],
  [() => lcm([2, 3], [4]), "an array"],
  [
    () =>
      chineseRemainder([
        [2, 3, 2],
        [3, 5, 7],
      ]),
    "Give pairs",
  ],
  [() => mergeRanges([["1", "2"]]), 'the string "1"'],
  [() => mergeRanges([[1, 2, 3]]), "just two"],
])("%s throws, and names the cause or the way out", (call, words) => {
  expect(call).toThrow(words);
});

test("what only looks like a slip gives its result", () => {
  const lacking = [
    [digits, "#"],
    [digits, undefined],
    [digits.map(Number), 7],
    [Grid.filled(1, 1, null), "#"],
    [Grid.filled(0, 0, ""), 1],
  ];
  for (const [grid, cell] of lacking) expect(grid.findAll(cell)).toEqual([]);
  for (const key of [({ x, held }) => `${x},${held},${NaN}`, ({ x, held }) => [x, held, Infinity]])
    expect(walk(key).reached().length).toBe(301);
  expect([[[4, 6], [3]].map(lcm), Int32Array.of(4, 6, 10).reduce(lcm)]).toEqual([[12, 3], 60]);
  expect([Array.from([[4, 6]], lcm), lcm([4, 6], { params: {} })]).toEqual([[12], 12]);
  expect(walk(({ x }) => [x, [NaN]]).reached().length).toBe(301);
  const [one, other] = [[0], [1]];
  const joined = new UnionFind([one, other]);
  joined.union(one, other);
  one[0] = 5;
  expect([joined.groups(), joined.count]).toEqual([[[one, other]], 1]);
  expect(digits.neighbours({ x: 0, y: 0 }).map(String)).toEqual(["1,0", "0,1"]);
});
