import { expect, test } from "vitest";
import { TestProject } from "../../test/project.ts";
import { online, page } from "../../test/stand-in.ts";

const FILE = 'input: new URL("example.txt", import.meta.url)';
const FOUND = JSON.stringify({
  version: 1,
  examples: [
    { part: 1, input: "3 4\n", answer: "7" },
    { part: 2, input: "5 6\n", answer: "11" },
  ],
});
const withDay = (project, examples) =>
  project
    .day(
      1,
      `params: { more: 0 }, part1: (rows, { params }) => sum(rows) + params.more, part2: sum, examples: [${examples}]`,
    )
    .write("packages/1/example.txt", "\n");

test.each([
  ["", ["7", "11"], 0],
  [`{ ${FILE} }`, ["7", "11"], 0],
  [`{ ${FILE}, params: { more: 1 }, part1: 8 }`, ["8", "11"], 0],
  [`{ ${FILE}, part1: 9 }`, ["7", "11"], 1],
  ['{ input: "", part1: 7 }', ["7", "11"], 0],
  ['{ input: "1 1" }', ["2", "2"], 0],
])("run --example, on the examples [%s], gives %j", async (examples, answers, code) => {
  const project = withDay(new TestProject(), examples).write("inputs/2015/01.examples.json", FOUND);
  expect(await project.aoc("run 2015/1 --example --json")).toMatchObject({ answers, code });
});

test("the cached page gives the text where no example is stored, and without it the empty file is named", async () => {
  const project = withDay(new TestProject(), `{ ${FILE}, part1: 7 }`);
  expect((await project.aoc("run 2015/1")).stderr).toMatch(
    /example 1 is empty. Paste it into .*example\.txt/,
  );
  project.write(
    "inputs/2015/01.html",
    page(
      "<h2>--- Day 1: Socks ---</h2><p>For example:</p><pre><code>3 4\n</code></pre><p>They make <code><em>7</em></code>.</p>",
    ),
  );
  expect(await project.aoc("run 2015/1 --json")).toMatchObject({ answers: ["7", "7"], code: 0 });
});

test("submit tries the found text against the day's own answer", async () => {
  const { project, requests, aoc } = await online(page("That's the right answer"));
  withDay(project, `{ ${FILE}, part1: 9 }`)
    .write("inputs/2015/01.examples.json", FOUND)
    .write("inputs/2015/01.txt", "20 22");
  expect((await aoc("submit 2015/1")).stdout).toContain("expected 9, received 7");
  withDay(project, `{ ${FILE}, part1: 7 }`);
  expect([(await aoc("submit 2015/1")).code, requests.length]).toEqual([0, 1]);
});

test("parse, the solvers and the trace know an example from an input", async () => {
  const project = new TestProject()
    .day(
      1,
      "parse: (_, { isExample }) => isExample, part1: (parsed, { isExample }) => [parsed, isExample].join(), trace: (parsed, { isExample }) => [{ both: [parsed, isExample].join() }]",
    )
    .write("inputs/2015/01.txt", "1");
  for (const [flag, both] of [
    ["", "false,false"],
    [" --example", "true,true"],
  ]) {
    expect((await project.aoc(`run 2015/1 --json${flag}`)).answers).toEqual([both]);
    expect((await project.aoc(`trace 2015/1 --json${flag}`)).json.rows).toEqual([{ both }]);
  }
  expect((await project.aoc("check 2015/1 --json")).json.results.map(({ received }) => received)).toEqual([
    "true,true",
    "false,false",
  ]);
});
