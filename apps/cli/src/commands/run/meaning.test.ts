import { expect, test } from "vitest";
import { TestProject } from "../../../test/project.ts";

const config = (compilerOptions) => ({ "tsconfig.json": JSON.stringify({ compilerOptions }) });
const MODULE = { "package.json": '{ "type": "module" }' };
const COMMONJS = config({ module: "commonjs" });
const BOX = "class Box { area = this.side ** 2; constructor(public side: number) {} }";
const SLOPPY = "(function (this: any) { return this !== undefined; })()";
const TWINS = { "size.ts": "export const size = 2;", "size.js": "exports.size = 1;" };
const ALIAS = {
  ...config({ paths: { kit: ["./size.ts"] } }),
  ...TWINS,
  "node_modules/kit/index.js": "exports.size = 1;",
};
const PACKAGES = {
  "node_modules/dual/package.json":
    '{ "exports": { "import": "./new.mjs", "require": "./old.js" } }',
  "node_modules/dual/new.mjs": 'export const build = "import";',
  "node_modules/dual/old.js": 'exports.build = "require";',
  "node_modules/modern/package.json": '{ "exports": { "import": "./new.mjs" } }',
  "node_modules/modern/new.mjs": "export default 3;",
  "node_modules/compiled/index.js": "exports.__esModule = true; exports.default = 9;",
};
const IMPORTS =
  'import { build } from "dual"; import three from "modern"; import nine from "compiled";';
const FORMAT = '[build, three, typeof nine, new Error().stack.includes("file:")]';
const inWorker = (work) =>
  `await new Promise((done) => new (process.getBuiltinModule("worker_threads").Worker)("(" + ${work} + ")()", { eval: true }).on("message", done))`;

function projectWith(files) {
  const project = new TestProject();
  for (const [name, text] of Object.entries(files)) project.write(name, text);
  return project;
}

