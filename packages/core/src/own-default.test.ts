import { expect, test } from "vitest";
import { definePuzzle } from "./index.ts";

const CONTEXT = { params: { size: "context" }, isExample: "context" };

// As text, so that no compiler rewrites the parameters.
test.each([
  ['(rows, own = "own") => own', "own"],
  ['async function solve(rows = "a,b)", /* c, (d */ own = "own") { return own; }', "own"],
  ['([a, b], [own] = ["own"]) => own', "own"],
  ['({ a, b }, { steps } = { steps: "own" }) => steps', "own"],
  ['({ solve(rows = Math.max(1, 2), own = "own") { return own; } }).solve', "own"],
  ['((rows, own = "own") => own).bind(null)', "own"],
  ["(rows, context) => context.isExample", "context"],
  ["(rows, { params } = { params: {} }) => params.size", "context"],
  ['(rows, { isExample = "own" } = {}) => isExample', "context"],
  ["(...all) => all[1].isExample", "context"],
  ["(rows, ...rest) => rest[0].isExample", "context"],
  ["function () { return arguments[1].isExample; }", "context"],
])("the second parameter of %s is the %s one", async (source, wanted) => {
  const solve = new Function(`return ${source}`)();
  const { parse, parts } = definePuzzle({ parse: solve, part1: solve, part2: { named: { solve } } });
  for (const call of [parse, ...parts.map(({ strategies }) => strategies[0].solve)])
    expect(await call([], CONTEXT)).toBe(wanted);
});
