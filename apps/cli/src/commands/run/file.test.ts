import { renameSync } from "node:fs";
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
      {
        puzzle: `old/${name}`,
        part: 1,
        input: "file",
        answer: '"4\\n9\\n"7',
        parseMs: expect.any(Number),
      },
    ]);
  },
);

test("a file runs in its own folder, and one that exports a definePuzzle gets its text as a plugin does", async () => {
  const source = `import { definePuzzle } from "@aoc-workbench/core"; import { readFileSync } from "node:fs";
    export default definePuzzle({ params: { word: "a" }, part1: (text, { params }) => text + params.word + readFileSync("b", "utf8") });`;
  const project = new TestProject()
    .write("old/a.ts", source)
    .write("old/b", "!")
    .write("in.txt", "4\n");
  expect(
    (await project.aoc("run old/a.ts --input in.txt --param word=007 --json")).answers,
  ).toEqual(["4007!"]);
});

test.each([
  ['function part1() {} if (require.main === module) setTimeout(() => console.log("said"), 5);', 0],
  [
    'import { argv } from "node:process"; if (argv[1] === import.meta.filename) console.log("said"); process.exit(0);',
    0,
  ],
  ['function part1() {} export default function main() { console.log("said"); } main();', 0],
  [
    '// part1\nmodule.exports = { a() {} }; console.log("said"); if (require.main !== module) throw 1;',
    0,
  ],
  [
    'module.exports = Object.freeze({}); console.log("said"); if (require.main !== module) throw 1;',
    0,
  ],
  [
    'const part1 = 1; module.exports = Object.freeze({}); if (require.main === module) console.log("said");',
    0,
  ],
  [
    'const part1 = new Set(); for (const module of [1]) if (!part1.has(module)) console.log("said");',
    0,
  ],
  ['export const part1 = 42; if (import.meta.main) console.log("said");', 0],
  [
    'export default Object.freeze({}); console.log("said", process.argv[1].length); process.exit(0);',
    0,
  ],
  ['console.log("said"); export const part1 = Number(1); if (!import.meta.main) throw 1;', 0],
  ['export const part1 = Number(1); console.log("said"); process.exit(0);', 0],
  ['console.log("said"); process.exitCode = 3;', 1],
])("the script %s is run as it is", async (source, exitCode) => {
  const { code, stdout, stderr } = await new TestProject().write("a.ts", source).aoc("run a.ts");
  expect([code, stderr.match(/said/g)]).toEqual([exitCode, ["said"]]);
  expect(stdout + stderr).toMatch(
    exitCode ? /exit code 3/ : /as a script, in [\s\S]*A part takes the input's text/,
  );
});

test.each([
  ["run absent.ts", "no file absent.ts"],
  ["run a.ts", "Paste your input into input.txt"],
  ["run script.ts --text 1", "reads its own input"],
  ["run named.ts --text 1", "exports partOne, but no function named part1"],
  ["run script.ts input.txt", "after --args"],
  ["run a.ts --cwd absent", "--cwd needs a folder"],
  ["run 2020/15 --trim", "--trim is for a file"],
  ["bench 2020/15 --cwd .", "--cwd is for a file"],
])("aoc %s says what to do", async (line, advice) => {
  const project = new TestProject()
    .write("a.ts", "export const part2 = () => 1;")
    .write("named.ts", "export const partOne = () => 1; throw 1;")
    .write("script.ts", "throw 1;");
  expect(await project.aoc(line)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(advice),
  });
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

test.each([
  "const timed = (solve) => solve; exports.part1 = timed(() => 5); if (!module.parent) throw 1;",
  "let n = 5; exports.part1 = [() => n][0]; if (!module.parent) n++;",
])("no main block touches the parts of %s", async (source) => {
  const project = new TestProject().write("a.cjs", source).write("input.txt", "1");
  expect((await project.aoc("run a.cjs --json")).answers).toEqual(["5"]);
});

test.each([
  [
    "a.mjs",
    "export const play = (text, turns) => 1; export class Solver {}",
    "export function part1(text)",
  ],
  ["a.cjs", "exports.play = () => 1; exports.Solver = class {};", "module.exports.part1 = (text)"],
])(
  "%s with other exports is told their names, and the shape of a part",
  async (name, source, shape) => {
    const { stderr } = await new TestProject().write(name, source).aoc(`run ${name} --text 1`);
    expect(stderr).toContain("exports play, Solver, but");
    expect(stderr).toContain(shape);
  },
);

test("a file that fails on the final line end is told of --trim, unless it has that flag", async () => {
  const project = new TestProject()
    .write(
      "a.mjs",
      'export const part1 = (text) => text.split("\\n").map((line) => line[1].length).length;',
    )
    .write("input.txt", "ab\ncd\n");
  expect((await project.aoc("run a.mjs")).stderr).toContain("add: --trim");
  expect((await project.aoc("run a.mjs --trim --json")).answers).toEqual(["2"]);
  expect((await project.aoc("run a.mjs --trim --text a")).stderr).not.toContain("--trim");
});

test("a helper's require.main is the script", async () => {
  const project = new TestProject()
    .write("a.ts", 'import { run } from "./b"; run(module);')
    .write(
      "b.ts",
      "export const run = (own) => require.main === own && console.log(require.main.filename);",
    );
  expect((await project.aoc("run a.ts")).stderr).toContain(project.path("a.ts"));
});

test("parts that only a package names are solved where no main block has run", async () => {
  const project = new TestProject()
    .write("node_modules/kit/index.js", "module.exports = (solve) => ({ part1: solve });")
    .write(
      "a.cjs",
      'let n = 5; module.exports = require("kit")(() => n); if (require.main === module) n++;',
    )
    .write("input.txt", "1");
  expect((await project.aoc("run a.cjs --json")).answers).toEqual(["5"]);
});

test("a file with parts that exits while it loads has failed", async () => {
  const project = new TestProject().write("a.cjs", "exports.part1 = () => 1; process.exit(0);");
  expect(await project.aoc("run a.cjs")).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("process.exit(0)"),
  });
});

