import { inspect, isDeepStrictEqual } from "node:util";
import fc from "fast-check";
import { expect, test } from "vitest";
import { warningsOf } from "../../test/warnings.ts";
import { afterSteps, bfs, Deque, Grid, Heap, IntMap, IntSet, memoize, Point, UnionFind } from "../index.ts";
import { StateIndex } from "./state-index.ts";

/** Equal values get equal numbers. */
function numbered(values, key?) {
  const index = new StateIndex(key);
  return values.map((value) => index.add(value));
}

test("two values are the same state just if they are deeply equal", () => {
  const leaf = fc.constantFrom(
    0,
    1,
    -1,
    2 ** 28,
    -(2 ** 28),
    2 ** 53,
    0.5,
    NaN,
    "",
    "1",
    1n,
    true,
    null,
    undefined,
  );
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      leaf,
      fc.array(tie("value"), { maxLength: 2 }),
      fc
        .tuple(fc.integer({ min: 30, max: 33 }), leaf)
        .map(([length, last]) => [...Array(length).fill(0), last]),
      fc.dictionary(fc.constantFrom("a", "b", "a,b"), tie("value"), { noNullPrototype: true }),
      fc.array(tie("value"), { maxLength: 2 }).map((members) => new Set(members)),
    ),
  }));
  fc.assert(
    fc.property(fc.array(value, { minLength: 40, maxLength: 40 }), (some) => {
      const all = [...some, ...structuredClone(some)];
      const numbers = numbered(all);
      return all.every(
        (one, at) => numbers.indexOf(numbers[at]) === all.findIndex((other) => isDeepStrictEqual(one, other)),
      );
    }),
  );
});

test("a large table finds every state again, even one that was changed since", () => {
  const index = new StateIndex();
  const state = [0, 0];
  for (const round of [1, 2])
    for (let at = 0; at < 20_000; at++)
      if (index.add(Object.assign(state, [at % 141, at / 7])) !== at) expect.fail(`${round}, ${at}`);
  expect([index.states.length, index.find([0, 0]), index.find([1, 0])]).toEqual([20_000, 0, undefined]);
});

class Pose extends Point {
  constructor(x, y, facing) {
    super(x, y);
    this.facing = facing;
  }
}
class Hand {
  constructor(turn) {
    this.turn = turn;
  }
  *[Symbol.iterator]() {
    yield 1;
  }
}
class Row extends Array {}
class Line extends Deque {}

test.each([
  ["a subclass of Point", (n) => new Pose(0, 0, n)],
  ["a point that was given a field", (n) => Object.assign(new Point(0, 0), { n })],
  ["an iterable class", (n) => new Hand(n)],
  ["an iterable object", (n) => ({ [Symbol.iterator]: () => [n].values() })],
  ["a subclass of Array", (n) => Object.assign(Row.of(1), { n })],
  ["a subclass of Deque", (n) => Object.assign(new Line([1]), { n })],
  ["a field named constructor", (n) => ({ constructor: n })],
  ["a grid's shape", (n) => new Grid(n, 2 / n, [0, 0])],
])("every field counts in %s, alone or nested", (_, make) => {
  for (const wrap of [(state) => state, (state) => ({ within: [state] })])
    expect(warningsOf(() => expect(numbered([1, 2, 1].map(make).map(wrap))).toEqual([0, 1, 0]))).toBe("");
});

test("unrelated classes with the same fields differ, and a base class or a plain object may stand for an instance", () => {
  class Add {
    by = 1;
  }
  class Multiply {
    by = 1;
  }
  class AddMore extends Add {}
  class Place extends Point {}
  expect(numbered([{ by: 1 }, new Add(), new Multiply(), new AddMore()])).toEqual([0, 0, 1, 0]);
  expect(numbered([new Place(1, 2), new Point(1, 2), [new Place(1, 2)], [new Point(1, 2)]])).toEqual([
    0, 0, 1, 1,
  ]);
});

