import { describe, expect, test } from "vitest";
import { answerOrUnsolved, exceededLimit, resolveParams } from "./host/index.ts";
import { definePuzzle, integers, sum, todo } from "./index.ts";

const params = { turns: { min: 1, max: 100, default: { part1: 10, part2: 20 } } };
const puzzle = definePuzzle({
  parse: integers,
  params,
  part1: sum,
  part2: { fast: sum, small: { solve: sum, max: { turns: 50 } } },
  examples: [{ input: "1" }, { input: "2", part2: 0, slow: "part2" }],
});

test("strategies keep their order, and a lone function is named default", () => {
  const names = puzzle.parts.map(({ strategies }) => strategies.map(({ name }) => name));
  expect(names).toEqual([["default"], ["fast", "small"]]);
});

test("an example's answers become text, and its slow parts a list", () => {
  expect(puzzle.examples[1]).toMatchObject({
    input: { text: "2" },
    answers: { 2: "0" },
    slowParts: [2],
  });
});

test("a parameter has a default for each part, and bounds", () => {
  expect(resolveParams(puzzle, 2)).toEqual({ turns: 20 });
  expect(resolveParams(puzzle, 1, { turns: 100 })).toEqual({ turns: 100 });
  expect(() => resolveParams(puzzle, 1, { turns: 101 })).toThrow("from 1 to 100");
  expect(() => resolveParams(puzzle, 1, { toString: 1 })).toThrow("Choose from: turns");
});

test("a strategy may have a lower limit than the parameter", () => {
  const small = puzzle.parts[1].strategies[1];
  expect(exceededLimit(small, { turns: 50 })).toBeUndefined();
  expect(exceededLimit(small, { turns: 51 })).toBe("turns=50");
});

/** A definition with two strategies, of which `a` has this step. */
const withStep = (step) => ({ part1: { a: { solve: () => 1, step }, b: () => 1 } });

test.each([
  [{ parse: undefined }, "parse must be a function"],
  [{ part1: {} }, "part1 must be a function or a record"],
  [{ part1: { fast: 3 } }, "Strategy fast of part1"],
  [{ params: { n: { min: 1, max: 2, default: 3 } } }, "Parameter n"],
  [withStep({ from: "c", change: "sorting" }), 'from "c". Name another'],
  [withStep({ from: "a", change: "sorting" }), 'from "a". Name another'],
  [withStep({ from: "b", change: " " }), "needs a step such as"],
  [{ part1: { a: { solve: () => 1, source: new URL("file:///a.ts") } } }, "a path as its source"],
  [{ pure: "false" }, "pure must be true or false"],
  [{ examples: [{ part1: 1 }] }, "Example 1 needs an input"],
  [
    { examples: [{ input: "", part1: 2 ** 53 }] },
    "Example 1, part1: The answer 9007199254740992 is past",
  ],
  [{ examples: [{ input: "", params: { n: 1 } }] }, "params doesn't declare"],
  [{ params, examples: [{ input: "", params: { turns: 0 } }] }, "outside 1 to 100"],
])("refuses the definition %j", (fault, message) => {
  expect(() => definePuzzle({ parse: integers, ...fault })).toThrow(message);
});

describe("answers", () => {
  test.each([
    [0, "0"],
    [-0, "0"],
    [2n ** 64n, "18446744073709551616"],
    ["a\nb", "a\nb"],
    [todo, null],
  ])("%s is %j", (value, text) => expect(answerOrUnsolved(value)).toBe(text));

  test.for([NaN, 0.5, Infinity, 2 ** 53, undefined, null, true, [1]])("%s is refused", (value) => {
    expect(() => answerOrUnsolved(value)).toThrow("bigint");
  });
});

test("a parameter may be just its default, and what is typed for it is read by its kind", () => {
  const short = definePuzzle({ params: { width: 101, word: "abc" }, part1: (text) => text });
  expect(resolveParams(short, 1)).toEqual({ width: 101, word: "abc" });
  expect(resolveParams(short, 1, { width: "-1_000", word: "007" })).toEqual({
    width: -1000,
    word: "007",
  });
  expect(() => resolveParams(short, 1, { width: "1e3" })).toThrow("plain digits");
});

test("without parse, the input is the text", () => {
  expect(definePuzzle({ part1: todo }).parse("as is")).toBe("as is");
});

test("a step may start from a strategy that only the other part has", () => {
  const fast = { solve: () => 1, step: { from: "slow", change: "sorting" } };
  const { parts } = definePuzzle({ part1: { fast, slow: () => 1 }, part2: { fast } });
  expect(parts[1].strategies[0].step).toEqual(fast.step);
});

test("a list's parser gets the context, and so can say what it has skipped", () => {
  const notes = [];
  puzzle.parse("# mine\n1 2", { note: (text) => notes.push(text) });
  expect(notes).toEqual(["Skipped 1 comment line."]);
});
