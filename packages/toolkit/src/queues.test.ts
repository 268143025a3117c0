import { inspect } from "node:util";
import fc from "fast-check";
import { expect, test } from "vitest";
import { Deque, Heap } from "./index.ts";

const anyItem = fc.oneof(fc.nat(9), fc.constantFrom(-5, 0.5, 2 ** 40, "a", 7n, [1], undefined));

test.each([
  ["without a capacity", undefined],
  ["with a capacity", 200],
])("a heap %s does as a sorted array does", (_, capacity) => {
  const anyPriority = fc.oneof(fc.nat(9), fc.constantFrom(-0.5, 300, Infinity));
  // A step is an item to push with its priority, or `null` for a pop.
  const anyStep = fc.option(fc.tuple(anyItem, anyPriority), { freq: 3 });
  fc.assert(
    fc.property(fc.array(anyStep, { size: "large", maxLength: 200 }), (steps) => {
      const heap = new Heap(capacity);
      const plain = [];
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
      expect(heap.length).toBe(plain.length);
      expect(heap.size).toBe(plain.length);
    }),
  );
});

test("a heap orders bigints, and numbers that are their own priority", () => {
  const heap = new Heap();
  heap.push(5);
  heap.push("x", 10n);
  heap.push(3);
  heap.push("y", 4n);
  const popped = Array.from({ length: 4 }, () => heap.pop());
  expect(popped).toEqual([3, "y", 5, "x"]);
});

/** Does to an array what a deque's method should do, and returns what that should return. */
function callOnArray(array, method, given) {
  const remove = (at, count) => {
    const isBeforeFront = at < -array.length;
    return array.splice(at, isBeforeFront ? 0 : count);
  };
  if (method === "get") return array.at(...given);
  if (method === "remove") return remove(...given);
  if (method === "removeOne") return remove(...given, 1)[0];
  return array[method](...given);
}

test("a deque does as an array does", () => {
  const anyIndex = fc.integer({ min: -12, max: 12 });
  const anyCount = fc.integer({ min: -1, max: 8 });
  const someItems = fc.array(anyItem, { maxLength: 4 });
  // Halving the index tries fractions too.
  const spliceArguments = fc
    .tuple(anyIndex, anyCount, someItems)
    .map(([index, count, added]) => [index / 2, count, ...added]);
  const anyCall = fc.oneof(
    fc.tuple(fc.constantFrom("push", "unshift"), someItems),
    fc.tuple(fc.constantFrom("pop", "shift"), fc.constant([])),
    fc.tuple(fc.constantFrom("get", "removeOne", "splice"), fc.tuple(anyIndex)),
    fc.tuple(fc.constant("remove"), fc.tuple(anyIndex, anyCount)),
    fc.tuple(fc.constant("splice"), spliceArguments),
  );
  const anyCalls = fc.array(anyCall, { maxLength: 40, size: "max" });
  fc.assert(
    fc.property(fc.array(anyItem), anyCalls, (start, calls) => {
      const deque = new Deque(start.values());
      const plain = [...start];
      for (const [method, given] of calls) {
        let result = deque[method](...given);
        // These two give `undefined` where an array gives an empty list.
        if (method === "remove" || method === "splice") result ??= [];
        expect(result).toEqual(callOnArray(plain, method, given));
        expect([...deque]).toEqual(plain);
      }
      expect(deque.toArray()).toEqual(plain);
      expect(deque.length).toBe(plain.length);
      expect(String(deque)).toBe(String(plain));
    }),
  );
});

test("a deque keeps to its capacity from the start", () => {
  const window = new Deque([1, 2, 3], { capacity: 2 });
  expect([...window]).toEqual([2, 3]);
  window.push(3, 4, 5);
  expect(inspect(window)).toBe("[ 4, 5 ]");
});

test("a deque's remove and splice give undefined if they change nothing", () => {
  const deque = new Deque([4, 5]);
  expect(deque.remove(9, 1)).toBeUndefined();
  expect(deque.splice(0, 0)).toBeUndefined();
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
  // This makes the deque's items wrap around the end of its ring.
  for (const list of [plain, deque]) list.push(list.shift());
  for (const at of [1, -5, 1000]) {
    expect(deque.splice(at, 2, "a", "b", "c")).toEqual(plain.splice(at, 2, "a", "b", "c"));
  }
  expect(deque.toArray()).toEqual(plain);
});

test("a splice that overfills a deque drops from the further end", () => {
  const deque = new Deque([1, 2, 3, 4], { capacity: 4 });
  deque.splice(1, 0, 9);
  expect([...deque]).toEqual([1, 9, 2, 3]);
  deque.splice(3, 0, 8);
  expect([...deque]).toEqual([9, 2, 8, 3]);
});

test("a subclass of Deque may have members with common names", () => {
  class Snake extends Deque {
    count = 0;
    head = "x";
    take() {}
    grow() {}
  }
  const snake = new Snake([1, 2]);
  snake.push(3);
  expect(snake.shift()).toBe(1);
  expect(snake.toArray()).toEqual([2, 3]);
});
