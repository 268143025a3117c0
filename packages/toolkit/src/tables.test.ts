import assert from "node:assert/strict";
import fc from "fast-check";
import { expect, test } from "vitest";
import { IntMap, IntSet } from "./index.ts";

const EDGE_KEYS = [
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
const smallInteger = fc.integer({ min: -40, max: 40 });
const anyKey = fc.oneof(
  { arbitrary: smallInteger, weight: 30 },
  fc.constantFrom(...EDGE_KEYS),
  fc.maxSafeInteger(),
);
const anyValue = fc.oneof({ arbitrary: smallInteger, weight: 60 }, fc.double(), fc.constant(-0));
const anyAction = fc.oneof(
  { arbitrary: fc.constantFrom("set", "set", "delete"), weight: 80 },
  fc.constant("clear"),
);
const sortedByKey = (entries) => [...entries].sort(([a], [b]) => a - b);

test("the tables do as a Map and a Set do, through growth and deletion", () => {
  const anySteps = fc.array(fc.tuple(anyAction, anyKey, anyValue), { maxLength: 300, size: "max" });
  fc.assert(
    fc.property(anySteps, (steps) => {
      const map = new IntMap();
      const set = new IntSet();
      const plain = new Map();
      // The checks of each step use `assert`, since so many calls of `expect` would be slow.
      for (const [action, key, value] of steps) {
        if (action === "set") {
          map.set(key, value);
          set.add(key);
          plain.set(key, value);
        } else if (action === "delete") {
          const had = plain.delete(key);
          assert.equal(map.delete(key), had);
          assert.equal(set.delete(key), had);
        } else {
          for (const table of [map, set, plain]) table.clear();
        }
        assert.equal(map.get(key), plain.get(key));
        assert.equal(set.has(key), plain.has(key));
      }
      expect(map.size).toBe(plain.size);
      expect(set.size).toBe(plain.size);
      expect(sortedByKey(map)).toEqual(sortedByKey(plain));
      expect(new Set(set)).toEqual(new Set(plain.keys()));
    }),
  );
});

test("an iteration sees what is added meanwhile, once, and not what is deleted", () => {
  const anyStart = fc.array(smallInteger, { size: "large" });
  const anyChanges = fc.array(fc.tuple(anyKey, smallInteger), { size: "large" });
  fc.assert(
    fc.property(anyStart, anyChanges, (start, changes) => {
      const set = new IntSet(start);
      const unvisited = new Set(start);
      const changesLeft = [...changes];
      for (const key of set) {
        expect(unvisited.has(key)).toBe(true);
        unvisited.delete(key);
        for (const [added, deleted] of changesLeft.splice(0, 5)) {
          if (!set.has(added)) unvisited.add(added);
          set.add(added);
          set.delete(deleted);
          unvisited.delete(deleted);
        }
      }
      expect(unvisited.size).toBe(0);
    }),
  );
});

test("a table shrinks as it empties", () => {
  const set = new IntSet(Array(5000).keys());
  for (const key of set) {
    if (key % 100 !== 0) set.delete(key);
  }
  expect(set.size).toBe(50);
  expect(set.has(4900)).toBe(true);
  expect(set.cells.length).toBeLessThanOrEqual(1024);
});

/** Returns the most filled slots that a set has in a row. A lookup may have to read them all. */
function longestRun({ cells }) {
  let longest = 0;
  let run = 0;
  for (const cell of cells) {
    run = cell === 0 ? 0 : run + 1;
    longest = Math.max(longest, run);
  }
  return longest;
}

test.each([1, 2 ** 16, 2 ** 32, 832_040])(
  "keys in a stride of %i, and a merge in the table's own order, stay spread out",
  (stride) => {
    const from = new IntSet(Array.from({ length: 24_000 }, (_, at) => at * stride));
    const into = new IntSet(Array.from({ length: 13_000 }, (_, at) => (-1 - at) * stride));
    for (const key of [...from].slice(0, 9000)) into.add(key);
    expect(longestRun(from)).toBeLessThan(400);
    expect(longestRun(into)).toBeLessThan(400);
  },
);

test("counting is exact, and a bad key or value is an error", () => {
  const counts = new IntMap();
  expect(counts.increment(7)).toBe(1);
  expect(counts.increment(7, 2 ** 40)).toBe(2 ** 40 + 1);
  expect(counts.get(7)).toBe(2 ** 40 + 1);
  expect(() => counts.increment(7, Number.MAX_SAFE_INTEGER)).toThrow("2^53");
  expect(() => counts.set(1, 1n)).toThrow("holds numbers");
  for (const key of [0.5, NaN, 2 ** 53, "7", 7n, undefined]) {
    for (const method of ["get", "has", "delete", "increment"]) {
      expect(() => counts[method](key)).toThrow("no safe integer");
    }
  }
});

test("sets combine", () => {
  const set = new IntSet([1, 2]);
  const other = new Set([2, 3]);
  const sorted = (keys) => [...keys].sort();
  expect(sorted(set.union(other))).toEqual([1, 2, 3]);
  expect(sorted(set.intersection(other))).toEqual([2]);
  expect(sorted(set.difference(other))).toEqual([1]);
  expect(sorted(set.symmetricDifference(other))).toEqual([1, 3]);
  expect(set.isSubsetOf(set.union(other))).toBe(true);
  expect(set.isSupersetOf(other)).toBe(false);
  expect(set.isDisjointFrom(other)).toBe(false);
});

test.each([0, 4000])(
  "taking the first key again and again is cheap, with %i refills",
  (refills) => {
    const set = new IntSet(Array(4000).keys());
    let reads = 0;
    const countReads = {
      get(cells, at) {
        reads++;
        return cells[at];
      },
    };
    let taken = 0;
    while (set.size > 0) {
      const { cells } = set;
      set.cells = new Proxy(cells, countReads);
      const [first] = set;
      set.cells = cells;
      set.delete(first);
      taken++;
      if (taken <= refills) set.add(-taken);
    }
    expect(taken).toBe(4000 + refills);
    expect(reads / taken).toBeLessThan(64);
  },
);