test("--args takes the rest of the line, as it is", async () => {
  const project = new TestProject().write(
    "a.js",
    "console.log(JSON.stringify(process.argv.slice(2)));",
  );
  const words = ["007", "--part", "", "--", "-h", "a=b c", "--json"];
  expect((await project.aoc(["run", "a.js", "--", "--args", ...words])).stderr).toContain(
    JSON.stringify(words),
  );
});

test.each([
  'require("fs").statSync("data/5.txt"); console.log("found");',
  'require(process.cwd() + "/data/5.txt"); console.log("found");',
  'require("fs/promises").readFile("data/5.txt").then(() => console.log("found"), () => process.exit(1));',
])("%s is told of --cwd, which helps", async (source) => {
  const project = new TestProject().write("days/5.cjs", source).write("data/5.txt", "");
  expect((await project.aoc("run days/5.cjs")).stderr).toContain("--cwd .");
  expect(await project.aoc("run days/5.cjs --cwd .")).toMatchObject({
    code: 0,
    stderr: expect.stringContaining("found"),
  });
});

test("run takes --trim and --cwd", async () => {
  const project = new TestProject()
    .write(
      "days/5.cjs",
      'exports.part1 = (text) => JSON.stringify(text) + require("fs").readFileSync("mark");',
    )
    .write("days/input.txt", " a \n\n")
    .write("mark", "!");
  expect((await project.aoc("run days/5.cjs --trim --cwd . --json")).answers).toEqual(['" a "!']);
});

test.skipIf(process.platform === "win32").each([
  [
    'const text = require("fs").readFileSync(0); down(1e6); console.log(text.length);',
    1,
    /used up its standard input/,
  ],
  ['process.stdin.on("data", () => down(1e6));', 1, /used up its standard input/],
  [
    'down(1e6); process.stdin.on("data", (text) => console.log(text + " " + process.argv.slice(2)));',
    0,
    /four x\n/,
  ],
])(
  "where the stack is small, %s never runs on an empty standard input",
  async (source, code, said) => {
    const project = new TestProject().write(
      "a.cjs",
      `const down = (n) => n && 1 + down(n - 1); ${source}`,
    );
    const run = await project.aoc("run a.cjs --args x", {
      before: "ulimit -s 8192",
      stdin: "four",
    });
    expect(run).toMatchObject({ code, stderr: expect.stringMatching(said) });
  },
);

test("--watch outlives the removal of the cache, and of a helper behind an alias", async () => {
  const project = new TestProject()
    .write("tsconfig.json", '{ "compilerOptions": { "paths": { "@/*": ["./lib/*"] } } }')
    .write("a.ts", 'export { part1 } from "@/b";')
    .write("lib/b.ts", "export const part1 = () => 111;");
  const running = project.start("run a.ts --text x --watch");
  await expect.poll(() => running.stdout).toContain("111 ");
  // A rename takes one step, where a removal would race with the rebuild that it starts.
  for (const folder of ["lib", "node_modules"])
    renameSync(project.path(folder), project.path(`old-${folder}`));
  await expect.poll(() => running.stderr).toContain("leads to no file");
  project.write("lib/b/index.ts", "export const part1 = () => 222;");
  await expect.poll(() => running.stdout).toContain("222 ");
});