test.each([
  ["a source wins over its build", TWINS, "a.ts", 'import { size } from "./size.js";', "size", "2"],
  [
    "also in a computed require",
    TWINS,
    "a.ts",
    "",
    'require(["./size", "js"].join(".")).size',
    "2",
  ],
  ["JavaScript gets the file that it names", TWINS, "a.js", "", 'require("./size.js").size', "1"],
  ["an alias wins over a package", ALIAS, "a.ts", 'import { size } from "kit";', "size", "2"],
  ["but not for JavaScript", ALIAS, "a.js", "", 'require("kit").size', "1"],
  ["fields under an old target", config({ target: "ES2021" }), "a.ts", BOX, "new Box(3).area", "9"],
  ["fields with no target", config({}), "a.ts", BOX, "new Box(3).area", "9"],
  [
    "fields by their own option",
    config({ target: "esnext", useDefineForClassFields: false }),
    "a.ts",
    BOX,
    "new Box(3).area",
    "9",
  ],
  [
    "fields under a new target",
    config({ target: "es2022" }),
    "a.ts",
    BOX,
    "new Box(3).area",
    "NaN",
  ],
  ["fields with no tsconfig", {}, "a.ts", BOX, "new Box(3).area", "NaN"],
  ["strict", config({ strict: true }), "a.ts", "", SLOPPY, "false"],
  [
    "alwaysStrict, from a base",
    {
      "tsconfig.json": '{ "extends": "./b.json" /* "alwaysStrict": false */ }',
      "b.json": config({ alwaysStrict: true })["tsconfig.json"],
    },
    "a.ts",
    "",
    SLOPPY,
    "false",
  ],
  [
    "strict, but not always",
    config({ strict: true, alwaysStrict: false }),
    "a.ts",
    "",
    SLOPPY,
    "true",
  ],
  [
    "a damaged tsconfig that decides nothing",
    { "tsconfig.json": "{" },
    "a.ts",
    'import "node:fs";',
    "1",
    "1",
  ],
  [
    "compiled to CommonJS",
    { ...PACKAGES, ...COMMONJS },
    "a.ts",
    IMPORTS,
    FORMAT,
    "require,3,number,false",
  ],
  [
    "with no module named",
    { ...PACKAGES, ...config({}) },
    "a.ts",
    IMPORTS,
    FORMAT,
    "require,3,number,false",
  ],
  [
    "by nodenext",
    { ...PACKAGES, ...config({ module: "NodeNext" }) },
    "a.ts",
    IMPORTS,
    FORMAT,
    "require,3,number,false",
  ],
  [
    "a package of modules",
    { ...PACKAGES, ...COMMONJS, ...MODULE },
    "a.ts",
    IMPORTS,
    FORMAT,
    "import,3,object,true",
  ],
  [
    "import() of a compiled package",
    { ...PACKAGES, ...COMMONJS },
    "a.ts",
    'import "fs";',
    '(await import("compiled")).default',
    "9",
  ],
  [
    "an unused import on the way to CommonJS",
    { ...COMMONJS, "b.ts": "export const b = missing();" },
    "a.ts",
    'import { b } from "./b";',
    "1",
    "1",
  ],
  [
    "an alias to declarations",
    { ...ALIAS, ...config({ paths: { kit: ["./kit.d.ts"] } }), "kit.d.ts": "" },
    "a.ts",
    'import { size } from "kit";',
    "size",
    "1",
  ],
  [
    "files that import, and export as CommonJS does",
    {
      "b.ts": 'import { sep } from "path"; module.exports = { b: sep.length };',
      "c.ts": 'import "./b"; exports.c = 2;',
      "d.ts": 'import "./b"; export = 3;',
    },
    "a.ts",
    'import { b } from "./b"; import * as all from "./c"; import d from "./d";',
    '[b, all.c, d, require("./b").b]',
    "1,2,3,1",
  ],
  [
    "such a file among modules alone",
    { "b.ts": "export const b = 1;", "c.ts": 'import { b } from "./b"; module.exports = { b };' },
    "a.ts",
    'import { b } from "./c";',
    "b",
    "1",
  ],
  [
    "a script's own handler gets a rejection",
    {},
    "a.js",
    'process.on("uncaughtException", () => {}); Promise.reject(new Error());',
    "1",
    "1",
  ],
  [
    "an unused import beside eval",
    { "b.mjs": "export const unused = 1, two = 2;" },
    "a.mjs",
    'import { unused, two } from "./b.mjs";',
    '(eval("unused") + two)',
    "3",
  ],
  [
    "exported types beside module.exports",
    {
      ...COMMONJS,
      "b.ts":
        "export type A = 1; interface B {} export { B }; export {}; module.exports = { b: 1 };",
    },
    "a.ts",
    'import { b } from "./b";',
    '[b, require("./b").b]',
    "1,1",
  ],
  [
    "JavaScript that looks for module beside its export",
    { "b.js": 'export const b = 1; if (typeof module === "object") module.exports = missing;' },
    "a.js",
    'import { b } from "./b.js";',
    "b",
    "1",
  ],
  [
    "a late import where the order can't show",
    {
      ...COMMONJS,
      "b.ts": "export const b = [-1]; export class B { a = f(); }",
      "c.ts": "export const c = Number(2);",
    },
    "a.ts",
    'const fs = require("fs"); type A = 1; import { c } from "./c"; fs.statSync("."); import { b } from "./b"; import "path";',
    "[b, c]",
    "-1,2",
  ],
  [
    "export * from CommonJS",
    {
      "old.js": "const all = {}; all.size = 7; all.count = -1; module.exports = all;",
      "typed.ts": "module.exports = { side: 3 };",
      "inner.ts": 'export * from "./old"; export * from "./typed";',
      "kit.ts": 'export * from "./inner"; export let count = 0; export default () => count++;',
    },
    "a.ts",
    'import add, { count, side, size } from "./kit"; import * as kit from "./kit"; add();',
    '[size, side, count, kit.size, kit.count, require("./kit").size, (await import("./kit")).side]',
    "7,3,1,7,1,7,3",
  ],
  ["no tsconfig", PACKAGES, "a.ts", IMPORTS, FORMAT, "import,3,object,true"],
  [
    "an .mts file",
    {},
    "a.mts",
    "",
    "[typeof require, typeof module, typeof __dirname]",
    "undefined,undefined,string",
  ],
  [
    "its import = require",
    {},
    "a.mts",
    'import path = require("node:path");',
    'path.basename("a/b")',
    "b",
  ],
  [
    "another module",
    MODULE,
    "a.js",
    "const __dirname = 1;",
    "[typeof require, typeof module, __dirname]",
    "function,object,1",
  ],
  [
    "a function with import() and require, sent as text",
    MODULE,
    "a.js",
    'const work = () => import("node:path").then(({ basename }) => require("worker_threads").parentPort.postMessage(basename("a/8")));',
    inWorker("work"),
    "8",
  ],
  [
    "AsyncFunction by other names",
    { ...MODULE, ...TWINS },
    "a.ts",
    "async function make() {} const Make = make.constructor; const { constructor: Other } = Object.getPrototypeOf(async () => {});",
    `[(await new Make('return import("./size")')()).size, (await Other('return import("./size")')()).size]`,
    "2,2",
  ],
  [
    "a script whose part1 is data",
    MODULE,
    "a.js",
    'export const part1 = Number("1"); process.argv[1].endsWith("a.js") || missing();',
    "part1",
    "1",
  ],
])("%s", async (_, files, name, above, value, printed) => {
  const project = projectWith({ ...files, [name]: `${above}\nconsole.log("[" + ${value} + "]");` });
  expect(await project.aoc(`run ${name}`)).toMatchObject({
    code: 0,
    stderr: expect.stringContaining(`[${printed}]`),
  });
});

