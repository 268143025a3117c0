/** Every command takes the same list of examples: the day's own, and then the page examples. */

import { expect, test } from "vitest";
import { TestProject } from "../../test/project.ts";
import { online, page } from "../../test/stand-in.ts";

const INPUT = "inputs/2015/01.txt";
const EXAMPLES = "inputs/2015/01.examples.json";
const ANSWERS = "inputs/2015/01.answers.json";
/** The field of an example whose text is in the day's `example.txt`. */
const FROM_FILE = 'input: new URL("example.txt", import.meta.url)';
const SOCKS = `<h2>--- Day 1: Socks ---</h2>
  <p>For example:</p>
  <pre><code>3 4\n</code></pre>
  <p>They make <code><em>7</em></code>.</p>`;

const pageExample = (part, input, answer) => ({ part, input: `${input}\n`, answer });
const ONE_FOR_EACH_PART = [pageExample(1, "3 4", "7"), pageExample(2, "5 6", "11")];

function storePageExamples(project, examples) {
  project.write(EXAMPLES, JSON.stringify({ version: 1, examples }));
}

/** Writes a day whose parts add up their input, and whose `example.txt` is empty. */
function writeDay(project, ownExamples) {
  const fields = `
    params: { more: 0 },
    part1: (rows, { params }) => sum(rows) + params.more,
    part2: sum,
    examples: [${ownExamples}]`;
  project.day(1, fields).write("packages/1/example.txt", "\n");
}

function projectWith({ own = "", fromPage }) {
  const project = new TestProject();
  writeDay(project, own);
  if (fromPage) storePageExamples(project, fromPage);
  return project;
}

test.each([
  ["", ["7", "11"], 0],
  [`{ ${FROM_FILE} }`, ["7", "11"], 0],
  [`{ ${FROM_FILE}, params: { more: 1 }, part1: 8 }`, ["8", "11"], 0],
  [`{ ${FROM_FILE}, part1: 9 }`, ["7", "11"], 1],
  ['{ input: "1 1" }', ["2", "2"], 0],
])("run --example, on the day's own examples [%s], gives %j", async (own, answers, code) => {
  const project = projectWith({ own, fromPage: ONE_FOR_EACH_PART });
  expect(await project.aoc("run 2015/1 --example --json")).toMatchObject({ answers, code });
});

test("an empty example file is named, until a cached page gives it a text", async () => {
  const project = projectWith({ own: `{ ${FROM_FILE}, part1: 7 }` });
  const { stderr } = await project.aoc("run 2015/1");
  expect(stderr).toMatch(/example 1 is empty. Paste it into .*example\.txt/);
  project.write("inputs/2015/01.html", page(SOCKS));
  expect(await project.aoc("run 2015/1 --json")).toMatchObject({ answers: ["7", "7"], code: 0 });
});

