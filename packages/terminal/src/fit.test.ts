import { expect, test } from "vitest";
import { wrapIndented } from "./fit.ts";

test.each([
  ["one two three", ["  one two", "  three"]],
  ["a 0123456789", ["  a", "  0123456", "  789"]],
  ["one\ntwo", ["  one two"]],
  ["", []],
])("wraps %j to nine columns", (text, lines) => {
  expect(wrapIndented(text, 9)).toEqual(lines);
});
