import { existsSync, readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { TestProject } from "../test/project.ts";

test("prints help and the version", async () => {
  const project = new TestProject();
  expect(await project.aoc("--help")).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("trace [puzzle]"),
  });
  expect((await project.aoc("run --help")).stdout).toContain("--strategy <name>");
  expect((await project.aoc("--version")).stdout).toMatch(/^\d+\.\d+\.\d+\n$/);
});

test.each([
  ["walk", "Choose from: start, run, list"],
  ["run", "Name one puzzle"],
  ["trace", "Name a puzzle"],
  ["run 2015/3", "Choose from: 2020/15, 2024/11"],
  ["run 2025/13", "2025 has days 1 to 12"],
  ["run fifteen", "Write 15, day15"],
  ["run 2020/15 --part 3", "Choose from: 1, 2"],
  ["run 2020/15 --part 1 --part 2", "given 2 times"],
  ["run 2020/15 --strategy best", "Choose from: tuned, typed-array, array, int-map, map"],
  ["run 2020/15 --param blinks=1", "Choose from: turns"],
  ["run 2020/15 --param turns=1e3", "plain digits"],
  ["run 2020/15 --param turns=1000000001", "from 1 to 1000000000"],
  ["run 2020/15 --param turns=100000001 --strategy map", "choose from: tuned, typed-array"],
  ["run 2020/15 --fast", "Choose from: --all, --input"],
  ["run 2020/15 --input", "needs a value"],
  ["run 2020/15 --example 8", "Choose from 1 to 7"],
  ["run 2020/15 --example 0", "Choose from 1 to 7"],
  ["run 2020/15 --text 1 --example", "don't go together"],
  ["run 2024/11 --text 125 17", "Quote a value"],
  ["run 2020/15 --timeout 0", "above 0"],
])("aoc %s is refused with the way out", async (args, message) => {
  expect(await new TestProject().aoc(args)).toMatchObject({
    code: 2,
    stdout: "",
    stderr: expect.stringContaining(message),
  });
});

test("a refusal is one document under --json", async () => {
  expect((await new TestProject().aoc("run 2020/15 --fast --json")).json).toEqual({
    results: [],
    errors: [{ code: "BAD_USAGE", message: expect.stringContaining("--fast") }],
  });
});

test.each(["007", "0x10", "123456789012345678901234567890", "-5", "--part", " a=b "])(
  "--text %j arrives as typed",
  async (text) => {
    const project = new TestProject().day(1, "parse: (text) => text, part1: (text) => text");
    const { answers } = await project.aoc(["run", "--json", "2015/1", "--text", text]);
    expect(answers).toEqual([text]);
  },
);

test("colour follows the terminal and NO_COLOR", async () => {
  const project = new TestProject().day(1, "part1: sum");
  const env = { TEST_TERMINAL: "1" };
  expect((await project.aoc("run 2015/1", { env })).stdout).toContain("\x1b[1m");
  const withNoColor = await project.aoc("run 2015/1", { env: { ...env, NO_COLOR: "1" } });
  expect(withNoColor.stdout).not.toContain("\x1b");
  expect((await project.aoc("run 2015/1")).stdout).not.toContain("\x1b");
});

test("aoc bench hands over to the bench app", async () => {
  const { json } = await new TestProject().day(1, "part1: sum").aoc("bench 2015/1 --json");
  expect(json.results).toMatchObject([{ answer: "6", status: "measured" }]);
});

test("an unknown command is a document too, but --json as a text is not the flag", async () => {
  expect((await new TestProject().aoc("walk --json")).json.errors).toMatchObject([
    { code: "BAD_USAGE" },
  ]);
  expect((await new TestProject().aoc("run 2020/15 --text --json")).stdout).not.toContain("{");
});

test("the root package, which users install, has every dependency of the product", () => {
  const root = new URL("../../../", import.meta.url);
  const read = (path) => readFileSync(new URL(path, root), "utf8");
  const dependenciesOf = (manifest) => JSON.parse(read(manifest)).dependencies ?? {};
  const catalog = read("pnpm-workspace.yaml");
  const catalogRange = (name) => new RegExp(`^  "?${name}"?: (.*)`, "m").exec(catalog)[1];

  const packages = readdirSync(new URL("packages", root)).map((name) => `packages/${name}`);
  const manifests = ["apps/cli", "apps/bench", ...packages]
    .map((folder) => `${folder}/package.json`)
    .filter((manifest) => existsSync(new URL(manifest, root)));
  const wanted = {};
  for (const manifest of manifests) {
    for (const [name, range] of Object.entries(dependenciesOf(manifest))) {
      if (range === "catalog:") wanted[name] = catalogRange(name);
    }
  }
  expect(dependenciesOf("package.json")).toMatchObject(wanted);
});
