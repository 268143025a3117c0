import { describe, expect, test } from "vitest";
import { bigProduct, bigSum, product, sum } from "./index.ts";

test("sum and product are exact, or name the function that would be", () => {
  expect(sum([])).toBe(0);
  expect(sum([1, 2])).toBe(3);
  expect(product([])).toBe(1);
  expect(product([3, 4])).toBe(12);
  expect(() => sum([2 ** 53 - 1, 2, -5])).toThrow("bigSum");
  expect(() => sum([1n])).toThrow("bigSum");
  expect(() => product([2 ** 30, 2 ** 30])).toThrow("bigProduct");
});

test("bigSum and bigProduct go past 2^53, but refuse a number that may have been rounded", () => {
  expect(bigSum([2n ** 53n, 1])).toBe(9007199254740993n);
  expect(bigProduct([2 ** 40, 2n ** 40n])).toBe(2n ** 80n);
  expect(() => bigSum([2 ** 53])).toThrow("past 2^53");
});

test("a sum may reach the largest exact integer", () => {
  expect(sum([1, 2 ** 53 - 3, 1])).toBe(2 ** 53 - 1);
});

test.each([{ values: [1, 2 ** 53 - 1, -5] }, { values: [-5, 2 ** 53] }])(
  "the sum of $values throws, although it comes back below 2^53",
  ({ values }) => {
    expect(() => sum(values)).toThrow("2^53");
    expect(() => sum(new Set(values))).toThrow("2^53");
  },
);

test("digits in a string and booleans count as their numbers", () => {
  expect(sum(["1", "2"])).toBe(3);
  expect(sum("123")).toBe(6);
  expect(sum([true, false, 2])).toBe(3);
  expect(product(["2", 3])).toBe(6);
  expect(() => sum(["9007199254740993"])).toThrow("2^53");
});

describe.each(Object.entries({ sum, product, bigSum, bigProduct }))("%s", (_, total) => {
  test("refuses a value that is no number", () => {
    for (const value of [undefined, null, NaN, "", " ", "a", [1], {}]) {
      expect(() => total([1, value])).toThrow("no number");
    }
  });

  test("refuses a function, a second list and loose numbers", () => {
    expect(() => total([1], (n) => 2 * n)).toThrow("Map first");
    expect(() => total([1], [2])).toThrow("Map first");
    expect(() => total(1, 2)).toThrow("Map first");
  });

  test("can be passed to map", () => {
    const totals = [[2], [3]].map(total);
    expect(totals.join()).toBe("2,3");
  });
});
