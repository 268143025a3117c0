import { expect, test } from "vitest";
import { isAlive, TestProject } from "../test/project.ts";

const SIZE = "params: { size: { min: 1, max: 99, default: 3, sweep: true } }";
/** A picture of the letters HI, as a string literal. */
const PICTURE = JSON.stringify("#..#.###\n#..#..#.\n####..#.\n#..#..#.\n#..#..#.\n#..#.###");

test("gives every field for each strategy, each round from a process of its own", async () => {
  const above = `
    import { setTimeout as sleep } from "node:timers/promises";
    console.log(process.pid);`;
  const fields = `
    part1: {
      a: { solve: (values) => sum(values), description: "adds" },
      b: (values) => sleep(1, sum(values)),
    },
    part2: todo,
    examples: [{ input: "1" }, { input: "2 3", benchmark: true }]`;
  const project = new TestProject().day(1, fields, { above });
  const { code, json, stderr } = await project.aoc("2015/1 --json");

  const positive = expect.toSatisfy((value) => value > 0);
  const row = {
    puzzle: "2015/1",
    part: 1,
    params: {},
    input: "example",
    answer: "5",
    medianMs: expect.any(Number),
    coldMs: positive,
    samples: positive,
    peakRssBytes: positive,
    rankedBy: "cold",
    countsParse: false,
    rank: positive,
    ratio: positive,
    ownBytes: expect.any(Number),
    allocatedBytes: expect.any(Number),
    gcShare: expect.any(Number),
    parseMs: positive,
  };
  expect(code).toBe(0);
  expect(json).toMatchObject({
    machine: { node: process.versions.node },
    results: [
      { ...row, strategy: "a", description: "adds" },
      { ...row, strategy: "b" },
    ],
  });
  const rounds = json.results.flatMap((each) => each.rounds);
  const processIds = new Set(stderr.match(/\d+/g));
  expect(processIds.size).toBeGreaterThanOrEqual(rounds.length);
});

test.each([
  ["each other", "part1: { sum, wrong: () => 7 }"],
  ["the example", 'part1: { sum }, examples: [{ input: "1", part1: 2 }]'],
])("strategies that differ from %s get no ranking", async (_, fields) => {
  const { code, stdout, stderr } = await new TestProject().day(1, fields).aoc("2015/1");
  expect(code).toBe(1);
  expect(stdout).toContain("no ranking");
  expect(stdout).not.toMatch(/█|×/);
  expect(stderr).toContain("sum gives");
});

test("a crash and a limit each get a row, within 80 columns", async () => {
  const fields = `
    ${SIZE},
    part1: {
      crash: () => process.exit(1),
      small: { solve: sum, max: { size: 2 } },
      ${"long".repeat(9)}: sum,
    },
    part2: sum`;
  const project = new TestProject()
    .day(1, fields)
    .write("inputs/2015/01.txt", "6")
    .write("empty.html", "");
  const { code, stdout } = await project.aoc("2015/1 --html empty.html");
  expect(code).toBe(1);
  expect(project.read("empty.html")).toBe("");
  expect(stdout).toMatch(/on inputs.2015.01\.txt\n +first calls: longlong.*\n +crash /);
  expect(stdout).toMatch(/\n +crash +failed: .*\n +small +past its limit of size=2\n/);
  expect(stdout.split("\n").filter((line) => line.length > 80)).toEqual([]);
});

test("a strategy that rejects the input fails alone; an input that all reject is bad", async () => {
  const above = 'import { integer } from "@aoc-workbench/core";';
  const project = new TestProject().day(1, 'part1: { picky: () => integer("x"), sum }', { above });
  const { code, json } = await project.aoc("2015/1 --json");
  expect(code).toBe(1);
  expect(json.results).toMatchObject([{ status: "failed" }, { status: "measured" }]);
  expect(await project.aoc("2015/1 --text x --json")).toMatchObject({
    code: 2,
    json: { results: [], errors: [{ code: "BAD_INPUT" }] },
  });
});

test("a disputed picture is named by its letters; no colour code reaches the page", async () => {
  const fields = `
    part1: {
      drawn: () => ${PICTURE},
      other: () => "HO",
      red: () => {
        throw new Error("\\x1b[31mred");
      },
    }`;
  const project = new TestProject().day(1, fields);
  const { stderr } = await project.aoc("2015/1 --html page.html");
  expect(stderr).toContain("drawn gives a picture of HI");
  expect(project.read("page.html")).not.toContain("[31m");
});

