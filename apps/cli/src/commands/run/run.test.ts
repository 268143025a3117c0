import { expect, test } from "vitest";
import { TestProject } from "../../../test/project.ts";

test("runs day 15's example on the fastest path, and says where the real input goes", async () => {
  const { code, stdout, stderr } = await new TestProject().aoc("run 2020/15");
  expect(code).toBe(0);
  expect(stdout).toMatch(
    /Rambunctious Recitation\n +Part 1 +436 .*s +tuned\n +Part 2 +175594 .*s +tuned\n$/,
  );
  expect(stderr).toMatch(/example 1.*inputs.2020.15\.txt/);
});

test("--json gives the fixed fields, and --example applies that example's parameters", async () => {
  const { json } = await new TestProject().aoc(
    "run 2024/11 --example 2 --part 1 --strategy map --json",
  );
  const result = {
    puzzle: "2024/11",
    part: 1,
    strategy: "map",
    params: { blinks: 1 },
    input: "example",
    answer: "7",
  };
  expect(json).toEqual({
    results: [{ ...result, ms: expect.any(Number), parseMs: expect.any(Number) }],
    errors: [],
  });
});

test("a bare day means the newest year, and says so", async () => {
  const project = new TestProject().day(15, "part1: sum", { year: 2021 });
  for (const name of ["15", "day15", "day-15"]) {
    const { json, stderr } = await project.aoc(`run ${name} --json`);
    expect(json.results[0].puzzle).toBe("2021/15");
    expect(stderr).toContain("Took 2021/15");
  }
});

test("each part takes its own main example, and a wrong answer to it fails", async () => {
  const examples = 'examples: [{ input: "1", part1: 1 }, { input: "2 3", part2: 6 }]';
  const run = await new TestProject()
    .day(1, `part1: sum, part2: sum, ${examples}`)
    .aoc("run 2015/1 --json");
  expect(run).toMatchObject({
    code: 1,
    answers: ["1", "5"],
    stderr: expect.stringContaining("expected 6, received 5"),
  });
});

test("todo is no failure, 0 is an answer, and a picture gets lines of its own", async () => {
  const project = new TestProject()
    .day(1, "part1: async () => 0, part2: todo")
    .day(2, 'part1: () => " #\\n# "');
  expect(await project.aoc("run 2015/1")).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/Part 1 {2}0 .*\n {2}Part 2 {2}not solved yet/),
  });
  expect((await project.aoc("run 2015/2")).stdout).toContain("\n     #\n    # \n");
  expect(await project.aoc("run 2015/2 --part 2")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("Choose from: 1"),
  });
});

test("an answer that may be inexact is an error", async () => {
  const run = await new TestProject()
    .day(1, "part1: () => 2 ** 53, part2: () => {}")
    .aoc("run 2015/1 --json");
  expect(run).toMatchObject({
    code: 1,
    answers: [],
    stderr: expect.stringMatching(/part 1: .*bigint.*\n.*part 2: .*undefined/),
  });
});

test("work done in parse is shown", async () => {
  const fields = `
    parse: () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 200),
    part1: () => 1`;
  const { stdout } = await new TestProject().day(1, fields).aoc("run 2015/1");
  expect(stdout).toMatch(/\+ .*s in parse/);
});

test("--all goes on past a broken plugin, and names it", async () => {
  const project = new TestProject()
    .day(1, "part1: (")
    .day(2, "part1: sum")
    .write("packages/3/package.json", "{");
  const run = await project.aoc("run --all --part 1 --json");
  expect(run).toMatchObject({ code: 1, answers: ["6", "436", "55312"] });
  expect(run.stderr).toMatch(/packages.3.package\.json.*\n.*2015\/1/);
  expect((await project.aoc("run 2015/2")).code).toBe(0);
});
