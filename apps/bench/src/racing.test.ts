import { expect, test } from "vitest";
import { TestProject } from "../test/project.ts";
import { chooseMeasure } from "./measure/schedule.ts";
import { holdsAnswer } from "./measure/script.ts";

const COUNT = "const count = (to) => { let n = 0; while (n < to) n++; return n; };";
const PLAIN = `${COUNT} export const part1 = (text) => count(Number(text));`;
const READ = 'require("fs").readFileSync("input.txt", "utf8")';

const withFiles = (files) =>
  Object.entries(files).reduce((project, [name, text]) => project.write(name, text), new TestProject());

test.each([
  [
    "warm-with-parse",
    "export const parse = (text) => count(Number(text)); export const part1 = (done) => done;",
  ],
  [
    "cold-with-parse",
    "let known; export const parse = () => (known ??= count(5000)); export const part1 = (done) => done;",
  ],
  ["whole-run", "const done = count(5000); export const part1 = () => done;"],
  [
    "whole-run",
    'import fs from "fs"; const to = +fs.readFileSync("data"); export const part1 = () => count(to);',
  ],
  [
    "whole-run",
    "const done = await new Promise((resolve) => setTimeout(resolve, 200, 5000)); export const part1 = () => done;",
  ],
])("wherever a file puts its work, it counts: %s", async (measure, source) => {
  const project = withFiles({ "a.mjs": PLAIN, "b.mjs": COUNT + source, data: "5000" });
  const { results } = (await project.aoc("a.mjs b.mjs --text 5000 --json")).json;
  // A busy machine can make any top level seem to work, which is the fair side to err on.
  const expected = results.some(({ topLevelMs }) => topLevelMs > 3)
    ? expect.toBeOneOf([measure, "whole-run"])
    : measure;
  expect(results).toMatchObject([{ rankedBy: expected }, { rankedBy: expected, answer: "5000" }]);
  expect(results[1].ratio / results[0].ratio).toBeCloseTo(results[1].rankedMs / results[0].rankedMs);
});

test("a day's own strategies are ranked without their parse and top level", async () => {
  const project = new TestProject().day(1, "part1: { a: () => done, b: () => done }", {
    above: `${COUNT} const done = count(5000);`,
  });
  const { results } = (await project.aoc("2015/1 --json")).json;
  expect(results.map(({ rankedBy, rankedMs, medianMs }) => [rankedBy, rankedMs / medianMs])).toEqual([
    ["warm", 1],
    ["warm", 1],
  ]);
});

test("a script races in the last part, silently, and its rivals get the input beside it", async () => {
  const project = new TestProject()
    .day(1, "part1: () => 0, part2: sum")
    .write("inputs/2015/01.txt", "1")
    .write("old/input.txt", "42\n")
    .write(
      "old/a.js",
      `if (require.main === module) console.log("noise", process.argv[2], BigInt(${READ}));`,
    );
  const { code, json, stderr } = await project.aoc("2015/1 old/a.js --json --args more");
  expect([code, stderr.includes("noise")]).toEqual([0, false]);
  const row = { part: 2, answer: "42", rankedBy: "whole-run", rank: expect.any(Number) };
  expect(json.results).toMatchObject([row, { ...row, strategy: "old/a.js", isScript: true }]);
});

test("a script that doesn't print the answer leaves all unranked", async () => {
  const project = withFiles({ "a.mjs": PLAIN, "b.js": "console.log(17); process.exit();" });
  const { code, json, stderr } = await project.aoc("a.mjs b.js --text 7 --json");
  expect([code, json.results.map(({ status, rank }) => `${status} ${rank}`)]).toEqual([
    1,
    ["disputed null", "disputed null"],
  ]);
  expect(stderr).toMatch(/b\.js: It doesn't print 7.*"17" last.*--input/);
});

test("scripts alone are ranked unchecked, and get no ratio from --compare", async () => {
  const project = withFiles({ "a.js": "console.log(1);", "b.js": "console.log(2);" });
  const { code, stderr } = await project.aoc("a.js b.js --save old.json");
  expect([code, stderr]).toEqual([0, expect.stringContaining("No answer was checked")]);
  const { comparison } = (await project.aoc("a.js --compare old.json --json")).json;
  expect(comparison.changes).toMatchObject([{ ratio: null, reason: "answer unchecked" }]);
  expect((await project.aoc("a.js --text 1")).code).toBe(2);
});

test("a call that does nothing, beside one that works, is ranked on whole runs", () => {
  const sampler = (ms) => ({ plan: { countsTopLevel: true, job: {} }, timesOf: () => [ms] });
  const measureOf = (...times) => chooseMeasure(times.map(sampler), {});
  expect([measureOf(1e-5, 0.2), measureOf(1e-5, 2e-5), measureOf(0.002, 20)]).toEqual([
    "whole-run",
    "warm",
    "warm",
  ]);
});

test("a script is profiled as a whole", async () => {
  const project = withFiles({ "a.js": `${COUNT}\nconsole.log(count(5e7));` });
  const { functions } = (await project.aoc("a.js --profile --json")).json.results[0].profile;
  expect(functions).toContainEqual(expect.objectContaining({ name: "count", place: "a.js:1" }));
});

test.each([
  ["a.ts", "export const blinkStone = () => 0, partTwo = () => 2, partOne = () => 1;", ["1", "2"]],
  ["a.ts", "export default () => 1;", ["1"]],
  ["a.js", "module.exports = { parseInput() {}, solve: () => 1 };", ["1"]],
])("a file that only exports other names is told a line that works: %s %s", async (name, source, answers) => {
  const project = withFiles({ [name]: source, "input.txt": "1" });
  const { code, stderr } = await project.aoc(name);
  expect(code).toBe(2);
  project.write(name, `${source}\n${stderr.trim().split("\n").at(-1)}`);
  expect((await project.aoc(`${name} --json`)).answers).toEqual(answers);
});

test.each([
  [
    "5",
    ["5", "Part 2: 5.", "[ 4, 5n ]", "\x1b[33m5\x1b[39m", "answer--5", "part2-5"],
    ["15", "51", "is -5", "5.2", "2.5", "5ms", "Day 5: 9"],
  ],
  ["a,b+", ["= a,b+"], ["a,bb"]],
])("printing holds the answer %s as a whole word", (answer, holding, lacking) => {
  expect([...holding, ...lacking].filter((text) => holdsAnswer(text, answer))).toEqual(holding);
});
