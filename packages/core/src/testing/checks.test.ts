import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { definePuzzle, integers, sum, todo } from "../index.ts";
import { conformanceChecks } from "./checks.ts";

/** Runs the checks of a day with these strategies. Returns each outcome or failure, by strategy. */
async function outcomes(part1, example = { input: "3,1,2\r\n", part1: 6 }) {
  const params = { size: { min: 1, max: 9, default: 5 } };
  const puzzle = definePuzzle({ parse: integers, params, part1, examples: [example] });
  const byStrategy = {};
  for (const { name, run } of conformanceChecks(puzzle)) {
    const strategy = name.split(", ").at(-1);
    byStrategy[strategy] = await run().catch((error) => error.message);
  }
  return byStrategy;
}

test("passes what is right, skips what is unsolved, and omits what is past its limit", async () => {
  const strategies = {
    sum,
    later: async (input) => sum(input),
    open: () => todo,
    limited: { solve: () => 0, max: { size: 4 } },
  };
  expect(await outcomes(strategies)).toEqual({ sum: "passed", later: "passed", open: "skipped" });
});

test("skips an example whose file is still empty", async () => {
  const path = join(mkdtempSync(join(tmpdir(), "aoc-")), "example.txt");
  writeFileSync(path, "\n");
  onTestFinished(() => rmSync(dirname(path), { recursive: true }));
  const example = { input: pathToFileURL(path), part1: 6 };
  expect(await outcomes({ sum }, example)).toEqual({ sum: "skipped" });
});

test("catches a wrong answer, a changed input and kept state", async () => {
  let calls = 0;
  const strategies = {
    wrong: () => 7,
    sorts: (input) => sum(input.sort()),
    keeps: () => 6 + calls++,
  };
  expect(await outcomes(strategies)).toEqual({
    wrong: expect.stringContaining("Expected 6, received 7"),
    sorts: expect.stringContaining("changed its input"),
    keeps: expect.stringContaining("A second run gave 7"),
  });
});

test("catches strategies that disagree on an example with no answer", async () => {
  expect(await outcomes({ sum, wrong: () => 7 }, { input: "1" })).toMatchObject({
    "strategies agree": expect.stringContaining("disagree"),
  });
});

test("parse and the solver are told that they have an example", async () => {
  const [check] = conformanceChecks(
    definePuzzle({
      parse: (_, { isExample }) => isExample,
      part1: (parsed, { isExample }) => `${parsed} ${isExample}`,
      examples: [{ input: "1", part1: "true true" }],
    }),
  );
  expect(await check.run()).toBe("passed");
});

test("catches a change that the input's own way of being shown would hide", async () => {
  const parse = () => ({ seen: 0, [Symbol.for("nodejs.util.inspect.custom")]: () => "a picture" });
  const puzzle = definePuzzle({
    parse,
    part1: (input) => ++input.seen,
    examples: [{ input: "x" }],
  });
  await expect(conformanceChecks(puzzle)[0].run()).rejects.toThrow("changed its input");
});

test("a picture is the same answer as its letters, and as another picture of them", async () => {
  const rows = ["#..#.###", "#..#..#.", "####..#.", "#..#..#.", "#..#..#.", "#..#.###"];
  const picture = rows.join("\n");
  const strategies = {
    picture: () => picture,
    blocks: () => picture.replaceAll("#", "█"),
    letters: () => "HI",
  };
  for (const part1 of ["HI", picture, undefined]) {
    const results = await outcomes(strategies, { input: "1", part1 });
    expect(new Set(Object.values(results))).toEqual(new Set(["passed"]));
  }
  const results = await outcomes(strategies, { input: "1", part1: "HO" });
  expect(results.picture).toMatch("Expected HO");
});
