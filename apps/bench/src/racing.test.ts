/** Races with the user's own files and scripts in them. */

import { expect, test } from "vitest";
import { TestProject } from "../test/project.ts";
import { holdsAnswer } from "./measure/script.ts";

/** A file whose answer is the number in its input. */
const PLAIN_FILE = "export const part1 = (text) => Number(text);";

const projectWith = (files) => new TestProject().writeAll(files);

test("files race each other, or a day's own strategies, on one input", async () => {
  const project = projectWith({
    "a/mine.ts": 'export const part1 = (text: string) => (text.endsWith("\\n") ? 7 : 0);',
    "a/input.txt": "3 4\n",
    "b.js": "exports.part1 = () => 8;",
  }).day(1, "part1: sum, part2: sum");

  const files = await project.aoc("b.js a/mine.ts --json");
  expect(files.json.results).toMatchObject([
    { puzzle: "b.js", strategy: "b.js", answer: "8", status: "disputed" },
    { puzzle: "a/mine.ts", strategy: "a/mine.ts", answer: "7", status: "disputed" },
  ]);
  const withDay = await project.aoc("2015/1 a/mine.ts --example --json");
  expect(withDay.json.results).toMatchObject([
    { puzzle: "2015/1", strategy: "default", answer: "6", status: "disputed" },
    { puzzle: "2015/1", strategy: "a/mine.ts", answer: "7", status: "disputed" },
  ]);
});

test("a file takes --trim and --cwd", async () => {
  const project = projectWith({
    "days/5.cjs": `
      const { readFileSync } = require("fs");
      exports.part1 = (text) => JSON.stringify(text) + readFileSync("mark");`,
    "days/input.txt": " a \n\n",
    mark: "!",
  });
  const { answers } = await project.aoc("days/5.cjs --trim --cwd . --json");
  expect(answers).toEqual(['" a "!']);
});

test("a file that doesn't load gets a row, as does a script that fails", async () => {
  const files = {
    "syntax.mjs": "export const part1 = (",
    "a.mjs": PLAIN_FILE,
    "top.mjs": 'throw new Error("top"); export const part1 = () => 7;',
    "late.js": 'console.log(7); throw new Error("late");',
    "exit.js": "console.log(7); process.exit(3);",
    "picky.mjs": `
      export { integers as parse } from "@aoc-workbench/core";
      export const part1 = () => 7;`,
  };
  const names = Object.keys(files).join(" ");
  const { code, json } = await projectWith(files).aoc(`${names} --text 7.0 --json`);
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
  const project = projectWith(files).day(1, "part1: sum, part2: sum");
  const { code, json } = await project.aoc(`${line} --json`);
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
  const project = projectWith({ "a.mjs": PLAIN_FILE, "script.js": "console.log(1)" });
  project.day(1, "params: { size: { min: 1, max: 9, default: 3, sweep: true } }, part1: sum");
  const { code, stdout, stderr } = await project.aoc(line);
  expect(code).toBe(2);
  expect(stdout).toBe("");
  expect(stderr).toMatch(new RegExp(`^Error: ${name} .*\n$`));
});

test.each(["", " --warm"])("a file is compared with itself, whatever it raced%s", async (flag) => {
  const project = projectWith({ "a.mjs": PLAIN_FILE, "input.txt": "5" });
  project.day(1, "params: { size: 3 }, part1: sum");
  await project.aoc(`2015/1 a.mjs --save old.json${flag}`);
  const { json } = await project.aoc(`a.mjs --compare old.json --json${flag}`);
  expect(json.comparison).toMatchObject({ changes: [{ ratio: expect.any(Number) }], warnings: [] });
});

test("a script races silently in the last part, and the day gets the script's input", async () => {
  const project = projectWith({
    "inputs/2015/01.txt": "1",
    "old/input.txt": "42\n",
    "old/a.js": `
      if (require.main === module) {
        const text = require("fs").readFileSync("input.txt", "utf8");
        console.log("noise", process.argv[2], BigInt(text));
      }`,
  }).day(1, "part1: () => 0, part2: sum");
  const { code, json, stderr } = await project.aoc("2015/1 old/a.js --json --args more");
  expect(code).toBe(0);
  expect(stderr).not.toContain("noise");
  const row = { part: 2, answer: "42", rankedBy: "whole-run", rank: expect.any(Number) };
  expect(json.results).toMatchObject([row, { ...row, strategy: "old/a.js", isScript: true }]);
});

test("a script that doesn't print the answer leaves all unranked", async () => {
  const project = projectWith({ "a.mjs": PLAIN_FILE, "b.js": "console.log(17); process.exit();" });
  const { code, json, stderr } = await project.aoc("a.mjs b.js --text 7 --json");
  expect(code).toBe(1);
  const row = { status: "disputed", rank: null };
  expect(json.results).toMatchObject([row, row]);
  expect(stderr).toMatch(/b\.js: It doesn't print 7.*"17" last.*--input/);
});

test("scripts alone are ranked unchecked, and get no ratio from --compare", async () => {
  const project = projectWith({ "a.js": "console.log(1);", "b.js": "console.log(2);" });
  const { code, stderr } = await project.aoc("a.js b.js --save old.json");
  expect(code).toBe(0);
  expect(stderr).toContain("No answer was checked");
  const { json } = await project.aoc("a.js --compare old.json --json");
  expect(json.comparison.changes).toMatchObject([{ ratio: null, reason: "answer unchecked" }]);
  const withInput = await project.aoc("a.js --text 1");
  expect(withInput.code).toBe(2);
});

test("a file that only exports other names is refused, and they are named", async () => {
  const project = projectWith({ "a.ts": "export const partOne = () => 1;", "input.txt": "1" });
  const { code, stderr } = await project.aoc("a.ts");
  expect(code).toBe(2);
  expect(stderr).toContain("exports partOne");
});

test.each([
  {
    answer: "5",
    holding: ["5", "Part 2: 5.", "[ 4, 5n ]", "\x1b[33m5\x1b[39m", "answer--5", "part2-5"],
    lacking: ["15", "51", "is -5", "5.2", "2.5", "5ms", "Day 5: 9"],
  },
  { answer: "a,b+", holding: ["= a,b+"], lacking: ["a,bb"] },
])("output holds the answer $answer only as a whole word", ({ answer, holding, lacking }) => {
  for (const output of holding) expect(holdsAnswer(output, answer), output).toBe(true);
  for (const output of lacking) expect(holdsAnswer(output, answer), output).toBe(false);
});