test("a picture agrees with its letters, and the page repeats the warnings", async () => {
  const project = new TestProject()
    .day(1, `part1: () => ${PICTURE}, examples: [{ input: "1", part1: "HI" }]`)
    .write("old.json", '{ "version": 1, "machine": { "cpu": "Old" }, "results": [] }');
  const { code, stderr } = await project.aoc("2015/1 --compare old.json --html page.html");
  expect(code).toBe(0);
  expect(stderr).toContain("Warning: The machine differs");
  expect(project.read("page.html")).toContain("Warning: The machine differs");
});

test.each([
  ["2015/1 --json", "false,false"],
  ["2015/1 --json --example", "true,true"],
])("parse and the solver know an example from an input: %s", async (line, answer) => {
  const fields = `
    parse: (_, { isExample }) => isExample,
    part1: (parsed, { isExample }) => [parsed, isExample].join()`;
  const project = new TestProject().day(1, fields).write("inputs/2015/01.txt", "1");
  const { answers } = await project.aoc(line);
  expect(answers).toEqual([answer]);
});

test.each([
  ["no part is solved", "part1: todo"],
  ["past its limit", `${SIZE}, part1: { small: { solve: sum, max: { size: 2 } } }`],
])("a run fails if it could measure nothing: %s", async (cause, fields) => {
  const { code, stderr } = await new TestProject().day(1, fields).aoc("2015/1");
  expect(code).toBe(1);
  expect(stderr).toContain(cause);
});

test("a slow day ends after a quick one, but the summary and the rows keep the order", async () => {
  const project = new TestProject()
    .day(1, "part1: sum, part2: () => new Promise((resolve) => setTimeout(resolve, 1050, 1))")
    .day(2, "part1: sum, part2: todo");
  const { stdout } = await project.aoc("2015 --save all.json");
  const headings = stdout.match(/^2015\/\d(?: part \d)?/gm);
  expect(headings).toEqual(["2015/2", "2015/1", "2015/1 part 2", "2015/2 part 1"]);
  expect(JSON.parse(project.read("all.json")).results).toMatchObject([
    { puzzle: "2015/1", part: 1 },
    { puzzle: "2015/1", part: 2 },
    { puzzle: "2015/2", part: 1 },
  ]);
});

test("with no puzzle named, flags pick the days that they apply to", async () => {
  const project = new TestProject().day(1, `${SIZE}, part1: sum`);
  const { json } = await project.aoc("--param size=2 --json");
  expect(json).toMatchObject({ results: [{ puzzle: "2015/1" }], errors: [] });
  const { code } = await project.aoc("--param colour=2");
  expect(code).toBe(2);
});

test.each([
  ["--compare cut.json", "damaged"],
  ["--compare odd.json", "damaged"],
  ["--compare newer.json", "Upgrade"],
  ["--compare absent.json", "doesn't exist"],
  ["--save packages", "Name a file"],
  ["--save package.json", "no saved benchmark, so it won't be replaced"],
  ["--save newer.json", "won't be replaced"],
  ["--html packages/1/index.ts", "no benchmark page"],
  ["--html both --save both", "the same file"],
  ["--sweep", "no size to sweep"],
  ["--strategy best", "Choose from: default"],
])("%s is refused before any measuring", async (flags, message) => {
  const project = new TestProject()
    .day(1, 'part1: () => console.log("measured") ?? 1')
    .write("cut.json", '{ "version": 1,')
    .write("odd.json", '{ "version": 1, "machine": { "cpu": "" }, "results": [null] }')
    .write("newer.json", '{ "version": 2 }');
  const { code, stdout, stderr } = await project.aoc(`2015/1 ${flags}`);
  expect(code).toBe(2);
  expect(stdout).toBe("");
  expect(stderr).toMatch(new RegExp(`^Error: .*${message}.*\n$`));
});

test("Ctrl-C leaves nothing running", async () => {
  const fields = `
    part1: () => {
      console.log(process.pid);
      for (;;);
    }`;
  const running = new TestProject().day(1, fields).start("2015/1");
  await expect.poll(() => running.stderr).toMatch(/^\d+\n/);
  running.child.kill("SIGINT");
  const { code } = await running.ended;
  expect(code).toBe(130);
  expect(isAlive(Number(running.stderr))).toBe(false);
});
