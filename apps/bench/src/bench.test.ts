import { expect, test } from "vitest";
import { isAlive, TestProject } from "../test/project.ts";

const SIZE = "params: { size: { min: 1, max: 99, default: 3, sweep: true } }";

test("gives every field for each strategy, each round from a process of its own", async () => {
  const above =
    "import { setTimeout as sleep } from 'node:timers/promises'; console.log(process.pid); const tell = (values) => sum(values);";
  const examples = 'examples: [{ input: "1" }, { input: "2 3", benchmark: true }]';
  const project = new TestProject().day(
    1,
    `part1: { a: { solve: tell, description: "adds" }, b: (v) => sleep(1, tell(v)) }, part2: todo, ${examples}`,
    { above },
  );
  const { code, json, stderr } = await project.aoc("2015/1 --json");
  const amount = expect.toSatisfy((value) => value > 0);
  const figures = {
    medianMs: expect.any(Number),
    coldMs: amount,
    samples: amount,
    peakRssBytes: amount,
    rankedBy: "cold",
    countsParse: false,
    rank: amount,
    ratio: amount,
    ownBytes: expect.any(Number),
    allocatedBytes: expect.any(Number),
    gcShare: expect.any(Number),
    parseMs: amount,
  };
  const row = { puzzle: "2015/1", part: 1, params: {}, input: "example", answer: "5", ...figures };
  expect(code).toBe(0);
  expect(json).toMatchObject({
    machine: { node: process.versions.node },
    results: [
      { ...row, strategy: "a", description: "adds" },
      { ...row, strategy: "b" },
    ],
  });
  const rounds = json.results.flatMap((each) => each.rounds).length;
  expect(new Set(stderr.match(/\d+/g)).size).toBeGreaterThanOrEqual(rounds);
});

test.each([
  ["each other", "part1: { sum, wrong: () => 7 }"],
  ["the example", 'part1: { sum }, examples: [{ input: "1", part1: 2 }]'],
])("strategies that differ from %s get no ranking", async (_, fields) => {
  const { code, stdout, stderr } = await new TestProject().day(1, fields).aoc("2015/1");
  expect([code, stdout.includes("no ranking"), /█|×/.test(stdout)]).toEqual([1, true, false]);
  expect(stderr).toContain("sum gives");
});

test("a crash and a limit each get a row, within 80 columns", async () => {
  const strategies = `crash: () => process.exit(1), small: { solve: sum, max: { size: 2 } }, ${"long".repeat(9)}: sum`;
  const project = new TestProject().day(1, `${SIZE}, part1: { ${strategies} }, part2: sum`);
  const { code, stdout } = await project
    .write("inputs/2015/01.txt", "6")
    .write("empty.html", "")
    .aoc("2015/1 --html empty.html");
  expect([code, project.read("empty.html")]).toEqual([1, ""]);
  expect(stdout).toMatch(
    /on inputs.2015.01\.txt\n +first calls: longlong.*\n +crash +failed: .*\n +small +past its limit of size=2\n/,
  );
  expect(stdout.split("\n").filter((line) => line.length > 80)).toEqual([]);
});

