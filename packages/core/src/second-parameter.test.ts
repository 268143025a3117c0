import { expect, test } from "vitest";
import { definePuzzle } from "./index.ts";

const CONTEXT = { params: { size: "context" }, isExample: "context" };

/**
 * Defines a day with this function as its parser, a part and a strategy, and returns those three.
 * The function is given as text, so that no compiler rewrites its parameters.
 */
function callsOf(source) {
  const solve = new Function(`return ${source}`)();
  const { parse, parts } = definePuzzle({
    parse: solve,
    part1: solve,
    part2: { named: { solve } },
  });
  return [parse, ...parts.map(({ strategies }) => strategies[0].solve)];
}

// Each function returns "context" if it is given the context, and "own" if it is not.
test.each([
  ['(rows, own = "own") => own', "own"],
  ['(rows, isPart2) => isPart2 ?? "own"', "own"],
  ['(rows, contextual) => contextual ?? "own"', "own"],
  ['async function solve(rows = "a,b)", /* c, (d */ own = "own") { return own; }', "own"],
  ['([a, b], [own] = ["own"]) => own', "own"],
  ['({ a, b }, { steps } = { steps: "own" }) => steps', "own"],
  ['({ solve(rows = Math.max(1, 2), own = "own") { return own; } }).solve', "own"],
  ['((rows, context) => context ?? "own").bind(null)', "own"],
  ['(...all) => all[1] ?? "own"', "own"],
  ['(rows, ...context) => context[0] ?? "own"', "own"],
  ['function (rows) { return arguments[1] ?? "own"; }', "own"],
  ['(rows, flag, context) => context ?? flag ?? "own"', "own"],
  ["(rows, context) => context.isExample", "context"],
  ["async (rows,\n ctx = {},\n) => ctx.isExample", "context"],
  ["function solve(rows, /* all, of it */ context, more) { return context.isExample; }", "context"],
  ["({ a }, { params: { size } }) => size", "context"],
  ["(rows, { params } = { params: {} }) => params.size", "context"],
  ['(rows, { more = {}, isExample = "own" } = {}) => isExample', "context"],
  ['(rows, { steps = 1, isExample } = { isExample: "own" }) => isExample', "context"],
])("the second parameter of %s is the %s one", async (source, wanted) => {
  for (const call of callsOf(source)) expect(await call([], CONTEXT)).toBe(wanted);
});

test.each([
  ["(rows, given) => given.params", true],
  ["async (rows, given) => given.params", true],
  ["(...all) => all[1].params", true],
  ["(rows) => rows.a.b", false],
  ["rows => Math.max(rows.a.b, context)", false],
  ["(rows, context) => rows.a.b", false],
  ["(rows, given) => { throw new RangeError(); }", false],
])("the error of %s gives the rule: %s", async (source, givesRule) => {
  for (const call of callsOf(source)) {
    const callAsync = async () => call([], CONTEXT);
    const error = await callAsync().catch((thrown) => thrown);
    expect(error.message.includes("named context or ctx")).toBe(givesRule);
  }
});
