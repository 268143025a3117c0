import { expect, test } from "vitest";
import { TestProject } from "../../../test/project.ts";

const SHOW = "(text, extra = 7) => JSON.stringify(text) + extra";

test.each([
  ["a.ts", `export const part1 = ${SHOW};`],
  ["a.mjs", `export default { show: ${SHOW}, part1(text) { return this.show(text); } };`],
  [
    "a.js",
    `module.exports = { parse: async (text) => text, part1: ${SHOW} }; if (require.main === module) throw 1;`,
  ],
])(
  "%s gets input.txt as readFileSync gives it, but with encoding and CRLF put right",
  async (name, source) => {
    const project = new TestProject()
      .write(`old/${name}`, source)
      .write("old/input.txt", Buffer.from("\ufeff4\r\n9\r\n", "utf16le"));
    expect((await project.aoc(`run old/${name} --json`)).json.results).toMatchObject([
      { puzzle: `old/${name}`, part: 1, input: "file", answer: '"4\\n9\\n"7', parseMs: expect.any(Number) },
    ]);
  },
);

test("a file runs in its own folder, and one that exports a definePuzzle gets its text as a plugin does", async () => {
  const source = `import { definePuzzle } from "@aoc-workbench/core"; import { readFileSync } from "node:fs";
    export default definePuzzle({ params: { word: "a" }, part1: (text, { params }) => text + params.word + readFileSync("b", "utf8") });`;
  const project = new TestProject().write("old/a.ts", source).write("old/b", "!").write("in.txt", "4\n");
  expect((await project.aoc("run old/a.ts --input in.txt --param word=007 --json")).answers).toEqual([
    "4007!",
  ]);
});

test.each([
  ['function part1() {} if (require.main === module) setTimeout(() => console.log("said"), 5);', 0],
  [
    'import { argv } from "node:process"; if (argv[1] === import.meta.filename) console.log("said"); process.exit(0);',
    0,
  ],
  ['function part1() {} export default function main() { console.log("said"); } main();', 0],
  ['console.log("said"); process.exitCode = 3;', 1],
])("the script %s is run as it is", async (source, exitCode) => {
  const { code, stdout, stderr } = await new TestProject().write("a.ts", source).aoc("run a.ts");
  expect([code, stderr.match(/said/g)]).toEqual([exitCode, ["said"]]);
  expect(stdout + stderr).toMatch(exitCode ? /exit code 3/ : /as a script, in [\s\S]*export part1/);
});

test.each([
  ["run absent.ts", "no file absent.ts"],
  ["run a.ts", "Paste your input into input.txt"],
  ["run script.ts --text 1", "reads its own input"],
])("aoc %s says what to do", async (line, advice) => {
  const project = new TestProject()
    .write("a.ts", "export const part2 = () => 1;")
    .write("script.ts", "throw 1;");
  expect(await project.aoc(line)).toMatchObject({ code: 2, stderr: expect.stringContaining(advice) });
});

test("--watch runs a script again when the input that it reads changes", async () => {
  const project = new TestProject()
    .write("a.cjs", 'console.log(require("fs").readFileSync("mine.txt", "utf8"));')
    .write("mine.txt", "first");
  const running = project.start("run a.cjs --watch");
  await expect.poll(() => running.stderr).toContain("first");
  project.write("mine.txt", "second");
  await expect.poll(() => running.stderr).toContain("second");
});

test("work done in parse is shown", async () => {
  const project = new TestProject().day(
    1,
    "parse: () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 200), part1: () => 1",
  );
  expect((await project.aoc("run 2015/1")).stdout).toMatch(/\+ .*s in parse/);
});
