import { expect, test } from "vitest";
import { bigProduct, bigSum, product, sum } from "./index.ts";

test("digits in a string and booleans count as their numbers", () => {
  expect([sum(["1", "2"]), sum("123"), sum([true, false, 2]), product(["2", 3])]).toEqual([3, 6, 3, 6]);
  expect(() => sum(["9007199254740993"])).toThrow("2^53");
  expect(() => sum([1n])).toThrow("bigSum");
});

test.each([sum, product, bigSum, bigProduct])("%o refuses what is no number, and a function", (total) => {
  for (const odd of [undefined, null, NaN, "", " ", "a", [1], {}])
    expect(() => total([1, odd])).toThrow("no number");
  for (const given of [
    [[1], (n) => 2 * n],
    [[1], [2]],
    [1, 2],
  ])
    expect(() => total(...given)).toThrow("Map first");
  expect([[2], [3]].map(total).join()).toBe("2,3");
});
