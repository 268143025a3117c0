import { expect, test, vi } from "vitest";
import { product, sum } from "./index.ts";

test("digits in a string and booleans count as their numbers", () => {
  expect([sum(["1", "2"]), sum("123"), sum([true, false, 2]), product(["2", 3])]).toEqual([3, 6, 3, 6]);
  expect(() => sum(["9007199254740993"])).toThrow("2^53");
  expect(() => sum([1n])).toThrow("bigSum");
  expect(() => sum([1], (n) => 2 * n)).toThrow("Map first");
});

test("anything else gives NaN, with one warning", () => {
  const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
  expect([sum([1, undefined]), sum([[1, 2]]), product(["a"])]).toEqual([NaN, NaN, NaN]);
  expect(warn.mock.calls).toEqual([[expect.stringContaining("no number")]]);
  warn.mockRestore();
});