test.each([
  {
    rule: "the day's own examples come first",
    own: '{ input: "1", part1: 1 }',
    fromPage: [pageExample(1, "3 4", "7"), pageExample(1, "5", "5")],
    runs: ["part 1: 1", "part 1: 7", "part 1: 5"],
  },
  {
    rule: "the day's own answer prevails",
    own: '{ input: "3 4\\r\\n", part1: 7 }',
    fromPage: [pageExample(1, "3 4", "9")],
    runs: ["part 1: 7"],
  },
  {
    rule: "a page example takes the parameters of the day's own with the same text",
    own: '{ input: "3 4", params: { more: 1 }, part2: 7 }',
    fromPage: [pageExample(1, "3 4", "8")],
    runs: ["part 1: 8", "part 2: 7"],
  },
  {
    rule: "an empty file takes the first text",
    own: `{ ${FROM_FILE}, params: { more: 1 } }`,
    fromPage: [pageExample(1, "3 4", "8"), pageExample(1, "5", "5")],
    runs: ["part 1: 8", "part 1: 5"],
  },
  {
    rule: "part 2 borrows part 1's text",
    own: `{ ${FROM_FILE}, part2: 7 }`,
    fromPage: [pageExample(1, "3 4", "7")],
    runs: ["part 1: 7", "part 2: 7"],
  },
  {
    rule: "an answer of null means no example",
    own: `{ ${FROM_FILE} }`,
    fromPage: [pageExample(1, "3 4", "7"), pageExample(2, "5", null)],
    runs: ["part 1: 7"],
  },
  {
    rule: "page examples with equal texts are one",
    fromPage: [pageExample(2, "5"), pageExample(2, "5", "5")],
    runs: ["part 2: 5"],
  },
  {
    rule: "a blank text is no example",
    own: `{ ${FROM_FILE} }`,
    fromPage: [pageExample(1, "", "7")],
    runs: [],
  },
  {
    rule: "an empty file leaves a text to the example that has it",
    own: `{ ${FROM_FILE} }, { input: "3 4", params: { more: 1 } }`,
    fromPage: [pageExample(1, "3 4", "8")],
    runs: ["part 1: 8", "part 2: 7"],
  },
  {
    rule: "two empty files don't take one text",
    own: `{ ${FROM_FILE} }, { ${FROM_FILE} }`,
    fromPage: [pageExample(1, "3 4", "7")],
    runs: ["part 1: 7"],
  },
  {
    rule: "a pasted text stays with its part, if the other part has a text of its own",
    own: '{ input: "3 4" }',
    fromPage: [pageExample(1, "3 4", "7"), pageExample(2, "5", "5")],
    runs: ["part 1: 7", "part 2: 5"],
  },
  {
    rule: "a page example with no answer fails nothing",
    fromPage: [pageExample(1, "#.")],
    runs: [],
  },
  {
    rule: "a file that was edited by hand may have a number, or lack a text",
    fromPage: [pageExample(1, "3 4", 7), { part: 2, answer: null }],
    runs: ["part 1: 7"],
  },
])("check runs one list: $rule", async ({ own, fromPage, runs }) => {
  const { code, json } = await projectWith({ own, fromPage }).aoc("check 2015/1 --json");
  expect(code).toBe(0);
  expect(json.results.map(({ part, received }) => `part ${part}: ${received}`)).toEqual(runs);
});

test("both parts number the examples alike, and bench takes them too", async () => {
  const project = projectWith({
    fromPage: [pageExample(1, "1", "1"), pageExample(1, "2", "2"), pageExample(2, "3", "3")],
  });
  expect((await project.aoc("run 2015/1 --example 2 --json")).answers).toEqual(["2", "2"]);
  expect((await project.aoc("bench 2015/1 --part 2 --json")).answers).toEqual(["3"]);
});

test.each([
  ["another answer", "3 4"],
  ["a text that can't be parsed", "#."],
])("a page example with %s fails until the site has accepted the part", async (_, text) => {
  const project = projectWith({ fromPage: [pageExample(1, text, "9")] }).write(INPUT, "1");
  for (const line of ["run 2015/1 --example --part 1", "check 2015/1 --record"]) {
    const { code, stdout, stderr } = await project.aoc(line);
    expect(code).toBeGreaterThan(0);
    expect(stdout + stderr).toMatch(/found on the page.*01\.examples\.json/s);
  }

  function recordAnswerFrom(source) {
    const answers = { 1: { answer: "1", source } };
    project.write(ANSWERS, JSON.stringify({ version: 1, answers, submissions: [] }));
  }
  recordAnswerFrom("check");
  expect((await project.aoc("check 2015/1")).code).toBeGreaterThan(0);
  recordAnswerFrom("site");
  expect((await project.aoc("check 2015/1")).code).toBe(0);
});

