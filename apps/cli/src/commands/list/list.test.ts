import { expect, test } from "vitest";
import { TestProject } from "../../../test/project.ts";

test("finds plugins by their package.json, and runs none of their code", async () => {
  const project = new TestProject().day(10, "", { above: "process.exit(1)" }).day(9, "(");
  expect((await project.aoc("list --json")).json.puzzles).toEqual([
    { puzzle: "2015/9", title: "Fixture 9", stars: 0 },
    { puzzle: "2015/10", title: "Fixture 10", stars: 0 },
    { puzzle: "2020/15", title: "Rambunctious Recitation", stars: 0 },
    { puzzle: "2024/11", title: "Plutonian Pebbles", stars: 0 },
  ]);
});

test("says what a faulty aoc field should be", async () => {
  const project = new TestProject().write(
    "packages/odd/package.json",
    '{ "aoc": { "year": "2020" } }',
  );
  expect((await project.aoc("list")).stderr).toMatch(/odd.package\.json: "aoc" must look like/);
});
