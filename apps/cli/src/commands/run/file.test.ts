/** `aoc run FILE` calls the parts that a file exports, or else runs it as a script. */

import { describe, expect, test } from "vitest";
import { TestProject } from "../../../test/project.ts";

describe("a file that exports parts", () => {
  /** Shows the text, and whether a second argument was passed. */
  const SHOW = "(text, extra = 7) => JSON.stringify(text) + extra";

  test.each([
    ["a.ts", `export const part1 = ${SHOW};`],
    ["a.mjs", `export default { show: ${SHOW}, part1(text) { return this.show(text); } };`],
    [
      "a.js",
      `module.exports = { parse: async (text) => text, part1: ${SHOW} };
      if (require.main === module) throw 1;`,
    ],
  ])("%s gets input.txt decoded, with LF and with its final line end", async (name, source) => {
    const project = new TestProject()
      .write(`old/${name}`, source)
      .write("old/input.txt", Buffer.from("\ufeff4\r\n9\r\n", "utf16le"));
    const { json } = await project.aoc(`run old/${name} --json`);
    expect(json.results).toMatchObject([
      {
        puzzle: `old/${name}`,
        part: 1,
        input: "file",
        answer: '"4\\n9\\n"7',
        parseMs: expect.any(Number),
      },
    ]);
  });

  test("it runs in its own folder, and a definePuzzle gets its text as a plugin does", async () => {
    const project = new TestProject().writeAll({
      "old/a.ts": `
        import { readFileSync } from "node:fs";
        import { definePuzzle } from "@aoc-workbench/core";
        export default definePuzzle({
          params: { word: "a" },
          part1: (text, { params }) => text + params.word + readFileSync("b", "utf8"),
        });`,
      "old/b": "!",
      "in.txt": "4\n",
    });
    const { answers } = await project.aoc("run old/a.ts --input in.txt --param word=007 --json");
    expect(answers).toEqual(["4007!"]);
  });

  test.each([
    "const timed = (solve) => solve; exports.part1 = timed(() => 5); if (!module.parent) throw 1;",
    "let n = 5; exports.part1 = [() => n][0]; if (!module.parent) n++;",
  ])("what it does only as a script can't affect its parts: %s", async (source) => {
    const project = new TestProject().write("a.cjs", source).write("input.txt", "1");
    expect((await project.aoc("run a.cjs --json")).answers).toEqual(["5"]);
  });

  test("nor can that affect parts that only a package names", async () => {
    const project = new TestProject().writeAll({
      "node_modules/kit/index.js": "module.exports = (solve) => ({ part1: solve });",
      "a.cjs": `
        let n = 5;
        module.exports = require("kit")(() => n);
        if (require.main === module) n++;`,
      "input.txt": "1",
    });
    expect((await project.aoc("run a.cjs --json")).answers).toEqual(["5"]);
  });

  test("it has failed if it exits while it loads", async () => {
    const project = new TestProject().write("a.cjs", "exports.part1 = () => 1; process.exit(0);");
    expect(await project.aoc("run a.cjs")).toMatchObject({
      code: 1,
      stderr: expect.stringContaining("process.exit(0)"),
    });
  });

  test("if it fails on the final line end, it is told of --trim, unless it has that", async () => {
    const project = new TestProject().writeAll({
      "a.mjs": `
        export const part1 = (text) => text.split("\\n").map((line) => line[1].length).length;`,
      "input.txt": "ab\ncd\n",
    });
    expect((await project.aoc("run a.mjs")).stderr).toContain("add: --trim");
    expect((await project.aoc("run a.mjs --trim --json")).answers).toEqual(["2"]);
    expect((await project.aoc("run a.mjs --trim --text a")).stderr).not.toContain("--trim");
  });

  test("it takes --trim and --cwd", async () => {
    const project = new TestProject().writeAll({
      "days/5.cjs": `
        exports.part1 = (text) => JSON.stringify(text) + require("fs").readFileSync("mark");`,
      "days/input.txt": " a \n\n",
      mark: "!",
    });
    const { answers } = await project.aoc("run days/5.cjs --trim --cwd . --json");
    expect(answers).toEqual(['" a "!']);
  });
});