test("containers are compared by their contents alone", () => {
  class Tally extends Map {
    fallback = () => 0;
  }
  const heapOf = (...numbers) => {
    const heap = new Heap();
    for (const number of numbers) heap.push(number);
    heap.pop();
    return heap;
  };
  const joined = (...pair) => {
    const groups = new UnionFind([1, 2, 3]);
    groups.union(...pair);
    return groups;
  };
  const shifted = new Deque([0, 1, 2]);
  shifted.shift();
  for (const trio of [
    [
      new Tally([
        [1, 2],
        [3, 4],
      ]),
      new IntMap([
        [3, 4],
        [1, 2],
      ]),
      new Map([
        [1, 4],
        [3, 2],
      ]),
    ],
    [new Set([1, 2]), new IntSet([2, 1]), [1, 2]],
    [shifted, new Deque([1, 2]), new Deque([2, 1])],
    [heapOf(0, 5, 5, 6), heapOf(6, 5, 5, 1), heapOf(0, 5, 6)],
    [joined(1, 2), joined(2, 1), joined(1, 3)],
    [[1, 2], Uint8Array.of(1, 2), Row.of(2, 1)],
  ])
    expect(warningsOf(() => expect(numbered(trio)).toEqual([0, 0, 1]))).toBe("");
});

