import { renameSync } from "node:fs";
import { expect, test } from "vitest";
import { isAlive, TestProject } from "../../../test/project.ts";

test("runs again after every kind of save, and survives every kind of fault", async () => {
  const example = 'examples: [{ input: new URL("example.txt", import.meta.url), part1: 3 }]';
  const project = new TestProject()
    .day(1, `part1: solve, ${example}`, {
      above: 'import { solve } from "../../helpers/solve.ts";',
    })
    .write("packages/1/example.txt", "1 2");
  const running = project.start("run 2015/1 --watch");
  async function shows(pattern) {
    await expect.poll(() => running.stdout + running.stderr).toMatch(pattern);
    const seen = running.stdout + running.stderr;
    running.stdout = running.stderr = "";
    return seen;
  }
  function solveBy(body) {
    project.write("helpers/.draft", `export const solve = (values: number[]) => { ${body} };`);
    renameSync(project.path("helpers/.draft"), project.path("helpers/solve.ts"));
  }

  await shows(/solve\.ts[\s\S]*Watching/);
  solveBy("return values[0] + values[1];");
  await shows(/✓ example 1, part 1: 3[\s\S]*No input is stored/);
  project.write("inputs/2015/01.txt", "20 22");
  await shows(/✓ example 1.*\n +Part 1 +42 /);
  project.write("packages/1/example.txt", "1 3");
  await shows(/✗ example 1, part 1: expected 3, received 4\n +Part 1 +42 /);
  solveBy("return (;");
  await shows(/solve\.ts:1:\d+[\s\S]*Watching/);
  solveBy("process.exit(3);");
  await shows(/process\.exit\(3\)[\s\S]*Watching/);

  solveBy('console.log("looping", process.pid); for (;;);');
  const pid = Number(/looping (\d+)/.exec(await shows(/looping \d+\n/))[1]);
  solveBy("return 7;");
  await shows(/Part 1 +7 /);
  expect(isAlive(pid)).toBe(false);

  running.child.kill("SIGINT");
  expect((await running.ended).code).toBe(130);
});

test("sees a data file and a change of exports, but not what the solver itself writes", async () => {
  const above = 'import fs from "node:fs"; const at = (name) => new URL(name, import.meta.url);';
  const body =
    'fs.appendFileSync(at("log.txt"), "."); fs.readFileSync(at("log.txt")); return fs.readFileSync(at("data.csv"), "utf8");';
  const project = new TestProject()
    .day(1, `part1: () => { ${body} }`, { above })
    .write("packages/1/data.csv", "first");
  const running = project.start("run 2015/1 --watch");
  await expect.poll(() => running.stdout).toContain("first");
  // In one step, since half a save may start a round of its own.
  const save = (name, text) =>
    renameSync(project.write("draft", text).path("draft"), project.path(name));
  save("packages/1/data.csv", "second");
  await expect.poll(() => running.stdout).toContain("second");
  project.write(
    "packages/1/other.ts",
    project.read("packages/1/index.ts").replace(body, 'return "third";'),
  );
  save(
    "packages/1/package.json",
    project.read("packages/1/package.json").replace("index", "other"),
  );
  await expect.poll(() => running.stdout).toContain("third");
  expect(project.read("packages/1/log.txt")).toBe("..");
});
