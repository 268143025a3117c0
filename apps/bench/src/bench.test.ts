import { expect, test } from "vitest";
import { isAlive, TestProject } from "../test/project.ts";

const SIZE = "params: { size: { min: 1, max: 99, default: 3, sweep: true } }";

test("gives every field for each strategy, each from a process of its own", async () => {
  const above =
    "let told; const tell = (values) => { told ??= console.log(process.pid) ?? 1; return sum(values); };";
  const examples = 'examples: [{ input: "1" }, { input: "2 3", benchmark: true }]';
  const project = new TestProject().day(
    1,
    `part1: { a: tell, b: async (v) => tell(v) }, part2: todo, ${examples}`,
    { above },
  );
  const { code, json, stderr } = await project.aoc("2015/1 --json");
  const amount = expect.toSatisfy((value) => value > 0);
  const figures = { medianMs: expect.any(Number), coldMs: amount, samples: amount, peakRssBytes: amount };
  const row = { puzzle: "2015/1", part: 1, params: {}, input: "example", answer: "5", ...figures };
  expect(code).toBe(0);
  expect(json).toMatchObject({
    machine: { node: process.versions.node },
    results: [
      { ...row, strategy: "a" },
      { ...row, strategy: "b" },
    ],
  });
  expect(new Set(stderr.match(/\d+/g)).size).toBe(2);
});

test.each([
  ["each other", "part1: { sum, wrong: () => 7 }"],
  ["the example", 'part1: { sum }, examples: [{ input: "1", part1: 2 }]'],
])("strategies that differ from %s get no ranking", async (_, fields) => {
  const { code, stdout, stderr } = await new TestProject().day(1, fields).aoc("2015/1");
  expect([code, stdout.includes("no ranking"), /median|×|wins/.test(stdout)]).toEqual([1, true, false]);
  expect(stderr).toContain("sum gives");
});

test("a crash, a changing answer and a limit each get a row, within 80 columns", async () => {
  const strategies = `crash: () => process.exit(1), drifts: () => 6 + calls++, small: { solve: sum, max: { size: 2 } }, ${"long".repeat(9)}: sum`;
  const project = new TestProject().day(1, `${SIZE}, part1: { ${strategies} }`, { above: "let calls = 0;" });
  const { code, stdout } = await project.write("inputs/2015/01.txt", "6").aoc("2015/1");
  expect(code).toBe(1);
  expect(stdout).toMatch(
    /on inputs.2015.01\.txt\n.*median.*\n +longlong.*█\n +crash +failed: .*\n +drifts +failed: Gave 6 .*\n +small +past its limit of size=2\n/,
  );
  expect(stdout.split("\n").filter((line) => line.length > 80)).toEqual([]);
});

test("--sweep steps the size, and --html draws it offline with names as text", async () => {
  const hostile = "<img src=x>&";
  const project = new TestProject().day(1, `${SIZE}, part1: { "${hostile}": sum }`, {
    title: "</title><script>",
  });
  const { json } = await project.aoc("2015/1 --sweep --param size=5 --html out/page.html --json");
  expect(json.results.map(({ params }) => params.size)).toEqual([1, 3, 5]);
  const page = project.read("out/page.html");
  expect(page.match(/<svg/g)).toHaveLength(4);
  expect(page).toContain("&#60;/title&#62;&#60;script&#62;");
  expect(page).not.toMatch(/<img|<script|<link|href=/);
});

test("--profile writes a profile that points at the TypeScript source", async () => {
  const above =
    "function churn(): number { let x = 1; for (let i = 0; i < 1e6; i++) x = (x * 31 + i) % 1009; return x; }";
  const project = new TestProject().day(1, 'part1: { "../odd": churn }', { above });
  expect((await project.aoc("2015/1 --profile")).stdout).toMatch(
    /% +churn +packages.1.index\.ts:2\n[\s\S]*% +collecting garbage/,
  );
  const { nodes, samples, timeDeltas } = JSON.parse(
    project.read("profiles/2015-1-part1-%2e%2e%2fodd.cpuprofile"),
  );
  expect(samples).toHaveLength(timeDeltas.length);
  expect(nodes.map(({ callFrame }) => callFrame.url)).toContainEqual(expect.stringMatching(/index\.ts$/));
});

test("--compare reads what --save wrote, and warns of what differs", async () => {
  const project = new TestProject().day(1, `${SIZE}, part1: sum`);
  await project.aoc("2015/1 --save before.json");
  expect(JSON.parse(project.read("before.json")).version).toBe(1);
  const { code, stdout, stderr } = await project.aoc("2015/1 --text 9 --param size=4 --compare before.json");
  expect([code, stdout]).toEqual([
    0,
    expect.stringMatching(/Changes since before\.json\n.*\n +default .* → /),
  ]);
  expect(stderr).toMatch(/^Warning: The input .*\nWarning: The parameters .*size=3\.\n$/);
});

test.each([
  ["--compare cut.json", "damaged"],
  ["--compare odd.json", "damaged"],
  ["--compare newer.json", "Upgrade"],
  ["--compare absent.json", "doesn't exist"],
  ["--save packages", "Name a file"],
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
