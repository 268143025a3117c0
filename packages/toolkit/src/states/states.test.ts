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
import { ABSENT } from "./absent.ts";
import { StateList } from "./state-list.ts";

/** Returns each value's id in a new table. Equal values get the same id. */
function idsOf(values, key?) {
  const list = new StateList(key);
  return values.map((value) => list.add(value));
}

const nested = (state) => ({ within: [state] });

test("two values are the same state just if they are deeply equal", () => {
  const numbers = [0, 1, -1, 2 ** 28, -(2 ** 28), 2 ** 53, 0.5, NaN];
  const leaf = fc.constantFrom(...numbers, "", "1", "11", false, 1n, true, null, undefined);
  // These lists are about as long as the limit past which a nested one becomes a chunk.
  const longList = fc
    .tuple(fc.integer({ min: 30, max: 33 }), leaf)
    .map(([length, last]) => [...Array(length).fill(0), last]);
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      leaf,
      fc.array(tie("value"), { maxLength: 2 }),
      longList,
      fc.dictionary(fc.constantFrom("a", "b", "a,b"), tie("value"), { noNullPrototype: true }),
      fc.array(tie("value"), { maxLength: 2 }).map((members) => new Set(members)),
    ),
  }));
  fc.assert(
    fc.property(fc.array(value, { minLength: 40, maxLength: 40 }), (some) => {
      const all = [...some, ...structuredClone(some)];
      const ids = idsOf(all);
      const firstWithSameId = ids.map((id) => ids.indexOf(id));
      const firstEqual = all.map((one) => all.findIndex((other) => isDeepStrictEqual(one, other)));
      expect(firstWithSameId).toEqual(firstEqual);
    }),
  );
});

test("a large table finds every state again, even one that was changed since", () => {
  const list = new StateList();
  const expectedIds = [...Array(20_000).keys()];
  const reused = [0, 0];
  const addAll = () => expectedIds.map((at) => list.add(Object.assign(reused, [at % 141, at / 7])));
  expect(addAll()).toEqual(expectedIds);
  expect(addAll()).toEqual(expectedIds);
  expect(list.states.length).toBe(20_000);
  expect(list.find([0, 0])).toBe(0);
  expect(list.find([1, 0])).toBe(ABSENT);
});

test("integers and pairs keep their ids as they move from table to table", () => {
  const integer = fc.oneof(
    { arbitrary: fc.integer({ min: -70, max: 70 }), weight: 60 },
    { arbitrary: fc.integer({ min: -3000, max: 3000 }), weight: 60 },
    fc.constantFrom(2 ** 14 - 1, 1 - 2 ** 14, 2 ** 14, 2 ** 31, -(2 ** 31), 2 ** 53 - 1),
  );
  const forms = [(x) => x, (x, y) => [x, y], (x, y) => new Point(x, y), (x, y) => ({ x, y })];
  const pairs = fc.array(fc.tuple(integer, integer), { maxLength: 300, size: "max" });
  fc.assert(
    fc.property(pairs, fc.constantFrom(...forms), (some, make) => {
      const states = [...some, ...some].map(([x, y]) => make(x, y));
      // The empty array is no pair, so the pairs before it move to another table.
      const all = [...states, [], ...states];
      const names = all.map((state) => JSON.stringify(state));
      const distinct = [...new Set(names)];
      expect(idsOf(all)).toEqual(names.map((name) => distinct.indexOf(name)));
    }),
  );
});

test("two objects that pass for the same are checked for hidden fields, even late in a run", () => {
  // This uses up the first objects of the run, which are all checked.
  for (let table = 0; table < 300; table++) idsOf([[table], [table]]);
  const states = [[0, 0], Object.assign([0, 0], { facing: 1 })];
  expect(() => idsOf(states)).toThrow("facing");
  expect(() => idsOf(states.map(nested))).toThrow("facing");
});

test("a getter may look something up in the midst of a lookup", () => {
  const length = memoize((...items) => items.length);
  const make = (x) => ({
    x,
    // Each lookup here is longer than the last, so the shared list of words has to grow.
    get more() {
      return Math.sign(length(...Array(3 + 5000 * x).fill(0)));
    },
  });
  expect(idsOf([0, 1, 2, 3, 1].map(make))).toEqual([0, 1, 2, 3, 1]);
});

test("a lookup that finds nothing leaves later ones right", () => {
  const list = new StateList();
  const states = ["aa", "bb"].map((word) => [word, Array(40).fill(word), new Set([[word]])]);
  expect(states.map((state) => list.find(state))).toEqual([ABSENT, ABSENT]);
  expect(states.map((state) => list.add(state))).toEqual([0, 1]);
  expect(states.map((state) => list.find(state))).toEqual([0, 1]);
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
  expect(idsOf([1, 2, 1].map(make))).toEqual([0, 1, 0]);
  expect(idsOf([1, 2, 1].map(make).map(nested))).toEqual([0, 1, 0]);
});

test("an instance can equal a plain object or one of a base class, but no unrelated one", () => {
  class Add {
    by = 1;
  }
  class Multiply {
    by = 1;
  }
  class AddMore extends Add {}
  class Place extends Point {}
  expect(idsOf([{ by: 1 }, new Add(), new Multiply(), new AddMore()])).toEqual([0, 0, 1, 0]);
  const places = [new Place(1, 2), new Point(1, 2), [new Place(1, 2)], [new Point(1, 2)]];
  expect(idsOf(places)).toEqual([0, 0, 1, 1]);
});

class Tally extends Map {
  fallback = () => 0;
}

function withEntries(map, ...entries) {
  for (const [key, value] of entries) map.set(key, value);
  return map;
}

