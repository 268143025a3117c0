import { inspect } from "node:util";
import fc from "fast-check";
import { expect, test } from "vitest";
import { warningsOf } from "../test/warnings.ts";
import { Deque, Heap } from "./index.ts";

const items = fc.oneof(fc.nat(9), fc.constantFrom(-5, 0.5, 2 ** 40, "a", 7n, [1], undefined));

test.each([[[]], [[200]], [[200, Int8Array, Uint8Array]]])(
  "new Heap(...%j) does as a sorted array does",
  (given) => {
    const priorities = fc.oneof(fc.nat(9), fc.constantFrom(-0.5, 300, Infinity));
    fc.assert(
      fc.property(
        fc.array(fc.option(fc.tuple(items, priorities), { freq: 3 }), { size: "large", maxLength: 200 }),
        (steps) => {
          const [heap, plain] = [new Heap(...given), []];
          for (const pushed of steps) {
            if (pushed) {
              heap.push(...pushed);
              plain.push(pushed);
            } else if (plain.length > 0) {
              const least = Math.min(...plain.map(([, priority]) => priority));
              expect(heap.peekValue()).toBe(least);
              const popped = heap.pop();
              const at = plain.findIndex(([item, priority]) => item === popped && priority === least);
              expect(at).not.toBe(-1);
              plain.splice(at, 1);
            }
          }
          expect([heap.length, heap.size]).toEqual([plain.length, plain.length]);
        },
      ),
    );
  },
);

test("a heap keeps its capacity and its typed arrays", () => {
  const heap = new Heap(1, Float32Array, Uint16Array);
  heap.push(5, 0.5);
  expect([heap.capacity, heap.ids, heap.values]).toEqual([1, Uint16Array.of(5), Float32Array.of(0.5)]);
  expect(() => heap.push(6, 1)).toThrow("capacity");
});

test("a heap orders numbers, bigints and words, and points out the rest", () => {
  const drained = (pushes) => {
    const heap = new Heap();
    for (const push of pushes) heap.push(...push);
    return pushes.map(() => heap.pop()).join();
  };
  const quiet = warningsOf(() => {
    expect(drained([[5], [3], [10], [1]])).toBe("1,3,5,10");
    expect(
      drained([
        ["x", 10n],
        ["y", 9n],
      ]),
    ).toBe("y,x");
    expect(
      drained([
        ["1", "B"],
        ["2", "A"],
      ]),
    ).toBe("2,1");
  });
  expect(quiet).toBe("");
  expect(warningsOf(() => drained([["x"], ["y", "10"], ["z", NaN]]))).toMatch(
    /^[^\n]*push\(item, priority\)[^\n]*$/,
  );
  for (const given of [(a, b) => a - b, [5, 3], { compare: 1 }])
    expect(() => new Heap(given)).toThrow("priority");
});

test("a deque does as an array does", () => {
  const [index, count, some] = [
    fc.integer({ min: -12, max: 12 }),
    fc.integer({ min: -1, max: 8 }),
    fc.array(items, { maxLength: 4 }),
  ];
  const steps = fc.oneof(
    fc.tuple(fc.constantFrom("push", "unshift"), some),
    fc.tuple(fc.constantFrom("pop", "shift"), fc.constant([])),
    fc.tuple(fc.constantFrom("get", "removeOne"), fc.tuple(index)),
    fc.tuple(fc.constant("remove"), fc.tuple(index, count)),
    fc.tuple(
      fc.constant("splice"),
      fc.tuple(index, count, some).map(([at, many, added]) => [at, many, ...added]),
    ),
  );
  fc.assert(
    fc.property(fc.array(items), fc.array(steps, { maxLength: 40, size: "max" }), (start, calls) => {
      const [deque, plain] = [new Deque(start.values()), [...start]];
      const remove = (at, many) => (at < -plain.length ? [] : plain.splice(at, many));
      const oracles = { get: (at) => plain.at(at), remove, removeOne: (at) => remove(at, 1)[0] };
      for (const [name, given] of calls) {
        const wanted = (oracles[name] ?? plain[name]).apply(plain, given);
        const got = deque[name](...given);
        expect([name === "remove" || name === "splice" ? (got ?? []) : got, [...deque]]).toEqual([
          wanted,
          plain,
        ]);
      }
      expect([deque.toArray(), deque.length, String(deque)]).toEqual([plain, plain.length, String(plain)]);
    }),
  );
});

test("a deque keeps its capacity and its undefined, and points out a lone item", () => {
  const window = new Deque([1, 2], { capacity: 2 });
  window.push(3, 4, 5);
  expect([inspect(window), window.remove(9, 1), window.splice(0, 0)]).toEqual([
    "[ 4, 5 ]",
    undefined,
    undefined,
  ]);
  expect(() => window[0]).toThrow("get(index)");
  expect(() => window.size > 0).toThrow("length");
  expect(warningsOf(() => new Deque({ x: 0 }))).toMatch("new Deque([item])");
  expect(warningsOf(() => expect(window.splice(0)).toEqual([4]))).toMatch("Give the count");
});
