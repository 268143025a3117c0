import { expect, test } from "vitest";
import { TestProject } from "../../../test/project.ts";

test("shows a row a turn, up to --steps", async () => {
  const { stdout } = await new TestProject().aoc("trace 2020/15 --steps 5");
  expect(stdout).toMatch(/turn +considered +before +how +spoken\n(.*\n){4} +5 +0 +1 +4 - 1 +3\n$/);
});

test("gives rows as JSON, with bigints as strings", async () => {
  const words = ["trace", "2024/11", "--text", "0 1 10 99 999", "--steps", "1", "--json"];
  const { json } = await new TestProject().aoc(words);
  expect(json.rows.at(-1)).toEqual({
    blink: 1,
    total: "7",
    distinct: 5,
    stones: "1 2024 1 0 9 9 2021976",
  });
});

test("day 11 refuses more steps than it has blinks", async () => {
  const run = await new TestProject().aoc("trace 2024/11 --steps 20001");
  expect(run).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/up to 20000 blinks.*--steps\.\n$/),
  });
});

test("says when a day has no trace", async () => {
  const run = await new TestProject().day(1, "part1: sum").aoc("trace 2015/1");
  expect(run).toMatchObject({ code: 2, stderr: expect.stringContaining("no trace") });
});
