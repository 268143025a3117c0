import { expect, test } from "vitest";
import {
  ARROWS,
  afterSteps,
  bfs,
  chineseRemainder,
  combinations,
  Deque,
  DIRECTIONS,
  DIRECTIONS_8,
  dijkstra,
  findCycle,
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
  ValueMap,
  ValueSet,
} from "./index.ts";

const digits = Grid.from("01\n10");

/** Searches the 301 states from `{ x: 0 }` to `{ x: 300 }`, under a key function. */
function walk(key) {
  const next = ({ x }) => (x < 300 ? [{ x: x + 1 }] : []);
  return bfs({ start: { x: 0 }, next, key });
}

const taggedPoint = Object.assign(new Point(0, 0), { [Symbol("tag")]: 1 });
const goalByDistance = (_, distance) => distance > 3;
const remaindersThenModuli = [
  [2, 3, 2],
  [3, 5, 7],
];

test.each([
  // Points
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
  [() => UP.x++, "read only"],
  [() => DIRECTIONS_8[1].y++, "read only"],
  [() => DIRECTIONS.reverse(), "read only"],
  [() => DIRECTIONS_8.push(UP), "not extensible"],
  [() => Object.assign(ARROWS, { U: null }), "read only"],
  [() => UP.turnRight(180), "each quarter turn"],
  [() => UP.equals({ x: 5 }), "two numbers"],

  // Grids
  [() => digits.peek(1, 1), "new Point(x, y)"],
  [() => digits.has({ x: NaN, y: 0 }), "new Point(x, y)"],
  [() => digits.set([0, 0], "#"), "an array"],
  [() => digits.neighbours(1, 1), "new Point(x, y)"],
  [() => digits.findAll(0), "No cell could be 0"],
  [() => digits.findAll(/\d/), "filter"],
  [() => digits.map(Number).findAll("0"), 'the string "0"'],
  [() => digits.map(Number).findAll((cell) => cell > 0), "a function"],
  [() => Grid.from("01", Number), "Map its result"],
  [() => Grid.from([0, 1]), "rows of cells"],
  [() => Grid.from([[0, 1], [2]]), "Row 2 is 1 wide"],
  [() => Grid.from(["ab", "c"]), "this row is 1 wide"],
  [() => Grid.from(digits), "Give a text"],
  [() => digits.turnRight(2), "each quarter turn"],
  [() => digits.flip("vertical"), "top and bottom"],
  [() => digits.columns(0), "columns()[x]"],
  [() => Grid.from(["ab\ncd", "ef\ngh"]), "map(Grid.from)"],
  [() => Grid.filled("2", 2, 0), "two integers"],
  [() => digits.distancesFrom(new Point(0, 0), Boolean, [UP]), "bfs"],
  [() => Grid.filled(1, 1, () => []), ".map("],

  // Tables
  [() => new ValueSet(UP), "new ValueSet([item])"],
  [() => new ValueSet().add(1, 2), "[x, y]"],
  [() => new ValueSet([1]).union([2]), "new ValueSet(list)"],
  [() => new ValueMap().get(UP, UP), "[x, y]"],
  [() => new ValueMap([UP]), "[[key, value]]"],
  [() => new ValueSet([], String), "new ValueSet(items)"],
  [() => new IntMap().increment(7, undefined), "?? 0"],
  [() => new IntMap().increment(7, null), "null"],
  [() => new IntSet([1]).union([5]), "new IntSet(list)"],
  [() => new UnionFind().union(1, 2, 3), "each pair"],

  // Queues
  [() => new Deque([1, 2]).pop(0), "shift()"],
  [() => new Deque([1, 2]).shift(1), "removeOne(index)"],
  [() => new Deque([1, 2]).peek(1), "get(index)"],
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

  // Numbers and choices
  [() => lcm(4, 6, 10), "lcm([a, b, c])"],
  [() => gcd(4, 6, 1), "one list"],
  [() => lcm(4), "one list"],
  [() => lcm([4, 6], 5), "an array"],
  [() => gcd(UP, UP), "an object"],
  [() => [...combinations("abc", 1.5)], "an integer"],
  [() => gcd("12", 18), 'the string "12"'],
  [() => lcm([2, 3], [4]), "an array"],
  [() => chineseRemainder(remaindersThenModuli), "Give pairs"],
  [() => mergeRanges([["1", "2"]]), 'the string "1"'],
  [() => mergeRanges([[1, 2, 3]]), "just two"],

  // Cycles and memoize
  [() => findCycle({ next: (n) => n }), "{ start, next, key, value }"],
  [() => afterSteps(0, (n, step) => n + step, 9), "only the state"],
  [() => findCycle({ start: 0, step: (n) => n }), "{ start, next, key, value }"],
  [() => findCycle({ start: 0, next: (n) => n }).valueAt(9), "needs a value"],
  [() => findCycle({ start: 0, next: (n) => n, value: () => 0.5 }), "safe integer"],
  [() => afterSteps([0], () => {}, 9), "Return the state"],
  [() => afterSteps([0], () => {}, 9, String), "Return the state"],
  [() => memoize(function* () {})(), "Return an array"],
  [() => memoize(async function* () {})("a"), "Return an array"],

  // Searches
  [() => bfs({ start: 0, next: () => [], goal: 3 }), "goal is 3. Give a function"],
  [() => bfs({ start: digits, next: (grid) => grid.flip() }), "[state] for one"],
  [() => bfs({ start: 0, next: (n, distance) => [n + distance] }), "maxDistance"],
  [() => dijkstra({ start: 0, next: () => [], goal: goalByDistance }), "maxDistance"],
  [() => bfs({ start: 0, next: () => [], maxDistance: "3" }), 'the string "3"'],
  [() => dijkstra({ start: UP, next: (at) => at.neighbours() }), "Give [state, cost]"],
  [() => bfs({ start: "AA", next: () => "BB" }), 'next gave the string "BB"'],
  [() => bfs({ start: UP, next: () => UP }), "[state] for one"],
  [() => bfs({ starts: "AA", next: () => [] }), "starts gave"],
  [() => bfs({ from: 1, next: () => [] }), "{ start, next, goal, key, maxDistance }"],
  [() => bfs(1, () => []), "{ start, next, goal, key, maxDistance }"],
  [() => bfs({ start: [0, 0], next: () => [] }).distanceTo(0, 0), "one state"],
  [() => dijkstra({ start: 0, next: () => [[1, "4"]] }), 'costs the string "4"'],
  [() => dijkstra({ start: 0, next: () => [[1, 4n]] }), "costs the bigint 4n"],
  [() => topologicalOrder(["AA"], () => "BB"), "next gave"],
  [() => bfs({ start: 0, next: () => [], maxDepth: 3 }), "{ start, next, goal, key, maxDistance }"],
  [() => bfs({ start: taggedPoint, next: (at) => [at] }), "Symbol(tag)"],

  // Key functions
  [() => walk(() => {}), "gave undefined"],
  [() => walk(({ x }) => (x < 200 ? x : NaN)), "gave NaN"],
  [() => walk(({ x }) => 2 ** x), "past 2^53"],
  [() => walk(({ x }) => [0, 2 ** x]), "past 2^53"],
  [() => walk((state) => state.toString), "gave a function"],
  [() => walk(({ row, column }) => [row, column]), "gave undefined"],
  [() => walk(String), "[object Object]"],
  [() => walk(({ x }) => `${x < 200 ? x : new Map()}`), "[object Map]"],
  [() => walk(({ x }) => [x, `${new Set()}`]), "[object Set]"],
])("%s throws, and names the cause or the way out", (call, words) => {
  expect(call).toThrow(words);
});