test("a strategy that refuses the input fails alone, and an input that all refuse is a bad one", async () => {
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

test("pictures that differ are named by their letters, and no colour code reaches the page", async () => {
  const picture = JSON.stringify("#..#.###\n#..#..#.\n####..#.\n#..#..#.\n#..#..#.\n#..#.###");
  const red = 'red: () => { throw new Error("\\x1b[31mred") }';
  const project = new TestProject().day(
    1,
    `part1: { drawn: () => ${picture}, other: () => "HO", ${red} }`,
  );
  const { stderr } = await project.aoc("2015/1 --html page.html");
  expect(stderr).toContain("drawn gives a picture of HI");
  expect(project.read("page.html")).not.toContain("[31m");
});

test("a picture agrees with its letters, and the page repeats the terminal's warnings", async () => {
  const picture = JSON.stringify("#..#.###\n#..#..#.\n####..#.\n#..#..#.\n#..#..#.\n#..#.###");
  const project = new TestProject()
    .day(1, `part1: () => ${picture}, examples: [{ input: "1", part1: "HI" }]`)
    .write("old.json", '{ "version": 1, "machine": { "cpu": "Old" }, "results": [] }');
  const { code, stderr } = await project.aoc("2015/1 --compare old.json --html page.html");
  expect([code, stderr]).toEqual([0, expect.stringContaining("Warning: The machine differs")]);
  expect(project.read("page.html")).toContain("Warning: The machine differs");
});

test("files race each other, or a day's own strategies, on one input", async () => {
  const project = new TestProject()
    .day(1, "part1: sum, part2: sum")
    .write("a/mine.ts", 'export const part1 = (text: string) => text.endsWith("\\n") ? 7 : 0;')
    .write("a/input.txt", "3 4\n")
    .write("b.js", "exports.part1 = () => 8;");
  const rows = async (line) =>
    (await project.aoc(`${line} --json`)).json.results.map((row) =>
      [row.puzzle, row.strategy, row.answer, row.status].join(),
    );
  expect(await rows("b.js a/mine.ts")).toEqual([
    "b.js,b.js,8,disputed",
    "a/mine.ts,a/mine.ts,7,disputed",
  ]);
  expect(await rows("2015/1 a/mine.ts --example")).toEqual([
    "2015/1,default,6,disputed",
    "2015/1,a/mine.ts,7,disputed",
  ]);
});

test("a file takes --trim and --cwd", async () => {
  const project = new TestProject()
    .write(
      "days/5.cjs",
      'exports.part1 = (text) => JSON.stringify(text) + require("fs").readFileSync("mark");',
    )
    .write("days/input.txt", " a \n\n")
    .write("mark", "!");
  expect((await project.aoc("days/5.cjs --trim --cwd . --json")).answers).toEqual(['" a "!']);
});

test.each([
  ["", "false,false"],
  [" --example", "true,true"],
])("parse and the solver know an example from an input, with the flags %j", async (flag, both) => {
  const project = new TestProject()
    .day(
      1,
      "parse: (_, { isExample }) => isExample, part1: (parsed, { isExample }) => [parsed, isExample].join()",
    )
    .write("inputs/2015/01.txt", "1");
  expect((await project.aoc(`2015/1 --json${flag}`)).answers).toEqual([both]);
});

test("a sweep includes the puzzle's own size, and drops a strategy at its first failure", async () => {
  const fields =
    "params: { size: { min: 1, max: 99, default: 2, sweep: { from: 1, to: 10 } } }, part1: (_, { params }) => params.size > 1 ? null.x : 1";
  const { json } = await new TestProject().day(1, fields).aoc("2015/1 --sweep --json");
  expect(json.results.map(({ params, status }) => [params.size, status])).toEqual([
    [1, "measured"],
    [2, "failed"],
  ]);
  expect(json.errors).toMatchObject([{ message: expect.stringContaining("at size=2") }]);
});

test("--sweep steps the size, and --html draws it offline with names as text", async () => {
  const hostile = "<img src=x>&";
  const project = new TestProject().day(1, `${SIZE}, part1: { "${hostile}": sum }`, {
    title: "</title><script>",
  });
  const { json } = await project.aoc("2015/1 --sweep --param size=4 --html out/page.html --json");
  expect(json.results.map(({ params }) => params.size)).toEqual([1, 3, 4]);
  const page = project.read("out/page.html");
  expect(page.match(/<svg/g)).toHaveLength(3);
  expect(page.match(/<h3>[^,<]*(, size=\d+)?/g)).toEqual([
    "<h3>2015/1 part 1, size=3",
    "<h3>By size",
    "<h3>Part 1, size=3",
  ]);
  expect(page).toMatch(/class="legend"><li><span style="background: #\w+"><\/span>&#60;img/);
  expect(page).toContain("&#60;/title&#62;&#60;script&#62;");
  expect(page).not.toMatch(/<img|<script|<link|href=/);
});

test("--profile writes a profile that points at the TypeScript source", async () => {
  const above =
    "function churn(): number { let x = 1; for (let i = 0; i < 1e6; i++) x = (x * 31 + i) % 1009; return x; }";
  const project = new TestProject().day(1, 'part1: { "../odd": churn }', { above });
  expect((await project.aoc("2015/1 --profile --warm")).stdout).toMatch(
    /% +churn +packages.1.index\.ts:2\n[\s\S]*% +collecting garbage\n.*by line\n.*% +index\.ts:2 +function churn/,
  );
  const { nodes, samples, timeDeltas } = JSON.parse(
    project.read("profiles/2015-1-part1-%2e%2e%2fodd.cpuprofile"),
  );
  expect(samples).toHaveLength(timeDeltas.length);
  expect(nodes.map(({ callFrame }) => callFrame.url)).toContainEqual(
    expect.stringMatching(/index\.ts$/),
  );
});

test("--save writes what --compare reads, as does a file of the first release", async () => {
  const project = new TestProject().day(1, `${SIZE}, part1: sum`);
  const figures = {
    answer: "6",
    medianMs: 0.001,
    spreadMs: 0,
    coldMs: 0.1,
    samples: 50_000,
    peakRssBytes: 6e7,
  };
  const row = {
    puzzle: "2015/1",
    part: 1,
    strategy: "default",
    params: { size: 3 },
    input: "example",
    inputHash: "sha256:0",
    status: "measured",
  };
  project.write(
    "first.json",
    JSON.stringify({
      version: 1,
      machine: { cpu: "Old" },
      results: [{ ...row, ...figures }],
      errors: [],
    }),
  );
  const { json } = await project.aoc(
    "2015/1 --warm --compare first.json --save before.json --json",
  );
  expect([
    json.comparison.changes[0].before.medianMs,
    JSON.parse(project.read("before.json")).version,
  ]).toEqual([0.001, 1]);
  const { code, stdout, stderr } = await project.aoc(
    "2015/1 --warm --param size=4 --compare before.json",
  );
  expect([code, stdout]).toEqual([
    0,
    expect.stringMatching(/Changes since before\.json\n.*\n +default .* → /),
  ]);
  expect(stderr).toMatch(/Warning: The parameters .*size=3\.\n$/);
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
  expect(await project.aoc(`2015/1 ${flags}`)).toMatchObject({
    code: 2,
    stdout: "",
    stderr: expect.stringMatching(`^Error: .*${message}.*\n$`),
  });
});

test("a report replaces one of its own kind, and the page opens with the summary and the changes", async () => {
  const project = new TestProject()
    .write("a\x07.js", "exports.part1 = () => 1;")
    .write("input.txt", "1");
  await project.aoc("a\x07.js --save old.json --html page.html");
  const { code } = await project.aoc(
    "a\x07.js --save old.json --html page.html --compare old.json",
  );
  expect(code).toBe(0);
  expect(project.read("page.html")).toMatch(
    /only strategy measured.*Changes since old\.json.* → .*in GC/s,
  );
  expect(project.read("page.html")).not.toContain("\x07");
  expect((await project.aoc("a\x07.js --html old.json")).code).toBe(2);

  const saved = project.write("a\x07.js", "exports.part1 = () => 2;").read("old.json");
  const changed = await project.aoc("a\x07.js --compare old.json --save old.json");
  expect([changed.code, project.read("old.json")]).toEqual([1, saved]);
  expect(changed.stdout + changed.stderr).toMatch(/another answer.*gives 2, but gave 1/s);
});

test("a file that appears during the run is not replaced, and the other report is still written", async () => {
  const project = new TestProject().day(1, 'part1: () => (writeFileSync("notes", "mine"), 1)', {
    above: 'import { writeFileSync } from "node:fs";',
  });
  for (const flags of ["--save notes --html page.html", "--html notes --save run.json"]) {
    const { code, stderr } = await project.write("notes", "").aoc(`2015/1 ${flags}`);
    expect(code).toBe(2);
    expect(stderr).toMatch(/notes is no .*, so it won't be replaced/);
    expect(project.read("notes")).toBe("mine");
  }
  expect(project.read("page.html")).toContain("2015/1 part 1");
  expect(JSON.parse(project.read("run.json")).results).toHaveLength(1);
});

test("the page names each strategy's file, and a file's step starts from its own strategy", async () => {
  const strategies =
    'a: () => 6, b: { solve: () => 6, source: "../lib/b.ts", step: { from: "a", change: "waiting" } }';
  const project = new TestProject()
    .day(1, "part1: { a: sum }")
    .write(
      "my/day.ts",
      `import { definePuzzle } from "@aoc-workbench/core"; export default definePuzzle({ part1: { ${strategies} } });`,
    );
  const { stdout } = await project.aoc("2015/1 my/day.ts --html page.html");
  expect(stdout.replaceAll("\n ", "")).toMatch(/Waiting .* \(my.day\.ts:a to my.day\.ts:b\)/);
  const files = project.read("page.html").match(/(?<=<code>)[^<]+/g);
  expect(files.toSorted()).toEqual(["lib/b.ts", "my/day.ts", "packages/1/index.ts"]);
});

test("a sweep's page opens with the size of the part that it steps", async () => {
  const size =
    "params: { size: { min: 1, max: 9, default: { part1: 1, part2: 2 }, sweep: { from: 1, to: 3 } } }";
  const project = new TestProject().day(1, `${size}, part1: sum, part2: sum`);
  await project.aoc("2015/1 --sweep --html page.html");
  expect(project.read("page.html").match(/<h3>[^<]*/)[0]).toContain("part 2, size=2,");
});

test.each([
  ["no part is solved", "part1: todo"],
  ["past its limit", `${SIZE}, part1: { small: { solve: sum, max: { size: 2 } } }`],
])("a run fails if it could measure nothing: %s", async (cause, fields) => {
  expect(await new TestProject().day(1, fields).aoc("2015/1")).toMatchObject({
    code: 1,
    stderr: expect.stringContaining(cause),
  });
});

test("a slow day is finished after a quick one, and the summary has each day's last solved part, in order", async () => {
  const project = new TestProject()
    .day(1, "part1: sum, part2: () => new Promise((resolve) => setTimeout(resolve, 1050, 1))")
    .day(2, "part1: sum, part2: todo");
  const { stdout } = await project.aoc("2015 --save all.json");
  expect(stdout.match(/^2015\/\d(?: part \d)?/gm)).toEqual([
    "2015/2",
    "2015/1",
    "2015/1 part 2",
    "2015/2 part 1",
  ]);
  const { results } = JSON.parse(project.read("all.json"));
  expect(results.map(({ puzzle, part }) => `${puzzle} ${part}`)).toEqual([
    "2015/1 1",
    "2015/1 2",
    "2015/2 1",
  ]);
});

test("a profile names the file of a toolkit function", async () => {
  const source = `import { IntMap } from "@aoc-workbench/toolkit";
    export const part1 = () => { const map = new IntMap(); for (let n = 0; n < 3e5; n++) map.set(7 * n, n); return 1; };`;
  const { json } = await new TestProject()
    .write("a.ts", source)
    .aoc("a.ts --text 1 --profile --json");
  const places = json.results[0].profile.functions.map(({ place }) => place);
  expect(places).toContainEqual(expect.stringMatching(/^toolkit.src.int-\w+\.ts$/));
  expect(places).not.toContain("");
});

test("with no puzzle named, flags pick the days that they apply to", async () => {
  const project = new TestProject().day(1, `${SIZE}, part1: sum`);
  expect((await project.aoc("--param size=2 --json")).json).toMatchObject({
    results: [{ puzzle: "2015/1" }],
    errors: [],
  });
  expect((await project.aoc("--param colour=2")).code).toBe(2);
});

test("Ctrl-C leaves nothing running", async () => {
  const running = new TestProject()
    .day(1, "part1: () => { console.log(process.pid); for (;;); }")
    .start("2015/1");
  await expect.poll(() => running.stderr).toMatch(/^\d+\n/);
  running.child.kill("SIGINT");
  expect([(await running.ended).code, isAlive(Number(running.stderr))]).toEqual([130, false]);
});
