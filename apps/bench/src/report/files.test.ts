import { expect, test } from "vitest";
import { TestProject } from "../../test/project.ts";

const FIRST_RELEASE_FILE = {
  version: 1,
  machine: { cpu: "Old" },
  results: [
    {
      puzzle: "2015/1",
      part: 1,
      strategy: "default",
      params: { size: 3 },
      input: "example",
      inputHash: "sha256:0",
      status: "measured",
      answer: "6",
      medianMs: 0.001,
      spreadMs: 0,
      coldMs: 0.1,
      samples: 50_000,
      peakRssBytes: 6e7,
    },
  ],
  errors: [],
};

test("--compare reads what --save writes, and a file of the first release", async () => {
  const project = new TestProject()
    .day(1, "params: { size: { min: 1, max: 99, default: 3, sweep: true } }, part1: sum")
    .write("first.json", JSON.stringify(FIRST_RELEASE_FILE));
  const { json } = await project.aoc("2015/1 --warm --compare first.json --save old.json --json");
  expect(json.comparison.changes[0].before.medianMs).toBe(0.001);
  expect(JSON.parse(project.read("old.json")).version).toBe(1);

  const later = await project.aoc("2015/1 --warm --param size=4 --compare old.json");
  expect(later.code).toBe(0);
  expect(later.stdout).toMatch(/Changes since old\.json\n.*\n +default .* → /);
  expect(later.stderr).toMatch(/Warning: The parameters .*size=3\.\n$/);
});

test("a report replaces only one of its own kind, and only if the run succeeds", async () => {
  const name = "bell\x07.js";
  const project = new TestProject().write(name, "exports.part1 = () => 1;").write("input.txt", "1");
  await project.aoc(`${name} --save old.json --html page.html`);

  const second = await project.aoc(`${name} --save old.json --html page.html --compare old.json`);
  expect(second.code).toBe(0);
  const page = project.read("page.html");
  expect(page).toMatch(/only strategy measured.*Changes since old\.json.* → .*in GC/s);
  expect(page).not.toContain("\x07");

  const otherKind = await project.aoc(`${name} --html old.json`);
  expect(otherKind.code).toBe(2);

  const saved = project.read("old.json");
  project.write(name, "exports.part1 = () => 2;");
  const changed = await project.aoc(`${name} --compare old.json --save old.json`);
  expect(changed.code).toBe(1);
  expect(changed.stdout).toContain("another answer");
  expect(changed.stderr).toContain("gives 2, but gave 1");
  expect(project.read("old.json")).toBe(saved);
});

test("a file that is filled during the run stays, and the other report is written", async () => {
  const above = 'import { writeFileSync } from "node:fs";';
  const fields = `
    part1: () => {
      writeFileSync("notes", "mine");
      return 1;
    }`;
  const project = new TestProject().day(1, fields, { above });
  for (const flags of ["--save notes --html page.html", "--html notes --save run.json"]) {
    const { code, stderr } = await project.write("notes", "").aoc(`2015/1 ${flags}`);
    expect(code).toBe(2);
    expect(stderr).toMatch(/notes is no .*, so it won't be replaced/);
    expect(project.read("notes")).toBe("mine");
  }
  expect(project.read("page.html")).toContain("2015/1 part 1");
  expect(JSON.parse(project.read("run.json")).results).toHaveLength(1);
});

test("the page names each strategy's file, and a file's step stays within the file", async () => {
  const source = `
    import { definePuzzle } from "@aoc-workbench/core";

    export default definePuzzle({
      part1: {
        a: () => 6,
        b: { solve: () => 6, source: "../lib/b.ts", step: { from: "a", change: "waiting" } },
      },
    });`;
  const project = new TestProject().day(1, "part1: { a: sum }").write("my/day.ts", source);
  const { stdout } = await project.aoc("2015/1 my/day.ts --html page.html");
  const unwrapped = stdout.replaceAll("\n ", "");
  expect(unwrapped).toMatch(/Waiting .* \(my.day\.ts:a to my.day\.ts:b\)/);
  const files = project.read("page.html").match(/(?<=<code>)[^<]+/g);
  expect(files.toSorted()).toEqual(["lib/b.ts", "my/day.ts", "packages/1/index.ts"]);
});