test("private fields get one warning, and what only looks like them gets none", () => {
  // As text, so that no compiler rewrites the classes.
  const make = (source) => new Function("Point", `return new (${source})(1, 2)`)(Point);
  const warned = (source) => warningsOf(() => numbered([make(source), make(source)]));
  expect(warned("class Dial { name = 1; #at }")).toMatch(/^[^\n]*Dial has private fields \(#at\)[^\n]*$/);
  expect(warned("class extends class Base { #a = '#'; #b\n } { name = 1 }")).toMatch("(#a, #b)");
  expect(warned(`class Quoted { static a = /'/; #at; b = "'"; static c = /#d;/ }`)).toMatch("(#at)");
  expect(warned("class Spot extends Point { #facing; }")).toMatch("#facing");
  expect(
    warned(
      `class Elf { static #count = 0; wall = "#a;"; /* #b; */ #next() { Elf.#count = 1; } get #c() {} // it's #d\n }`,
    ),
  ).toBe("");
  expect(() => warned("class Safe { #at }")).toThrow("private");
});

test("fields that no loop lists are pointed out", () => {
  expect(warningsOf(() => numbered([Object.assign([1, 2], { facing: 0 })]))).toMatch("facing");
  expect(warningsOf(() => numbered([{ x: 1, [Symbol("tag")]: 1 }]))).toMatch("Symbol(tag)");
  expect(warningsOf(() => numbered(["ab".match(/a/), Buffer.of(1)]))).toBe("");
});

test("an iterator is refused whole, unless a key function made it", () => {
  for (const iterator of [[1].values(), new Set([1]).values(), new IntSet([1]).keys()]) {
    expect(() => numbered([{}, { iterator }])).toThrow("[...iterator]");
    expect([...iterator]).toEqual([1]);
  }
  expect(numbered([[1], [2], [1]], (list) => list.values())).toEqual([0, 1, 0]);
  expect(warningsOf(() => memoize(() => [1].values())())).toMatch("Return an array");
});

test("a cycle is an error, which a key mends, and a shared tree is read once", () => {
  const rooms = ["hall", "den"].map((name) => ({ name, doors: new Set() }));
  for (const room of rooms) room.doors = new Set(rooms);
  expect(() => numbered([new DataView(new ArrayBuffer(1))])).toThrow("key function");
  expect(() => numbered(rooms)).toThrow("key function");
  expect(new UnionFind(rooms, ({ name }) => name).count).toBe(2);

  const shared = (depth, leaf) =>
    Array(depth)
      .fill()
      .reduce((below) => ({ left: below, right: below }), leaf);
  expect(numbered([shared(200, 1), shared(200, 2), shared(200, 1)])).toEqual([0, 1, 0]);
  expect(numbered([shared(8, 1), JSON.parse(JSON.stringify(shared(8, 1)))])).toEqual([0, 0]);
});

test("a point or an iterable goes on without a field that can't be compared", () => {
  class Cell extends Point {}
  const cells = [0, 1].map((x) => new Cell(x, 0));
  for (const cell of cells) cell.around = cells;
  expect(warningsOf(() => expect(numbered([...cells, ...cells])).toEqual([0, 1, 0, 1]))).toMatch(
    "field around of Cell",
  );
  const sorted = (turn) => Object.assign(new Hand(turn), { compare: () => 0 });
  expect(warningsOf(() => expect(numbered([1, 2, 1].map(sorted))).toEqual([0, 1, 0]))).toMatch(
    "field compare",
  );
});

test.each([
  ["undefined", () => {}],
  ["NaN", (state) => state.x * state.why],
  ["[object Object]", String],
  ["[object Map]", (state) => `${state.x},${new Map()}`],
  ["a function", (state) => state.toString],
])("a key of %s is pointed out, once", (shown, key) => {
  const said = warningsOf(() => bfs({ start: { x: 0 }, next: () => [{ x: 1 }, { x: 2 }], key }));
  expect(said.split("\n")).toEqual([expect.stringContaining(`gave ${shown}`)]);
});

test("a key's pieces are checked too, but not the start's", () => {
  expect(warningsOf(() => numbered([{}, { x: 1 }], ({ x }) => [x, `${x}`]))).toBe("");
  expect(warningsOf(() => numbered([{}, {}], () => [0, `${new Set()}`]))).toMatch("[object Set]");
});

test("a point's further fields are pointed out where they seem unmeant", () => {
  expect(warningsOf(() => numbered([new Pose(0, 0, 1), new Point(0, 0)]))).toMatch(
    "never equals a plain Point",
  );
  const map = new Uint8Array(1e6);
  const poses = Array.from({ length: 12 }, (_, x) => new Pose(x, 0, map));
  expect(warningsOf(() => numbered(poses))).toMatch(
    "every field of Pose counts when states are compared: x, y, facing",
  );
});

test("an iterable object differs from a plain one with its fields", () => {
  expect(numbered([{ id: 1 }, { id: 1, [Symbol.iterator]: () => [1].values() }])).toEqual([0, 1]);
});

test("a deep copy of a container goes its own way", () => {
  const copy = (value) =>
    typeof value !== "object" || Array.isArray(value)
      ? structuredClone(value)
      : Object.create(
          Object.getPrototypeOf(value),
          Object.getOwnPropertyDescriptors(
            Object.fromEntries(Object.entries(value).map(([name, each]) => [name, copy(each)])),
          ),
        );
  const groups = new UnionFind([[1], [2]]);
  const other = copy(groups);
  other.union([3], [2]);
  groups.union([4], [1]);
  expect([groups.groups(), other.groups()]).toEqual([
    [[[2]], [[1], [4]]],
    [[[1]], [[2], [3]]],
  ]);
});

test("a key that may be meant goes on", () => {
  warningsOf(() => expect(numbered([null, null, { id: 1 }, null], (node) => node?.id)).toEqual([0, 0, 1, 0]));
  expect(warningsOf(() => expect(numbered([60, 61], (n) => 2 ** n)).toEqual([0, 1]))).toMatch("2^53");
  expect(warningsOf(() => afterSteps(0, () => {}, 9))).toMatch("Return the state");
});

test("memoize remembers undefined, and not a throw", () => {
  let calls = 0;
  const nothing = memoize(() => {
    if (++calls === 1) throw new Error("once");
  });
  expect(() => nothing(1)).toThrow("once");
  expect([1, 1, "a", "a"].map((given) => nothing(given))).toEqual(Array(4).fill(undefined));
  expect(calls).toBe(3);
});

test("reading a container leaves nothing that the conformance kit would take for a change", () => {
  const [set, groups] = [
    new IntSet(Array(99).keys()),
    new UnionFind([
      [1, 2],
      [3, 4],
    ]),
  ];
  for (const key of [...set].slice(0, 30)) set.delete(key);
  const snapshot = () => inspect([set, groups], { customInspect: false, depth: null, maxArrayLength: null });
  const before = snapshot();
  expect([[...set].length, groups.find([1, 2])]).toEqual([69, [1, 2]]);
  expect(snapshot()).toBe(before);
});