describe("a script", () => {
  test.each([
    [
      "has a part1 that it doesn't export",
      `function part1() {}
      if (require.main === module) setTimeout(() => console.log("said"), 5);`,
    ],
    [
      "looks at argv",
      `import { argv } from "node:process";
      if (argv[1] === import.meta.filename) console.log("said");
      process.exit(0);`,
    ],
    [
      "exports its main function",
      `function part1() {}
      export default function main() { console.log("said"); }
      main();`,
    ],
    [
      "names part1 in a comment",
      `// part1
      module.exports = { a() {} };
      console.log("said");
      if (require.main !== module) throw 1;`,
    ],
    [
      "computes its CommonJS exports",
      `module.exports = Object.freeze({});
      console.log("said");
      if (require.main !== module) throw 1;`,
    ],
    [
      "computes its exports, and has a constant named part1",
      `const part1 = 1;
      module.exports = Object.freeze({});
      if (require.main === module) console.log("said");`,
    ],
    [
      "has variables named part1 and module",
      `const part1 = new Set();
      for (const module of [1]) if (!part1.has(module)) console.log("said");`,
    ],
    [
      "exports a number as part1",
      `export const part1 = 42;
      if (import.meta.main) console.log("said");`,
    ],
    [
      "computes its default export, and exits",
      `export default Object.freeze({});
      console.log("said", process.argv[1].length);
      process.exit(0);`,
    ],
    [
      "computes a number as part1",
      `console.log("said");
      export const part1 = Number(1);
      if (!import.meta.main) throw 1;`,
    ],
    [
      "computes a number as part1, and exits",
      `export const part1 = Number(1);
      console.log("said");
      process.exit(0);`,
    ],
  ])("runs once, as it is, if it %s", async (_, source) => {
    const { code, stdout, stderr } = await new TestProject().write("a.ts", source).aoc("run a.ts");
    expect(code).toBe(0);
    expect(stderr.match(/said/g)).toEqual(["said"]);
    expect(stdout + stderr).toMatch(/as a script, in [\s\S]*A part takes the input's text/);
  });

  test("fails if it sets an exit code", async () => {
    const project = new TestProject().write("a.ts", 'console.log("said"); process.exitCode = 3;');
    const { code, stderr } = await project.aoc("run a.ts");
    expect(code).toBe(1);
    expect(stderr.match(/said/g)).toEqual(["said"]);
    expect(stderr).toContain("exit code 3");
  });

  test("is the require.main of its helpers", async () => {
    const project = new TestProject().writeAll({
      "a.ts": 'import { run } from "./b"; run(module);',
      "b.ts": `
        export function run(caller) {
          if (require.main === caller) console.log(require.main.filename);
        }`,
    });
    expect((await project.aoc("run a.ts")).stderr).toContain(project.path("a.ts"));
  });

  test("gets the rest of the line after --args, as it is", async () => {
    const source = "console.log(JSON.stringify(process.argv.slice(2)));";
    const project = new TestProject().write("a.js", source);
    const words = ["007", "--part", "", "--", "-h", "a=b c", "--json"];
    const { stderr } = await project.aoc(["run", "a.js", "--", "--args", ...words]);
    expect(stderr).toContain(JSON.stringify(words));
  });

  test.each([
    ["statSync", 'require("fs").statSync("data/5.txt"); console.log("found");'],
    ["require", 'require(process.cwd() + "/data/5.txt"); console.log("found");'],
    [
      "a promise",
      `require("fs/promises")
        .readFile("data/5.txt")
        .then(() => console.log("found"), () => process.exit(1));`,
    ],
  ])("is told of --cwd if %s misses a file in the user's folder", async (_, source) => {
    const project = new TestProject().write("days/5.cjs", source).write("data/5.txt", "");
    expect((await project.aoc("run days/5.cjs")).stderr).toContain("--cwd .");
    expect(await project.aoc("run days/5.cjs --cwd .")).toMatchObject({
      code: 0,
      stderr: expect.stringContaining("found"),
    });
  });

  // A run that overflows a small stack is repeated, but standard input can be read only once.
  test.skipIf(process.platform === "win32").each([
    {
      when: "after it has read its input",
      source: `
        const text = require("fs").readFileSync(0);
        recurse(1e6);
        console.log(text.length);`,
      code: 1,
      printed: /used up its standard input/,
    },
    {
      when: "while it reads",
      source: 'process.stdin.on("data", () => recurse(1e6));',
      code: 1,
      printed: /used up its standard input/,
    },
    {
      when: "before it reads",
      source: `
        recurse(1e6);
        process.stdin.on("data", (text) => console.log(text + " " + process.argv.slice(2)));`,
      code: 0,
      printed: /four x\n/,
    },
  ])("is never repeated on an empty input, if it overflows $when", async (testCase) => {
    const { source, code, printed } = testCase;
    const recurse = "const recurse = (n) => n && 1 + recurse(n - 1);";
    const project = new TestProject().write("a.cjs", `${recurse}\n${source}`);
    const options = { before: "ulimit -s 8192", stdin: "four" };
    expect(await project.aoc("run a.cjs --args x", options)).toMatchObject({
      code,
      stderr: expect.stringMatching(printed),
    });
  });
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
  const project = new TestProject().writeAll({
    "a.ts": "export const part2 = () => 1;",
    "named.ts": "export const partOne = () => 1; throw 1;",
    "script.ts": "throw 1;",
  });
  expect(await project.aoc(line)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(advice),
  });
});

test.each([
  {
    name: "a.mjs",
    source: "export const play = (text, turns) => 1; export class Solver {}",
    shape: "export function part1(text)",
  },
  {
    name: "a.cjs",
    source: "exports.play = () => 1; exports.Solver = class {};",
    shape: "module.exports.part1 = (text)",
  },
])("$name with other exports is told the shape of a part", async ({ name, source, shape }) => {
  const { stderr } = await new TestProject().write(name, source).aoc(`run ${name} --text 1`);
  expect(stderr).toContain("exports play, Solver, but");
  expect(stderr).toContain(shape);
});
