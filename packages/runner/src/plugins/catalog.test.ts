import { expect, test } from "vitest";
import { TestProject } from "../../test/project.ts";

const solving = (answer) => `
  import { definePuzzle, lines } from "@aoc-workbench/core";
  export default definePuzzle({ parse: lines, part1: () => ${answer}, examples: [{ input: "x" }] });
`;

function withDependency(file, source, aoc = { year: 2015, day: 1 }) {
  const manifest = {
    type: "module",
    exports: { ".": { types: "./none.d.ts", import: `./${file}` } },
    aoc,
  };
  return new TestProject()
    .write("package.json", JSON.stringify({ devDependencies: { "@some/day": "1" } }))
    .write("node_modules/@some/day/package.json", JSON.stringify(manifest))
    .write(`node_modules/@some/day/${file}`, source);
}

test.each([
  ["day.js", "5"],
  ["day.ts", "5 as number"],
])("a dependency's %s is a plugin", async (file, answer) => {
  expect((await withDependency(file, solving(answer)).aoc("2015/1")).answers).toEqual(["5"]);
});

test("a dependency whose manifest can't be read is skipped, and stops no other day", async () => {
  const project = new TestProject()
    .write("package.json", JSON.stringify({ dependencies: { odd: "1" } }))
    .write("node_modules/odd/package.json/file", "")
    .day(1, "part1: sum");
  expect((await project.aoc("2015/1")).answers).toEqual(["6"]);
});

test("the user's own plugin wins over a bundled one", async () => {
  const own = new TestProject().day(15, "part1: sum", { year: 2020 });
  const installed = withDependency("day.js", solving(6), { year: 2020, day: 15, bundled: true });
  expect((await own.aoc("2020/15")).answers).toEqual(["6"]);
  expect((await installed.aoc("2020/15")).answers).toEqual(["6"]);
});

test("any other clash names both, and leaves other days alone", async () => {
  const project = withDependency("day.js", solving(5)).day(1, "part1: sum").day(2, "part1: sum");
  expect((await project.aoc("2015/1")).error).toEqual({
    code: "PLUGIN_CLASH",
    message: expect.stringMatching(/packages.1 and node_modules.@some.day/),
  });
  expect((await project.aoc("2015/2")).answers).toEqual(["6"]);
  expect((await project.aoc("packages/1")).error.code).toBe("PLUGIN_CLASH");
});

test.each([
  ["{ apiVersion: 99 }", "Upgrade aoc-workbench"],
  ["{ apiVersion: 0 }", "Upgrade the plugin"],
  ["{ part1: () => 1 }", "export default definePuzzle"],
])("the export %s says what to do", async (value, advice) => {
  const run = await withDependency("day.js", `export default ${value};`).aoc("2015/1");
  expect(run.error).toEqual({ code: "BAD_PLUGIN", message: expect.stringContaining(advice) });
});
