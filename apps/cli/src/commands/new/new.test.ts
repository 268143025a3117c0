import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { TestProject } from "../../../test/project.ts";
import { online, page } from "../../../test/stand-in.ts";

const DAY = "packages/2019-day-04";
const INPUT = "inputs/2019/04.txt";
const titles = async (project) =>
  (await project.aoc("list --json")).json.puzzles.map(({ title }) => title);

test("makes a day that is listed, runs and checks at once, whatever its title", async () => {
  const project = new TestProject();
  const title = `"\`\${x}\` */ \\ $& </b>\n2`;
  expect(await project.aoc(["new", "2019/4", "--title", title])).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("--watch"),
  });
  expect(project.read(INPUT)).toBe("");
  expect(project.read(`${DAY}/src/example.txt`)).toBe("");
  expect(await titles(project)).toContain(title);
  expect(await project.aoc("run 2019/4")).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/(not solved yet[\s\S]*){2}/),
  });
  expect((await project.aoc("check 2019/4")).code).toBe(0);
});

test("the example file keeps backslashes and backticks", async () => {
  const project = new TestProject();
  await project.aoc("new 2019/25");
  const source = "packages/2019-day-25/src/index.ts";
  project.write(source, project.read(source).replace("=> todo", "=> rows.join('|')"));
  project.write("packages/2019-day-25/src/example.txt", " \\`\r\n\\n\n");
  expect((await project.aoc("run 2019/25 --json")).answers).toEqual([" \\`|\\n"]);
});

test("never overwrites a day or an input", async () => {
  const project = new TestProject().write(INPUT, "mine").day(5, "", { year: 2019 });
  await project.aoc("new 2019/4");
  project.write(`${DAY}/src/index.ts`, "mine");
  for (const puzzle of ["2019/4", "2019/5"]) {
    expect(await project.aoc(`new ${puzzle}`)).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("exists already"),
    });
  }
  expect(project.read(INPUT)).toBe("mine");
  expect(project.read(`${DAY}/src/index.ts`)).toBe("mine");
});

test("if the input is there, nothing is written in inputs/, which may be read-only", async () => {
  const project = new TestProject().write(INPUT, "mine");
  expect((await project.aoc("new 2019/4")).code).toBe(0);
  expect(readdirSync(project.path("inputs"))).toEqual(["2019"]);
});

test("a failure leaves no half-made package", async () => {
  const project = new TestProject().write("inputs", "a file in the folder's place");
  const { code, stderr } = await project.aoc("new 2019/4");
  expect(code).toBe(2);
  expect(readdirSync(project.path("packages"))).toEqual([]);
  expect(stderr).toMatch(/^Error: .*inputs.*\n$/);
});

test.each([
  ["2014/1", "began in 2015"],
  ["2024/26", "days 1 to 25"],
  ["2025/13", "days 1 to 12"],
  ["2020/0", "days 1 to 25"],
  ["4", "name the year"],
])("refuses %s in June", async (puzzle, message) => {
  const run = await new TestProject().aoc(`new ${puzzle}`, { env: { TEST_NOW: "2026-06-01" } });
  expect(run).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
});

test("--fetch gets the input, and then the title", async () => {
  const { project, requests, aoc } = await online(
    "1\n",
    page("<h2>--- Day 4: &quot;Made&quot; Up ---</h2>"),
  );
  expect((await aoc("new 4 --fetch", { env: { TEST_NOW: "2019-12-04T06:00Z" } })).code).toBe(0);
  expect(requests.map(({ url }) => url)).toEqual(["/2019/day/4/input", "/2019/day/4"]);
  expect(project.read(INPUT)).toBe("1\n");
  expect((await titles(project))[0]).toBe('"Made" Up');
});

test("a failed fetch leaves the new day in place", async () => {
  const { project, aoc } = await online([500, ""]);
  expect((await aoc("new 2019/4 --fetch")).code).toBe(1);
  expect((await titles(project))[0]).toBe("Day 4");
});