// The calls below only look like mistakes, and must give their results.

test.each([
  ["another character", digits, "#"],
  ["undefined", digits, undefined],
  ["another number", digits.map(Number), 7],
  ["a character among nulls", Grid.filled(1, 1, null), "#"],
  ["anything in an empty grid", Grid.filled(0, 0, ""), 1],
])("findAll may look for %s, and find none", (_, grid, cell) => {
  expect(grid.findAll(cell)).toEqual([]);
});

test.each([
  ["a text that spells undefined and NaN", ({ x, held }) => `${x},${held},${NaN}`],
  ["an array with a missing and an infinite item", ({ x, held }) => [x, held, Infinity]],
  ["JSON", JSON.stringify],
  ["an array with NaN nested in it", ({ x }) => [x, [NaN]]],
])("a key may be %s", (_, key) => {
  expect(walk(key).reached()).toHaveLength(301);
});

test("lcm may be handed to map and to reduce", () => {
  expect([[4, 6], [3]].map(lcm)).toEqual([12, 3]);
  expect(Int32Array.of(4, 6, 10).reduce(lcm)).toBe(60);
});

test("an item of a UnionFind may be changed afterwards", () => {
  const one = [0];
  const other = [1];
  const joined = new UnionFind([one, other]);
  joined.union(one, other);
  one[0] = 5;
  expect(joined.groups()).toEqual([[one, other]]);
  expect(joined.count).toBe(1);
});

test("a grid takes a plain { x, y } for a point", () => {
  expect(digits.neighbours({ x: 0, y: 0 }).map(String)).toEqual(["1,0", "0,1"]);
});
