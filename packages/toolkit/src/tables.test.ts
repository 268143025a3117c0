import fc from "fast-check";
import { expect, test } from "vitest";
import { IntMap, IntSet } from "./index.ts";

const edges = [
  0,
  -1,
  2 ** 31 - 1,
  2 ** 31 - 2,
  -(2 ** 31),
  1 - 2 ** 31,
  2 ** 32,
  Number.MAX_SAFE_INTEGER,
  Number.MIN_SAFE_INTEGER,
];
const small = fc.integer({ min: -40, max: 40 });
const keys = fc.oneof(
  { arbitrary: small, weight: 30 },
  fc.constantFrom(...edges),
  fc.maxSafeInteger(),
);
const values = fc.oneof({ arbitrary: small, weight: 60 }, fc.double(), fc.constant(-0));
const actions = fc.oneof(
  { arbitrary: fc.constantFrom("set", "set", "delete"), weight: 80 },
  fc.constant("clear"),
);
const byKey = (entries) => [...entries].sort(([a], [b]) => a - b);

test("the tables do as a Map and a Set do, through growth and deletion", () => {
  fc.assert(
    fc.property(
      fc.array(fc.tuple(actions, keys, values), { maxLength: 300, size: "max" }),
      (steps) => {
        const [ours, set, plain] = [new IntMap(), new IntSet(), new Map()];
        for (const [action, key, value] of steps) {
          if (
            action === "delete" &&
            new Set([ours, set, plain].map((each) => each.delete(key))).size > 1
          )
            return false;
          if (action === "clear") for (const each of [ours, set, plain]) each.clear();
          if (action === "set")
            for (const map of [ours, plain]) set.add(map.set(key, value) && key);
          if (!Object.is(ours.get(key), plain.get(key)) || set.has(key) !== plain.has(key))
            return false;
        }
        expect([ours.size, set.size, byKey(ours)]).toEqual([plain.size, plain.size, byKey(plain)]);
        expect(new Set(set)).toEqual(new Set(plain.keys()));
      },
    ),
  );
});

test("an iteration sees what is added meanwhile, once, and not what is deleted", () => {
  fc.assert(
    fc.property(
      fc.array(small, { size: "large" }),
      fc.array(fc.tuple(keys, small), { size: "large" }),
      (start, changes) => {
        const set = new IntSet(start);
        const due = new Set(start);
        const left = [...changes];
        for (const key of set) {
          if (!due.delete(key)) return false;
          for (const [added, deleted] of left.splice(0, 5)) {
            if (!set.has(added)) due.add(added);
            set.add(added).delete(deleted);
            due.delete(deleted);
          }
        }
        return due.size === 0;
      },
    ),
  );
});

test("a table shrinks as it empties", () => {
  const set = new IntSet(Array(5000).keys());
  for (const key of set) if (key % 100) set.delete(key);
  expect([set.size, set.has(4900), set.cells.length <= 1024]).toEqual([50, true, true]);
});

test.each([1, 2 ** 16, 2 ** 32, 832_040])(
  "keys in a stride of %i, and a merge in the table's own order, stay spread out",
  (stride) => {
    const from = new IntSet(Array.from({ length: 24_000 }, (_, at) => at * stride));
    const into = new IntSet(Array.from({ length: 13_000 }, (_, at) => ~at * stride));
    for (const key of [...from].slice(0, 9000)) into.add(key);
    const longestRun = ({ cells }) =>
      Math.max(
        ...cells
          .map(Boolean)
          .join("")
          .split("0")
          .map(({ length }) => length),
      );
    expect(Math.max(longestRun(from), longestRun(into))).toBeLessThan(400);
  },
);

test("counting is exact, and a bad key or value is an error", () => {
  const counts = new IntMap();
  expect([counts.increment(7), counts.increment(7, 2 ** 40), counts.get(7)]).toEqual([
    1,
    2 ** 40 + 1,
    2 ** 40 + 1,
  ]);
  expect(() => counts.increment(7, Number.MAX_SAFE_INTEGER)).toThrow("2^53");
  expect(() => counts.set(1, 1n)).toThrow("holds numbers");
  for (const key of [0.5, NaN, 2 ** 53, "7", 7n, undefined]) {
    for (const method of ["get", "has", "delete", "increment"])
      expect(() => counts[method](key)).toThrow("no safe integer");
  }
});

test("sets combine", () => {
  const [a, b] = [new IntSet([1, 2]), new Set([2, 3])];
  const combined = ["union", "intersection", "difference", "symmetricDifference"].map((name) =>
    [...a[name](b)].sort().join(),
  );
  expect(combined).toEqual(["1,2,3", "2", "1", "1,3"]);
  expect([a.isSubsetOf(a.union(b)), a.isSupersetOf(b), a.isDisjointFrom(b)]).toEqual([
    true,
    false,
    false,
  ]);
});

test("taking the first key again and again reads few cells, whether or not keys are added", () => {
  for (const refills of [0, 4000]) {
    const open = new IntSet(Array(4000).keys());
    let [reads, taken] = [0, 0];
    for (; open.size > 0; taken++) {
      const { cells } = open;
      open.cells = new Proxy(cells, { get: (_, at) => ++reads && cells[at] });
      const [first] = open;
      open.cells = cells;
      open.delete(first);
      if (taken < refills) open.add(~taken);
    }
    expect(taken).toBe(4000 + refills);
    expect(reads / taken).toBeLessThan(64);
  }
});