test.each([
  [{}, "namespace Tally { export let count = 0; }", /Namespaces[\s\S]*a\.ts:1:30/],
  [{ "tsconfig.json": '{ "extends": "./gone.json" }' }, BOX, /Mend tsconfig\.json.*gone\.json/],
  [
    COMMONJS,
    "export const part1 = () => 1; exports.part2 = () => 2;",
    /mixes export[\s\S]*a\.ts:1:31/,
  ],
  [{}, "export const a = 1; module.exports = { part1: () => a };", /mixes export/],
  [
    {
      ...COMMONJS,
      "b.ts": 'export * from "./c";',
      "c.ts": "export const size = process.env.SIZE;",
    },
    'process.env.SIZE = "7"; import { size } from "./b"; console.log(size);',
    /before the statements above it/,
  ],
])("what can't be given its meaning is refused: %j %s", async (files, source, cause) => {
  expect(await projectWith({ ...files, "a.ts": source }).aoc("run a.ts")).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(cause),
  });
});

test.each([
  'import { readFileSync } from "node:fs"; export const part1 = () => readFileSync("input.txt", "utf8").trim();',
  'import { readFile } from "node:fs/promises"; const text = await readFile(new URL("input.txt", import.meta.url), "utf8"); export const part1 = () => text.trim();',
  'import fs from "node:fs"; export const part1 = () => fs.readFileSync("../input.txt", "utf8").trim();',
  'import text from "./input.txt"; export const part1 = () => text.trim();',
  'exports.part1 = () => require("./input.txt").trim();',
])("a file that opens its input.txt answers for no other input: %s", async (source) => {
  const project = projectWith({ "old/a.js": source, "old/input.txt": "5\r\n", "input.txt": "5" });
  for (const flags of ["", " --text 5"])
    expect((await project.aoc(`run old/a.js --json${flags}`)).answers).toEqual(["5"]);
  expect(await project.aoc("run old/a.js --text 3")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("opens input.txt itself"),
  });
});

