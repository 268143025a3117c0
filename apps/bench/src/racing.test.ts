import { expect, test } from "vitest";
import { TestProject } from "../test/project.ts";
import { holdsAnswer } from "./measure/script.ts";

const COUNT = "const count = (to) => { let n = 0; while (n < to) n++; return n; };";
const PLAIN = `${COUNT} export const part1 = (text) => count(Number(text));`;
const READ = 'require("fs").readFileSync("input.txt", "utf8")';

const withFiles = (files) =>
  Object.entries(files).reduce(
    (project, [name, text]) => project.write(name, text),
    new TestProject(),
  );

test("a file that doesn't load, and a script that throws or exits badly, each get a row", async () => {
  const project = withFiles({
    "syntax.mjs": "export const part1 = (",
    "a.mjs": PLAIN,
    "top.mjs": 'throw new Error("top"); export const part1 = () => 7;',
    "late.js": 'console.log(7); throw new Error("late");',
    "exit.js": "console.log(7); process.exit(3);",
    "picky.mjs":
      'export { integers as parse } from "@aoc-workbench/core"; export const part1 = () => 7;',
  });
  const { code, json } = await project.aoc(
    "syntax.mjs a.mjs top.mjs late.js exit.js picky.mjs --text 7.0 --json",
  );
  expect(code).toBe(1);
  expect(json.errors).toHaveLength(5);
  expect(json.results).toMatchObject([
    { strategy: "syntax.mjs", status: "failed" },
    { strategy: "a.mjs", status: "measured", rank: 1, answer: "7" },
    { strategy: "top.mjs", status: "failed", reason: expect.stringContaining("top") },
    { strategy: "late.js", status: "failed", reason: expect.stringContaining("late") },
    { strategy: "exit.js", status: "failed", reason: expect.stringContaining("exit code 3") },
    { strategy: "picky.mjs", status: "failed" },
  ]);
});

test.each([
  ["2015/1 bad.js", ["1 measured", "1 failed", "2 measured", "2 failed"]],
  ["bad.js --sweep", ["1 failed"]],
  ["bad.js worse.js", ["1 failed", "1 failed"]],
  ["bad.js script.js --text 1", ["2 failed", "2 measured"]],
])("a failed file decides no part: %s", async (line, rows) => {
  const files = { "bad.js": "(", "worse.js": "throw 1", "script.js": "console.log(1)" };
  const { code, json } = await withFiles(files)
    .day(1, "part1: sum, part2: sum")
    .aoc(`${line} --json`);
  expect(code).toBe(1);
  expect(json.results.map(({ part, status }) => `${part} ${status}`)).toEqual(rows);
});

test.each([
  ["2015/1 a.mjs --param size=2", "a.mjs"],
  ["2015/1 a.mjs --sweep", "a.mjs"],
  ["2015/1 script.js --param size=2", "script.js"],
  ["2015/1 script.js --sweep", "script.js"],
  ["a.mjs --param size=2", "a.mjs"],
  ["a.mjs --sweep", "a.mjs"],
  ["2015/1 script.js --warm", "script.js"],
])("%s is refused before measuring, and names the file", async (line, name) => {
  const size = "params: { size: { min: 1, max: 9, default: 3, sweep: true } }";
  const project = withFiles({ "a.mjs": PLAIN, "script.js": "console.log(1)" }).day(
    1,
    `${size}, part1: sum`,
  );
  const stderr = expect.stringMatching(`^Error: ${name} .*\n$`);
  expect(await project.aoc(line)).toMatchObject({ code: 2, stdout: "", stderr });
});

test.each(["", " --warm"])(
  "a file is compared with itself whoever its rivals were, with %j",
  async (flag) => {
    const project = withFiles({ "a.mjs": PLAIN, "input.txt": "5" }).day(
      1,
      "params: { size: 3 }, part1: sum",
    );
    await project.aoc(`2015/1 a.mjs --save old.json${flag}`);
    const { comparison } = (await project.aoc(`a.mjs --compare old.json --json${flag}`)).json;
    expect(comparison).toMatchObject({ changes: [{ ratio: expect.any(Number) }], warnings: [] });
  },
);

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

test("a script is profiled as a whole", async () => {
  const project = withFiles({ "a.js": `${COUNT}\nconsole.log(count(5e7));` });
  const { functions } = (await project.aoc("a.js --profile --json")).json.results[0].profile;
  expect(functions).toContainEqual(expect.objectContaining({ name: "count", place: "a.js:1" }));
});

test("a file that only exports other names is refused, and they are named", async () => {
  const project = withFiles({ "a.ts": "export const partOne = () => 1;", "input.txt": "1" });
  expect(await project.aoc("a.ts")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("exports partOne"),
  });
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
