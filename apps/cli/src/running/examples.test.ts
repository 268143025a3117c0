import { expect, test } from "vitest";
import { TestProject } from "../../test/project.ts";
import { online, page } from "../../test/stand-in.ts";

const FILE = 'input: new URL("example.txt", import.meta.url)';
const SOCKS =
  "<h2>--- Day 1: Socks ---</h2><p>For example:</p><pre><code>3 4\n</code></pre><p>They make <code><em>7</em></code>.</p>";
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
  project.write("inputs/2015/01.html", page(SOCKS));
  expect(await project.aoc("run 2015/1 --json")).toMatchObject({ answers: ["7", "7"], code: 0 });
});

const keeping = (project, ...examples) =>
  project.write("inputs/2015/01.examples.json", JSON.stringify({ version: 1, examples }));
const kept = (part, input, answer) => ({ part, input: `${input}\n`, answer });

test.each([
  [
    "own, then kept",
    '{ input: "1", part1: 1 }',
    [kept(1, "3 4", "7"), kept(1, "5", "5")],
    "1 1, 1 7, 1 5",
  ],
  ["the day's answer prevails", '{ input: "3 4\\r\\n", part1: 7 }', [kept(1, "3 4", "9")], "1 7"],
  [
    "a twin lends its parameters",
    '{ input: "3 4", params: { more: 1 }, part2: 7 }',
    [kept(1, "3 4", "8")],
    "1 8, 2 7",
  ],
  [
    "an empty file takes the first text",
    `{ ${FILE}, params: { more: 1 } }`,
    [kept(1, "3 4", "8"), kept(1, "5", "5")],
    "1 8, 1 5",
  ],
  ["part 2 borrows a text", `{ ${FILE}, part2: 7 }`, [kept(1, "3 4", "7")], "1 7, 2 7"],
  ["null means none", `{ ${FILE} }`, [kept(1, "3 4", "7"), kept(2, "5", null)], "1 7"],
  ["equal kept texts are one", "", [kept(2, "5"), kept(2, "5", "5")], "2 5"],
  ["a blank text is no example", `{ ${FILE} }`, [kept(1, "", "7")], ""],
  [
    "an empty file leaves a text to the example that has it",
    `{ ${FILE} }, { input: "3 4", params: { more: 1 } }`,
    [kept(1, "3 4", "8")],
    "1 8, 2 7",
  ],
  ["two empty files don't take one text", `{ ${FILE} }, { ${FILE} }`, [kept(1, "3 4", "7")], "1 7"],
  [
    "a pasted text stays with its part, if the other has its own",
    '{ input: "3 4" }',
    [kept(1, "3 4", "7"), kept(2, "5", "5")],
    "1 7, 2 5",
  ],
  ["a found text with no answer fails nothing", "", [kept(1, "#.")], ""],
  ["a file edited by hand", "", [kept(1, "3 4", 7), { part: 2, answer: null }], "1 7"],
])("check runs one list: %s", async (_, own, examples, runs) => {
  const { code, json } = await keeping(withDay(new TestProject(), own), ...examples).aoc(
    "check 2015/1 --json",
  );
  expect([
    code,
    json.results.map(({ part, received }) => `${part} ${received}`).join(", "),
  ]).toEqual([0, runs]);
});

test("both parts number the examples alike, and bench takes them too", async () => {
  const project = keeping(
    withDay(new TestProject(), ""),
    kept(1, "1", "1"),
    kept(1, "2", "2"),
    kept(2, "3", "3"),
  );
  expect((await project.aoc("run 2015/1 --example 2 --json")).answers).toEqual(["2", "2"]);
  expect((await project.aoc("bench 2015/1 --part 2 --json")).answers).toEqual(["3"]);
});

test.each([
  ["another answer", "3 4"],
  ["a text that can't be parsed", "#."],
])(
  "a page example with %s says where it is from, and fails nothing only once the site has accepted the answer",
  async (_, text) => {
    const project = keeping(withDay(new TestProject(), ""), kept(1, text, "9")).write(
      "inputs/2015/01.txt",
      "1",
    );
    for (const line of ["run 2015/1 --example --part 1", "check 2015/1 --record"]) {
      const { code, stdout, stderr } = await project.aoc(line);
      expect([code > 0, stdout + stderr]).toEqual([
        true,
        expect.stringMatching(/found on the page.*01\.examples\.json/s),
      ]);
    }
    for (const [source, fails] of [
      ["check", true],
      ["site", false],
    ]) {
      const answers = { 1: { answer: "1", source } };
      project.write(
        "inputs/2015/01.answers.json",
        JSON.stringify({ version: 1, answers, submissions: [] }),
      );
      expect((await project.aoc("check 2015/1")).code > 0).toBe(fails);
    }
  },
);

test("submit keeps the page's example, and fetches no page for a part that has an entry", async () => {
  const { project, requests, aoc } = await online(page(SOCKS), page("That's the right answer"));
  project.day(1, "part1: (rows) => rows[0]").write("inputs/2015/01.txt", "20 22");
  for (const flags of ["", " --part 1"])
    expect(await aoc(`submit 2015/1${flags}`)).toMatchObject({
      code: 1,
      stdout: expect.stringContaining("expected 7"),
    });
  expect(JSON.parse(project.read("inputs/2015/01.examples.json")).examples).toEqual([
    kept(1, "3 4", "7"),
  ]);
  expect((await aoc("submit 2015/1 --answer 42")).code).toBe(0);
  expect(requests.map(({ method }) => method)).toEqual(["GET", "POST"]);
});

test("a part whose example fails is recorded only by force, and is not sent even then", async () => {
  const { project, requests, aoc } = await online(page("That's the right answer"));
  keeping(project, kept(1, "3 4", "7"))
    .day(1, "part1: (rows) => rows[0], part2: sum")
    .write("inputs/2015/01.txt", "20 22");
  const recordedParts = () =>
    Object.keys(JSON.parse(project.read("inputs/2015/01.answers.json")).answers);
  expect((await aoc("check 2015/1 --record")).stdout).toContain(
    "not recorded, because an example fails",
  );
  expect(recordedParts()).toEqual(["2"]);
  await aoc("check 2015/1 --record --force");
  expect(recordedParts()).toEqual(["1", "2"]);
  expect((await aoc("submit 2015/1")).stderr).toContain("An example of this part fails");
  expect(requests).toEqual([]);
});

test("an example's text is one, however it comes", async () => {
  const project = keeping(new TestProject(), kept(2, "5 6", "11"))
    .day(1, `part1: (_, { isExample }) => String(isExample), examples: [{ ${FILE} }]`)
    .write("packages/1/example.txt", "3 4\r\n")
    .write("inputs/2015/01.txt", "5 6");
  const answerFor = async (...flags) =>
    (await project.aoc(["run", "2015/1", "--json", ...flags])).answers[0];
  expect(await answerFor("--input", "packages/1/example.txt")).toBe("true");
  expect(await answerFor("--text", "5 6")).toBe("true");
  expect(await answerFor()).toBe("true");
  expect(await answerFor("--text", "5 7")).toBe("false");
});

test("a trace that fails on a page example says where that is from", async () => {
  const project = keeping(new TestProject(), kept(1, "#.")).day(
    1,
    "part1: sum, trace: () => [], examples: []",
  );
  expect((await project.aoc("trace 2015/1")).stderr).toContain("found on the page");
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
  expect(
    (await project.aoc("check 2015/1 --json")).json.results.map(({ received }) => received),
  ).toEqual(["true,true", "false,false"]);
});
