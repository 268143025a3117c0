import { expect, test } from "vitest";
import { newerNodeHint } from "./newer-node.ts";

test.each([
  ["a.union is not a function", "20.19.0", "union, that needs Node 22, and this is Node 20.19.0"],
  ["m.values(...).map is not a function", "20.19.0", "needs Node 22"],
  ["RegExp.escape is not a function", "22.12.0", "needs Node 24"],
])("%s on %s", (message, version, hint) => expect(newerNodeHint(message, version)).toContain(hint));

test("a Node that has the method, or a plain mistake, gets no hint", () => {
  expect(newerNodeHint("a.union is not a function", "22.12.0")).toBe("");
  expect(newerNodeHint("text.map is not a function", "20.19.0")).toBe("");
});
