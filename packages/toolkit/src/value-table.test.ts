import assert from "node:assert/strict";
import { inspect } from "node:util";
import fc from "fast-check";
import { expect, test } from "vitest";
import { Point, ValueMap, ValueSet } from "./index.ts";

const anyKey = fc.oneof(
  fc.nat(5),
  fc.tuple(fc.nat(3), fc.integer({ min: -2, max: 2 })),
  fc.record({ at: fc.nat(3) }, { noNullPrototype: true }),
);
const anyAction = fc.oneof(
  { arbitrary: fc.constantFrom("set", "delete", "read"), weight: 200 },
  fc.constant("clear"),
);

test("the tables do as a Map and a Set of strings do, also in the midst of an iteration", () => {
  const anySteps = fc.array(fc.tuple(anyAction, anyKey), { maxLength: 900, size: "max" });
  fc.assert(
    fc.property(anySteps, (steps) => {
      const map = new ValueMap();
      const set = new ValueSet();
      const plain = new Map();
      let iterators = null;
      // The checks of each step use `assert`, since so many calls of `expect` would be slow.
      for (const [value, [action, key]] of steps.entries()) {
        const name = JSON.stringify(key);
        if (action === "set") {
          map.set(key, value);
          set.add(key);
          plain.set(name, value);
        } else if (action === "delete") {
          const had = plain.delete(name);
          assert.equal(map.delete(key), had);
          assert.equal(set.delete(key), had);
        } else if (action === "clear") {
          for (const table of [map, set, plain]) table.clear();
        } else {
          iterators ??= { ours: map.values(), plain: plain.values() };
          const expected = iterators.plain.next();
          assert.equal(iterators.ours.next().value, expected.value);
          if (expected.done) iterators = null;
        }
        assert.equal(map.get(key), plain.get(name));
        assert.equal(set.has(key), plain.has(name));
        assert.equal(set.size, plain.size);
      }
      expect([...map].map(([key, value]) => [JSON.stringify(key), value])).toEqual([...plain]);
      expect([...set]).toEqual([...map.keys()]);
    }),
  );
});

test("a window that slides over many keys keeps its entries, and forgets the others", () => {
  const window = new ValueMap();
  for (let at = 0; at < 200_000; at++) {
    window.set([at, 0, 0], at);
    window.delete([at - 3, 0, 0]);
  }
  expect([...window.values()]).toEqual([199_997, 199_998, 199_999]);
  expect(window.get([199_998, 0, 0])).toBe(199_998);
  expect(window.mapping.positionById.length).toBeLessThan(70_000);
});

test("a key that is changed counts as what it was, and is not handed out as what it is", () => {
  const visited = new ValueSet([[5], [6]]);
  const at = [0, 0];
  while (at[0] < 3) {
    visited.add(at);
    at[0]++;
  }
  expect(visited.size).toBe(5);
  expect(inspect(visited)).toContain("[ 5 ]");
  expect(visited.has([1, 0])).toBe(true);
  expect(() => [...visited]).toThrow("Add a copy");
});

test("a map inserts a value only for a new key", () => {
  const map = new ValueMap([[[1], undefined]]);
  expect(map.getOrInsert([1], 5)).toBeUndefined();
  expect(map.getOrInsert([2], 5)).toBe(5);
  expect(map.getOrInsertComputed([3], ([n]) => 2 * n)).toBe(6);
  expect(map.getOrInsertComputed([3], () => 0)).toBe(6);
});

test.each([ValueSet, Set])("sets combine by content, with a %o too", (Other) => {
  const set = new ValueSet([new Point(1, 1), new Point(2, 2)]);
  const other = new Other([new Point(2, 2), new Point(3, 3)]);
  const xs = (points) => Array.from(points, ({ x }) => x);
  expect(xs(set.union(other))).toEqual([1, 2, 3]);
  expect(xs(set.intersection(other))).toEqual([2]);
  expect(xs(set.difference(other))).toEqual([1]);
  expect(xs(set.symmetricDifference(other))).toEqual([1, 3]);
  expect(set.isSubsetOf(new Other([...other, { x: 1, y: 1 }]))).toBe(true);
  expect(set.isSupersetOf(other)).toBe(false);
  expect(set.isDisjointFrom(other)).toBe(false);
});
