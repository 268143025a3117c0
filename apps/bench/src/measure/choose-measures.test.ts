import { expect, test } from "vitest";
import { TestProject } from "../../test/project.ts";

/** Holds up the thread for at least this long. */
const PAUSE =
  "const pause = (ms) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);";
const PURE_FILE = `
  import { definePuzzle } from "@aoc-workbench/core";
  export default definePuzzle({ pure: true, part1: (text) => Number(text) });`;

test.each([
  { line: "2015/1", rankedBy: "cold", countsParse: false },
  { line: "2015/1 --warm", rankedBy: "warm", countsParse: false },
  { line: "2015/2", rankedBy: "warm", countsParse: false },
  { line: "plain.mjs", rankedBy: "whole-run", countsParse: true },
  { line: "plain.mjs --warm", rankedBy: "warm", countsParse: true },
  { line: "2015/2 plain.mjs", rankedBy: "whole-run", countsParse: true },
  { line: "2015/1 plain.mjs --warm", rankedBy: "warm", countsParse: true },
  { line: "pure.mjs", rankedBy: "warm", countsParse: false },
  { line: "2015/1 pure.mjs", rankedBy: "whole-run", countsParse: true },
  { line: "2015/2 pure.mjs", rankedBy: "warm", countsParse: true },
])("$line is ranked by $rankedBy", async ({ line, ...measure }) => {
  const project = new TestProject()
    .day(1, "part1: sum")
    .day(2, "pure: true, part1: sum")
    .write("plain.mjs", "export const part1 = Number;")
    .write("pure.mjs", PURE_FILE);
  const { code, json } = await project.aoc(`${line} --text 6 --json`);
  expect(code).toBe(0);
  for (const row of json.results) expect(row).toMatchObject(measure);
});

test("by default a solver is called once in a process, so a memo gains nothing", async () => {
  const fields = "part1: { a: () => ++calls, b: () => ++calls }";
  const project = new TestProject().day(1, fields, { above: "let calls = 0;" });
  const { code, json } = await project.aoc("2015/1 --profile --json");
  expect(code).toBe(0);
  for (const row of json.results) {
    expect(row).toMatchObject({ answer: "1", rankedMs: row.coldMs, samples: row.rounds.length });
  }
});

test("a whole run has the top-level code and the parsing, of a day as of a file", async () => {
  const above = `
    ${PAUSE}
    pause(10);`;
  const file = `
    ${above}
    exports.parse = () => pause(10);
    exports.part1 = () => 1;`;
  const project = new TestProject()
    .day(1, "parse: () => pause(10), part1: () => 1", { above })
    .write("a.cjs", file);
  const { json } = await project.aoc("2015/1 a.cjs --json");
  expect(json.results).toHaveLength(2);
  const rounds = json.results.flatMap((row) => row.rounds);
  for (const { ms, rankedMs } of rounds) expect(rankedMs - ms).toBeGreaterThan(19);
});

test("a whole run's CPU profile and memory have the top-level code too", async () => {
  const source = `
    const fill = () => Array.from({ length: 2e6 }, (_, at) => at);
    const all = fill();
    export const part1 = () => all.length;`;
  const project = new TestProject().write("a.mjs", source);
  const { json } = await project.aoc("a.mjs --text 1 --profile --json");
  const [{ profile, allocatedBytes }] = json.results;
  expect(profile.functions).toContainEqual(expect.objectContaining({ place: "a.mjs:2" }));
  expect(allocatedBytes).toBeGreaterThan(8e6);
});

test.each([
  ["answers otherwise", "() => ++calls", "Its answer changes"],
  ["throws", "() => (calls++ ? null.x : 1)", "TypeError"],
])("a strategy that %s on a warm call fails, and is told why", async (_, solver, cause) => {
  const fields = `part1: { keeps: ${solver}, clean: () => 1 }`;
  const project = new TestProject().day(1, fields, { above: "let calls = 0;" });
  const { code, json, stderr } = await project.aoc("2015/1 --warm --json");
  expect(code).toBe(1);
  expect(json.results).toMatchObject([
    { status: "failed" },
    { status: "measured", rankedBy: "warm" },
  ]);
  expect(stderr).toMatch(new RegExp(`${cause}.*leave out --warm`, "s"));
});

test.each([
  ["2015/1", "cold"],
  ["2015/1 --sweep", "warm"],
])("in %s a long call is not timed warm, and a quick one is %s", async (line, quickRankedBy) => {
  const fields = `
    params: { size: { min: 1, max: 1, default: 1, sweep: true } },
    pure: true,
    part1: {
      slow: () => new Promise((resolve) => setTimeout(resolve, 1050, 1)),
      quick: () => 1,
    }`;
  const { json } = await new TestProject().day(1, fields).aoc(`${line} --json`);
  expect(json.results).toMatchObject([{ rankedBy: "cold" }, { rankedBy: quickRankedBy }]);
});
