import { parseSync } from "rolldown/utils";
import { expect, test } from "vitest";
import { analyzeSource } from "./analyze.ts";

test("no word in a comment, a string or a type counts as loading a module", () => {
  const source = `
    // required: import(x), fork
    const a: Function = () => "eval worker_threads";
    class A { constructor() {} }`;
  const analysis = analyzeSource(parseSync("a.ts", source, { sourceType: "unambiguous" }));
  expect(analysis.loadsDynamically).toBe(false);
  expect(analysis.mayStartChildren).toBe(false);
});
