import { inspect, isDeepStrictEqual } from "node:util";
import fc from "fast-check";
import { expect, test } from "vitest";
import {
  Deque,
  Grid,
  Heap,
  IntMap,
  IntSet,
  memoize,
  Point,
  UnionFind,
  ValueMap,
  ValueSet,
} from "../index.ts";
import { StateList } from "./state-list.ts";

/** Equal values get equal numbers. */
function numbered(values, key?) {
  const index = new StateList(key);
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
    "11",
    false,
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
        (one, at) =>
          numbers.indexOf(numbers[at]) === all.findIndex((other) => isDeepStrictEqual(one, other)),
      );
    }),
  );
});

test("a large table finds every state again, even one that was changed since", () => {
  const index = new StateList();
  const state = [0, 0];
  for (const round of [1, 2])
    for (let at = 0; at < 20_000; at++)
      if (index.add(Object.assign(state, [at % 141, at / 7])) !== at)
        expect.fail(`${round}, ${at}`);
  expect([index.states.length, index.find([0, 0]), index.find([1, 0])]).toEqual([20_000, 0, -1]);
});

test("integers and pairs keep their numbers as they move from table to table", () => {
  const integer = fc.oneof(
    { arbitrary: fc.integer({ min: -70, max: 70 }), weight: 60 },
    { arbitrary: fc.integer({ min: -3000, max: 3000 }), weight: 60 },
    fc.constantFrom(2 ** 14 - 1, 1 - 2 ** 14, 2 ** 14, 2 ** 31, -(2 ** 31), 2 ** 53 - 1),
  );
  const forms = [(x) => x, (x, y) => [x, y], (x, y) => new Point(x, y), (x, y) => ({ x, y })];
  const pairs = fc.array(fc.tuple(integer, integer), { maxLength: 300, size: "max" });
  fc.assert(
    fc.property(pairs, fc.constantFrom(...forms), (some, make) => {
      // The last state is no pair, and moves the others once more.
      const states = [...some, ...some].map(([x, y]) => make(x, y));
      const all = [...states, [], ...states];
      const names = all.map((state) => JSON.stringify(state));
      const distinct = [...new Set(names)];
      expect(numbered(all)).toEqual(names.map((name) => distinct.indexOf(name)));
    }),
  );
});

test("an object that passes for another is searched for hidden fields, however many tables came before", () => {
  for (let table = 0; table < 300; table++) numbered([[table], [table]]);
  for (const wrap of [(state) => state, (state) => ({ within: [state] })]) {
    const states = [[0, 0], Object.assign([0, 0], { facing: 1 })];
    expect(() => numbered(states.map(wrap))).toThrow("facing");
  }
});

test("a getter may look something up in the midst of a lookup", () => {
  const length = memoize((...items) => items.length);
  const make = (x) => ({
    x,
    get more() {
      return Math.sign(length(...Array(3 + 5000 * x).fill(0)));
    },
  });
  expect(numbered([0, 1, 2, 3, 1].map(make))).toEqual([0, 1, 2, 3, 1]);
});

test("a lookup that finds nothing leaves later ones right", () => {
  const index = new StateList();
  const states = ["aa", "bb"].map((word) => [word, Array(40).fill(word), new Set([[word]])]);
  expect(states.map((state) => index.find(state))).toEqual([-1, -1]);
  expect(states.map((state) => index.add(state))).toEqual([0, 1]);
  expect(states.map((state) => index.find(state))).toEqual([0, 1]);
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
    expect(numbered([1, 2, 1].map(make).map(wrap))).toEqual([0, 1, 0]);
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
  expect(
    numbered([new Place(1, 2), new Point(1, 2), [new Place(1, 2)], [new Point(1, 2)]]),
  ).toEqual([0, 0, 1, 1]);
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
    [new Set([[1], [2]]), new ValueSet([[2], [1]]), new ValueSet([[1]])],
    [new Map([[[1], 2]]), new ValueMap([[[1], 2]]), new ValueMap([[[1], 3]])],
    [shifted, new Deque([1, 2]), new Deque([2, 1])],
    [heapOf(0, 5, 5, 6), heapOf(6, 5, 5, 1), heapOf(0, 5, 6)],
    [joined(1, 2), joined(2, 1), joined(1, 3)],
    [[1, 2], Uint8Array.of(1, 2), Row.of(2, 1)],
  ])
    expect(numbered(trio)).toEqual([0, 0, 1]);
});

