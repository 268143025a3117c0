import { inspect } from "node:util";
import fc from "fast-check";
import { expect, test } from "vitest";
import { Deque, Heap } from "./index.ts";

const items = fc.oneof(fc.nat(9), fc.constantFrom(-5, 0.5, 2 ** 40, "a", 7n, [1], undefined));

test.each([[[]], [[200]]])("new Heap(...%j) does as a sorted array does", (given) => {
  const priorities = fc.oneof(fc.nat(9), fc.constantFrom(-0.5, 300, Infinity));
  fc.assert(
    fc.property(
      fc.array(fc.option(fc.tuple(items, priorities), { freq: 3 }), {
        size: "large",
        maxLength: 200,
      }),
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
});

test("a heap orders bigints, and numbers that are their own priority", () => {
  const heap = new Heap();
  for (const pushed of [[5], ["x", 10n], [3], ["y", 4n]]) heap.push(...pushed);
  expect([heap.pop(), heap.pop(), heap.pop(), heap.pop()]).toEqual([3, "y", 5, "x"]);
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
    fc.tuple(fc.constantFrom("get", "removeOne", "splice"), fc.tuple(index)),
    fc.tuple(fc.constant("remove"), fc.tuple(index, count)),
    fc.tuple(
      fc.constant("splice"),
      fc.tuple(index, count, some).map(([at, many, added]) => [at / 2, many, ...added]),
    ),
  );
  fc.assert(
    fc.property(
      fc.array(items),
      fc.array(steps, { maxLength: 40, size: "max" }),
      (start, calls) => {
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
        expect([deque.toArray(), deque.length, String(deque)]).toEqual([
          plain,
          plain.length,
          String(plain),
        ]);
      },
    ),
  );
});

test("a deque keeps its capacity from the start, and its undefined", () => {
  const window = new Deque([1, 2, 3], { capacity: 2 });
  expect([...window]).toEqual([2, 3]);
  window.push(3, 4, 5);
  expect([inspect(window), window.remove(9, 1), window.splice(0, 0)]).toEqual([
    "[ 4, 5 ]",
    undefined,
    undefined,
  ]);
});

test("a heap is iterated in the order of its pops, and is left as it was", () => {
  const heap = new Heap();
  for (const priority of [5, 1, 5, 3, 0]) heap.push({ priority }, priority);
  heap.pop();
  const listed = [...heap];
  expect(listed.map(({ priority }) => priority)).toEqual([1, 3, 5, 5]);
  for (const item of listed) expect(heap.pop()).toBe(item);
});

test("a long deque is spliced near an end as an array is", () => {
  const plain = [...Array(2000).keys()];
  const deque = new Deque(plain);
  for (const list of [plain, deque]) list.push(list.shift());
  for (const at of [1, -5, 1000])
    expect(deque.splice(at, 2, "a", "b", "c")).toEqual(plain.splice(at, 2, "a", "b", "c"));
  expect(deque.toArray()).toEqual(plain);
});

test("a splice that overfills a deque drops from the further end", () => {
  const deque = new Deque([1, 2, 3, 4], { capacity: 4 });
  deque.splice(1, 0, 9);
  expect([...deque]).toEqual([1, 9, 2, 3]);
  deque.splice(3, 0, 8);
  expect([...deque]).toEqual([9, 2, 8, 3]);
});