test.each([
  'const text = require("fs").readFileSync("data/7.in", "utf8"); exports.part1 = () => Number(text);',
  'exports.part1 = () => Number(require("./data/7.json"));',
  'exports.parse = () => require("./data/7.json"); exports.part1 = (seven) => seven;',
  'exports.parse = (text) => Number(text); exports.part1 = () => exports.parse(require("./data/7.json"));',
])("a part with no parameter answers only for the file that it reads: %s", async (source) => {
  const project = projectWith({
    "a.js": source,
    "data/7.in": "7\n",
    "data/7.json": "7",
    "input.txt": "1",
  });
  for (const flags of ["", " --input data/7.in"])
    expect((await project.aoc(`run a.js --json${flags}`)).answers).toEqual(["7"]);
  expect(await project.aoc("run a.js --input input.txt")).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/opens 7\.\w+ itself/),
  });
});

test("a part that a file passes on from CommonJS is found", async () => {
  const project = projectWith({
    "a.ts": 'export * from "./b"; export const part2 = () => 2;',
    "b.js": "module.exports = { part1: (text) => text };",
  });
  expect((await project.aoc("run a.ts --text 1 --json")).answers).toEqual(["1", "2"]);
});

test("a part that takes the text may read other files too", async () => {
  const source = 'const own = require("./7.json"); exports.part1 = (text = own) => text * own;';
  const project = projectWith({ "a.js": source, "7.json": "7" });
  expect((await project.aoc("run a.js --text 3 --json")).answers).toEqual(["21"]);
});

test.each([
  '[1].forEach(async () => { throw new Error("lost"); })',
  '[1].forEach(async () => { await new Promise(setImmediate); throw new Error("lost"); })',
  'setTimeout(() => { throw new Error("lost"); })',
])("%s fails the run, though an answer is returned", async (statement) => {
  const { code, json } = await new TestProject()
    .day(1, `part1: () => { ${statement}; return 1; }`)
    .aoc("run 2015/1 --json");
  expect([code, json.results, json.errors[0].message]).toEqual([
    1,
    [],
    expect.stringContaining("lost"),
  ]);
});

test.each(["execFileSync(...command)", "await once(spawn(...command), 'exit')"])(
  "a file that %s rewrites doesn't restart the watch, and a save of it does",
  async (statement) => {
    const project = projectWith({
      "made.mjs": "",
      data: "",
      "a.mjs": `import { execFileSync, spawn } from "node:child_process"; import { once } from "node:events"; import fs from "node:fs";
        const command = [process.execPath, ["-e", "for (const name of ['data', 'made.mjs', 'log']) fs.appendFileSync(name, ';')"]];
        export async function part1(text) {
          const before = fs.readFileSync("data", "utf8"); ${statement}; await import("./made.mjs");
          return "<" + before + ">";
        }`,
    });
    const running = project.start("run a.mjs --text x --watch");
    await expect.poll(() => running.stderr).toContain("Watching");
    expect([running.stdout.includes("<>"), project.read("log")]).toEqual([true, ";"]);
    project.write("data", "saved");
    await expect.poll(() => running.stdout).toContain("<saved>");
  },
);

test("a read of input.txt in the main block alone refuses nothing", async () => {
  const source =
    'exports.part1 = (text) => text; if (require.main === module) require("./input.txt");';
  expect(
    (await projectWith({ "a.js": source, "input.txt": "5" }).aoc("run a.js --text 3 --json"))
      .answers,
  ).toEqual(["3"]);
});

test("a helper that is saved while a child process runs restarts the watch", async () => {
  const project = projectWith({
    "helper.js": "exports.wait = true;",
    "a.js": `const { wait } = require("./helper");
      exports.part1 = () => wait ? require("child_process").execFileSync(process.execPath, ["-e", "console.log('waiting'); setInterval(() => {}, 99)"], { stdio: "inherit" }) : 4321;`,
  });
  const running = project.start("run a.js --text x --watch");
  await expect.poll(() => running.stderr).toContain("waiting");
  project.write("helper.js", "exports.wait = false;");
  await expect.poll(() => running.stdout).toContain("4321");
});