function heapAfterPop(...numbers) {
  const heap = new Heap();
  for (const number of numbers) heap.push(number);
  heap.pop();
  return heap;
}

function dequeAfterShift(...items) {
  const deque = new Deque(items);
  deque.shift();
  return deque;
}

function afterUnion(one, other) {
  const groups = new UnionFind([1, 2, 3]);
  groups.union(one, other);
  return groups;
}

test.each([
  [
    "maps",
    withEntries(new Tally(), [1, 2], [3, 4]),
    withEntries(new IntMap(), [3, 4], [1, 2]),
    withEntries(new Map(), [1, 4], [3, 2]),
  ],
  ["sets", new Set([1, 2]), new IntSet([2, 1]), [1, 2]],
  ["sets of arrays", new Set([[1], [2]]), new ValueSet([[2], [1]]), new ValueSet([[1]])],
  ["maps of arrays", new Map([[[1], 2]]), new ValueMap([[[1], 2]]), new ValueMap([[[1], 3]])],
  ["deques", dequeAfterShift(0, 1, 2), new Deque([1, 2]), new Deque([2, 1])],
  ["heaps", heapAfterPop(0, 5, 5, 6), heapAfterPop(6, 5, 5, 1), heapAfterPop(0, 5, 6)],
  ["union-finds", afterUnion(1, 2), afterUnion(2, 1), afterUnion(1, 3)],
  ["arrays", [1, 2], Uint8Array.of(1, 2), Row.of(2, 1)],
])("%s are compared by their contents alone", (_, container, equal, different) => {
  expect(idsOf([container, equal, different])).toEqual([0, 0, 1]);
});

test("a private field is refused by name, and what only looks like one is not", () => {
  // The classes are given as text, so that no compiler rewrites them.
  const compare = (source) => () => {
    const instantiate = new Function("Point", `return new (${source})(1, 2)`);
    return idsOf([instantiate(Point)]);
  };
  expect(compare("class Dial { name = 1; #at }")).toThrow(/private field #at .* key function/);
  expect(compare("class extends class Base { a = '#'; #b\n } { name = 1 }")).toThrow("#b");
  expect(compare(`class Quoted { static a = /'/; #at; b = "'"; static c = /#d;/ }`)).toThrow("#at");
  expect(compare("class Spot extends Point { #facing; }")).toThrow("#facing");
  const withoutPrivateFields = `class Elf {
    static #count = 0;
    wall = "#a;"; /* #b; */
    #next() { Elf.#count = 1; }
    get #c() {} // it's #d
  }`;
  expect(compare(withoutPrivateFields)()).toEqual([0]);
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
  const message = `${name} can't be compared. Give a key function`;
  expect(() => idsOf([make(), make()])).toThrow(message);
  expect(() => idsOf([...plain, ...plain.map(make)])).toThrow(name);
});

test("a match, a buffer and an array with holes have no hidden fields", () => {
  expect(idsOf(["ab".match(/a/), ["a"], Buffer.of(1), Array(2)])).toEqual([0, 0, 1, 2]);
});

test("an iterator is refused whole, unless a key function made it", () => {
  for (const iterator of [[1].values(), new Set([1]).values(), new IntSet([1]).keys()]) {
    expect(() => idsOf([{}, { iterator }])).toThrow("[...iterator]");
    expect([...iterator]).toEqual([1]);
  }
  expect(idsOf([[1], [2], [1]], (list) => list.values())).toEqual([0, 1, 0]);
});

test("a DataView is refused", () => {
  expect(() => idsOf([new DataView(new ArrayBuffer(1))])).toThrow("key function");
});

test("objects that point at each other are refused, unless there is a key", () => {
  const rooms = ["hall", "den"].map((name) => ({ name, doors: new Set() }));
  for (const room of rooms) room.doors = new Set(rooms);
  expect(() => idsOf(rooms)).toThrow("key function");
  expect(new UnionFind(rooms, ({ name }) => name).count).toBe(2);
});

test("a shared branch of a tree is read once", () => {
  const sharedTree = (depth, leaf) => {
    let tree = leaf;
    for (let level = 0; level < depth; level++) tree = { left: tree, right: tree };
    return tree;
  };
  // Reading every branch would take 2^200 steps.
  expect(idsOf([sharedTree(200, 1), sharedTree(200, 2), sharedTree(200, 1)])).toEqual([0, 1, 0]);
  const unshared = JSON.parse(JSON.stringify(sharedTree(8, 1)));
  expect(idsOf([sharedTree(8, 1), unshared])).toEqual([0, 0]);
});

test("{ x, y } equals a point, whichever comes first, unless the point has more fields", () => {
  const places = [
    new Point(1, 2),
    new Point(3, 4),
    { y: 2, x: 1 },
    new Point(3, 4),
    new Pose(1, 2, 0),
  ];
  expect(idsOf(places)).toEqual([0, 1, 0, 1, 2]);
  expect(idsOf(places.toReversed())).toEqual([0, 1, 2, 1, 2]);
});

test("an iterable object differs from a plain one with its fields", () => {
  expect(idsOf([{ id: 1 }, { id: 1, [Symbol.iterator]: () => [1].values() }])).toEqual([0, 1]);
});

test("reading a container leaves nothing that the conformance kit would take for a change", () => {
  const set = new IntSet(Array(99).keys());
  for (const key of [...set].slice(0, 30)) set.delete(key);
  const groups = new UnionFind([
    [1, 2],
    [3, 4],
  ]);
  const everything = { customInspect: false, depth: null, maxArrayLength: null };
  const before = inspect([set, groups], everything);

  expect([...set]).toHaveLength(69);
  expect(groups.find([1, 2])).toEqual([1, 2]);
  expect(inspect([set, groups], everything)).toBe(before);
});