test("a private field is refused by name, and what only looks like one is not", () => {
  // As text, so that no compiler rewrites the classes.
  const compare = (source) => () =>
    numbered([new Function("Point", `return new (${source})(1, 2)`)(Point)]);
  expect(compare("class Dial { name = 1; #at }")).toThrow(/private field #at .* key function/);
  expect(compare("class extends class Base { a = '#'; #b\n } { name = 1 }")).toThrow("#b");
  expect(compare(`class Quoted { static a = /'/; #at; b = "'"; static c = /#d;/ }`)).toThrow("#at");
  expect(compare("class Spot extends Point { #facing; }")).toThrow("#facing");
  const elf = `class Elf { static #count = 0; wall = "#a;"; /* #b; */ #next() { Elf.#count = 1; } get #c() {} // it's #d\n }`;
  expect(compare(elf)()).toEqual([0]);
});

test.each([
  ["facing", () => Object.assign([1, 2], { facing: 0 })],
  ["facing", () => Object.assign(Uint8Array.of(1), { facing: 0 })],
  ["Symbol(tag)", () => ({ x: 1, [Symbol("tag")]: 1 })],
  ["cost", () => Object.defineProperty({ x: 1 }, "cost", { value: 1 })],
  ["act", () => Object.assign(new Point(0, 0), { act: () => 1 })],
  ["compare", () => Object.assign(new Hand(1), { compare: () => 0 })],
])("the field %s is refused by name, also if only later states have it", (name, make) => {
  const plain = Array.from({ length: 500 }, (_, x) => (x % 2 ? [x] : { x }));
  expect(() => numbered([make(), make()])).toThrow(
    `${name} can't be compared. Give a key function`,
  );
  expect(() => numbered([...plain, ...plain.map(make)])).toThrow(name);
});

test("a match, a buffer and an array with holes have no hidden fields", () => {
  expect(numbered(["ab".match(/a/), ["a"], Buffer.of(1), Array(2)])).toEqual([0, 0, 1, 2]);
});

test("an iterator is refused whole, unless a key function made it", () => {
  for (const iterator of [[1].values(), new Set([1]).values(), new IntSet([1]).keys()]) {
    expect(() => numbered([{}, { iterator }])).toThrow("[...iterator]");
    expect([...iterator]).toEqual([1]);
  }
  expect(numbered([[1], [2], [1]], (list) => list.values())).toEqual([0, 1, 0]);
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

test("a plain { x, y } is the point at its place, whichever comes first, and a point with more fields is not", () => {
  const places = [
    new Point(1, 2),
    new Point(3, 4),
    { y: 2, x: 1 },
    new Point(3, 4),
    new Pose(1, 2, 0),
  ];
  expect(numbered(places)).toEqual([0, 1, 0, 1, 2]);
  expect(numbered(places.toReversed())).toEqual([0, 1, 2, 1, 2]);
});

test("an iterable object differs from a plain one with its fields", () => {
  expect(numbered([{ id: 1 }, { id: 1, [Symbol.iterator]: () => [1].values() }])).toEqual([0, 1]);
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
  const snapshot = () =>
    inspect([set, groups], { customInspect: false, depth: null, maxArrayLength: null });
  const before = snapshot();
  expect([[...set].length, groups.find([1, 2])]).toEqual([69, [1, 2]]);
  expect(snapshot()).toBe(before);
});