test("submit stores the page example, and fetches no page for a part that has one", async () => {
  const { project, requests, aoc } = await online(page(SOCKS), page("That's the right answer"));
  project.day(1, "part1: (rows) => rows[0]").write(INPUT, "20 22");
  for (const line of ["submit 2015/1", "submit 2015/1 --part 1"]) {
    expect(await aoc(line)).toMatchObject({
      code: 1,
      stdout: expect.stringContaining("expected 7"),
    });
  }
  expect(JSON.parse(project.read(EXAMPLES)).examples).toEqual([pageExample(1, "3 4", "7")]);
  expect((await aoc("submit 2015/1 --answer 42")).code).toBe(0);
  expect(requests.map(({ method }) => method)).toEqual(["GET", "POST"]);
});

test("a part whose example fails is recorded only by force, and still not submitted", async () => {
  const { project, requests, aoc } = await online(page("That's the right answer"));
  storePageExamples(project, [pageExample(1, "3 4", "7")]);
  project.day(1, "part1: (rows) => rows[0], part2: sum").write(INPUT, "20 22");
  const recordedParts = () => Object.keys(JSON.parse(project.read(ANSWERS)).answers);

  const { stdout } = await aoc("check 2015/1 --record");
  expect(stdout).toContain("not recorded, because an example fails");
  expect(recordedParts()).toEqual(["2"]);
  await aoc("check 2015/1 --record --force");
  expect(recordedParts()).toEqual(["1", "2"]);
  expect((await aoc("submit 2015/1")).stderr).toContain("An example of this part fails");
  expect(requests).toEqual([]);
});

test("an input counts as an example if it has an example's text, however it comes", async () => {
  const project = new TestProject()
    .day(1, `part1: (_, { isExample }) => String(isExample), examples: [{ ${FROM_FILE} }]`)
    .write("packages/1/example.txt", "3 4\r\n")
    .write(INPUT, "5 6");
  storePageExamples(project, [pageExample(2, "5 6", "11")]);
  const answerFor = async (...flags) =>
    (await project.aoc(["run", "2015/1", "--json", ...flags])).answers[0];
  expect(await answerFor("--input", "packages/1/example.txt")).toBe("true");
  expect(await answerFor("--text", "5 6")).toBe("true");
  expect(await answerFor()).toBe("true");
  expect(await answerFor("--text", "5 7")).toBe("false");
});

test("a trace that fails on a page example says where that is from", async () => {
  const project = new TestProject().day(1, "part1: sum, trace: () => [], examples: []");
  storePageExamples(project, [pageExample(1, "#.")]);
  expect((await project.aoc("trace 2015/1")).stderr).toContain("found on the page");
});

test("submit tries a page example's text against the day's own answer", async () => {
  const { project, requests, aoc } = await online(page("That's the right answer"));
  storePageExamples(project, ONE_FOR_EACH_PART);
  project.write(INPUT, "20 22");
  writeDay(project, `{ ${FROM_FILE}, part1: 9 }`);
  expect((await aoc("submit 2015/1")).stdout).toContain("expected 9, received 7");
  writeDay(project, `{ ${FROM_FILE}, part1: 7 }`);
  expect((await aoc("submit 2015/1")).code).toBe(0);
  expect(requests).toHaveLength(1);
});

test("parse, the solvers and the trace know an example from an input", async () => {
  const fields = `
    parse: (_, { isExample }) => isExample,
    part1: (parsed, { isExample }) => [parsed, isExample].join(),
    trace: (parsed, { isExample }) => [{ both: [parsed, isExample].join() }]`;
  const project = new TestProject().day(1, fields).write(INPUT, "1");
  for (const [flag, both] of [
    ["", "false,false"],
    [" --example", "true,true"],
  ]) {
    expect((await project.aoc(`run 2015/1 --json${flag}`)).answers).toEqual([both]);
    expect((await project.aoc(`trace 2015/1 --json${flag}`)).json.rows).toEqual([{ both }]);
  }
  const { json } = await project.aoc("check 2015/1 --json");
  expect(json.results.map(({ received }) => received)).toEqual(["true,true", "false,false"]);
});
