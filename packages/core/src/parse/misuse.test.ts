import { describe, expect, test } from "vitest";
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

const helpers = { lines, blocks, grid, paddedGrid, integer, integers, integersIn, bigIntegersIn };

describe.each(Object.entries(helpers))("%s", (_, helper) => {
  test("refuses what is no text", () => {
    expect(() => helper(["1"])).toThrow("takes a string, and got an array");
  });

  test("refuses a callback or a separator", () => {
    for (const second of [Number, ",", /,/]) {
      expect(() => helper("1", second)).toThrow("Map its result");
    }
  });

  test("can be passed to map", () => {
    const parsed = ["1"].map(helper);
    expect(parsed.join()).toBe("1");
  });
});

test("a list's parser is not made from the text, and a picture is no array", () => {
  expect(() => bigIntegerList("1 2")).toThrow("bigIntegerList()(text)");
  expect(() => readLetters(["#", "#"])).toThrow("join");
});
