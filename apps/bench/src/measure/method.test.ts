import { expect, test } from "vitest";
import { TestProject } from "../../test/project.ts";

/** Holds up the thread for at least this long. */
const PAUSE =
  "const pause = (ms) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);";
const asFile = (fields) =>
  `import { definePuzzle } from "@aoc-workbench/core"; export default definePuzzle({ ${fields} });`;

test.each([
  ["2015/1", "cold", false],
  ["2015/1 --warm", "warm", false],
  ["2015/2", "warm", false],
  ["plain.mjs", "whole-run", true],
  ["plain.mjs --warm", "warm", true],
  ["2015/2 plain.mjs", "whole-run", true],
  ["2015/1 plain.mjs --warm", "warm", true],
  ["pure.mjs", "warm", false],
  ["2015/1 pure.mjs", "whole-run", true],
  ["2015/2 pure.mjs", "warm", true],
])("%s is ranked by %s", async (line, rankedBy, countsParse) => {
  const project = new TestProject()
    .day(1, "part1: sum")
    .day(2, "pure: true, part1: sum")
    .write("plain.mjs", "export const part1 = Number;")
    .write("pure.mjs", asFile("pure: true, part1: (text) => Number(text)"));
  const { code, json } = await project.aoc(`${line} --text 6 --json`);
  expect(code).toBe(0);
  for (const row of json.results) expect(row).toMatchObject({ rankedBy, countsParse });
});

test("by default a solver is called once in a process, so a memo gains nothing", async () => {
  const project = new TestProject().day(1, "part1: { a: () => ++calls, b: () => ++calls }", {
    above: "let calls = 0;",
  });
  const { code, json } = await project.aoc("2015/1 --profile --json");
  expect(code).toBe(0);
  for (const row of json.results) {
    expect(row).toMatchObject({ answer: "1", rankedMs: row.coldMs, samples: row.rounds.length });
  }
});

test("a whole run has the top level and the parsing, of a day as of a file", async () => {
  const project = new TestProject()
    .day(1, "parse: () => pause(10), part1: () => 1", { above: `${PAUSE} pause(10);` })
    .write(
      "a.cjs",
      `${PAUSE} pause(10); exports.parse = () => pause(10); exports.part1 = () => 1;`,
    );
  const { results } = (await project.aoc("2015/1 a.cjs --json")).json;
  expect(results).toHaveLength(2);
  for (const { rounds } of results)
    for (const { ms, rankedMs } of rounds) expect(rankedMs - ms).toBeGreaterThan(19);
});

test("a whole run's profile and memory have the top level too", async () => {
  const source = `function fill() { return Array.from({ length: 2e6 }, (_, at) => at); }
    const all = fill();
    export const part1 = () => all.length;`;
  const { json } = await new TestProject()
    .write("a.mjs", source)
    .aoc("a.mjs --text 1 --profile --json");
  const [{ profile, allocatedBytes }] = json.results;
  expect(profile.functions).toContainEqual(expect.objectContaining({ place: "a.mjs:1" }));
  expect(allocatedBytes).toBeGreaterThan(8e6);
});

test.each([
  ["answers otherwise", "() => ++calls", "Its answer changes"],
  ["throws", "() => (calls++ ? null.x : 1)", "TypeError"],
])("a strategy that %s on a warm call fails, and is told why", async (_, solver, cause) => {
  const project = new TestProject().day(1, `part1: { keeps: ${solver}, clean: () => 1 }`, {
    above: "let calls = 0;",
  });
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
])("in %s a call of over a second is timed cold, and its rival %s", async (line, rival) => {
  const size = "params: { size: { min: 1, max: 1, default: 1, sweep: true } }";
  const slow = "() => new Promise((resolve) => setTimeout(resolve, 1050, 1))";
  const project = new TestProject().day(
    1,
    `${size}, pure: true, part1: { slow: ${slow}, quick: () => 1 }`,
  );
  const { results } = (await project.aoc(`${line} --json`)).json;
  expect(results).toMatchObject([{ rankedBy: "cold" }, { rankedBy: rival }]);
});
