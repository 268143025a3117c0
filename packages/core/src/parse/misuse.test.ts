import { expect, test } from "vitest";
import {
  bigIntegerList,
  bigIntegersIn,
  blocks,
  grid,
  integer,
  integers,
  integersIn,
  lines,
  paddedGrid,
  readLetters,
} from "../index.ts";

test.each(
  Object.entries({ lines, blocks, grid, paddedGrid, integer, integers, integersIn, bigIntegersIn }),
)("%s refuses what is no text, and a function, but serves in map", (_, helper) => {
  expect(() => helper(["1"])).toThrow("takes a string, and got an array");
  for (const second of [Number, ",", /,/])
    expect(() => helper("1", second)).toThrow("Map its result");
  expect(["1"].map(helper).join()).toBe("1");
});

test("a list's parser is not made from the text, and a picture is no array", () => {
  expect(() => bigIntegerList("1 2")).toThrow("bigIntegerList()(text)");
  expect(() => readLetters(["#", "#"])).toThrow("join");
});
