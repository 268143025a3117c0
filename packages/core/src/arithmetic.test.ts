import { expect, test } from "vitest";
import { bigProduct, bigSum, product, sum } from "./index.ts";

test("digits in a string and booleans count as their numbers", () => {
  expect([sum(["1", "2"]), sum("123"), sum([true, false, 2]), product(["2", 3])]).toEqual([
    3, 6, 3, 6,
  ]);
  expect(() => sum(["9007199254740993"])).toThrow("2^53");
  expect(() => sum([1n])).toThrow("bigSum");
});

test.each([sum, product, bigSum, bigProduct])(
  "%o refuses what is no number, and a function",
  (total) => {
    for (const odd of [undefined, null, NaN, "", " ", "a", [1], {}])
      expect(() => total([1, odd])).toThrow("no number");
    for (const given of [
      [[1], (n) => 2 * n],
      [[1], [2]],
      [1, 2],
    ])
      expect(() => total(...given)).toThrow("Map first");
    expect([[2], [3]].map(total).join()).toBe("2,3");
  },
);

test("a sum that passes 2^53 throws, even where it would come back", () => {
  expect(sum([1, 2 ** 53 - 3, 1])).toBe(2 ** 53 - 1);
  for (const values of [
    [1, 2 ** 53 - 1, -5],
    [-5, 2 ** 53],
  ])
    for (const list of [values, new Set(values)]) expect(() => sum(list)).toThrow("2^53");
});
