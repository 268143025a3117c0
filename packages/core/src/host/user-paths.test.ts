import { posix, win32 } from "node:path";
import { expect, test } from "vitest";
import { isInside, isSamePath } from "./user-paths.ts";

test("case counts on POSIX alone", () => {
  expect(isSamePath("C:\\Code\\aoc", "c:/code/AOC/", win32)).toBe(true);
  expect(isSamePath("/code", "/Code", posix)).toBe(false);
});

test.each([
  ["c:\\CODE\\day.ts", true],
  ["C:\\code\\..hidden", true],
  ["C:\\code-old", false],
  ["D:\\code\\day.ts", false],
])("%s inside C:\\code is %s", (path, expected) => {
  expect(isInside("C:\\code", path, win32)).toBe(expected);
});
