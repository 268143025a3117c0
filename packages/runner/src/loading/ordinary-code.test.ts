import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { TestProject } from "../../test/project.ts";

function dayWith(files, above, fields) {
  const project = new TestProject().day(1, fields, { above });
  for (const [path, text] of Object.entries(files))
    project.write(path.startsWith("node_modules") ? path : `packages/1/${path}`, text);
  return project;
}

const LODASH_LIKE = {
  "node_modules/belt/package.json": "{}",
  "node_modules/belt/index.js":
    "(function (home) { home.exports = Object.assign(() => 1, { most: (list) => Math.max(...list) }); })(module);",
};
const WORKERS =
  'import { once } from "node:events"; import { isMainThread, parentPort, Worker, workerData } from "node:worker_threads";';

test.each([
  [
    "names stay as written, also for eval",
    {
      "a.ts":
        'import { sum as total, Answer } from "@aoc-workbench/core"; const join = (a: number, b: number) => a * b; export const go = (code: string) => eval(code);',
    },
    'import { go } from "./a.ts"; const join = 0; class Set {} class Symbol {}',
    '[go("join(2, 7) + total([1, 2])"), new Set().constructor.name, Symbol.name, join]',
    "17,Set,Symbol,0",
  ],
  [
    "an unused import still runs, and a type's import makes no cycle",
    {
      "patch.ts": "export const unused = 0; (Array.prototype as any).two = 2;",
      "base.ts": 'import { Derived } from "./derived.ts"; export class Base { next?: Derived }',
      "derived.ts": 'import { Base } from "./base.ts"; export class Derived extends Base {}',
    },
    'import { unused } from "./patch.ts"; import { Base } from "./base.ts"; import { Gone } from "absent";',
    "[[].two, Base.name]",
    "2,Base",
  ],
  [
    "imports that plain Node would refuse",
    {
      "a.ts": "export const a = 1; export interface Shape {}",
      "b.ts": "export const enum B { Two = 2 }",
      "c/index.ts": "export const c = 3;",
      "d.json": '\ufeff{ "d": 4 }',
      "e.txt": "5",
    },
    `import { a, Shape } from "./a"; import { B } from "./b.js"; import { c } from "./c"; import { d } from "./d.json";
     import table from "./d.json" with { type: "json" }; import e from "./e.txt"; let shape: Shape;`,
    '[a, B.Two, c, d, table.d, e, require("node:fs").readFileSync(__dirname + "/e.txt"), require.main === module]',
    "1,2,3,4,4,5,5,false",
  ],
  [
    "a CommonJS package, in every form of import",
    { ...LODASH_LIKE, "again.ts": 'export { most } from "belt"; export * as all from "belt";' },
    'import belt, { most } from "belt"; import * as all from "belt"; import * as again from "./again.ts";',
    '[belt(), most([1, 2]), all.most([3]), again.most([4]), again.all.most([5]), (await import("belt")).most([6])]',
    "1,2,3,4,5,6",
  ],
  [
    "a CommonJS file is sloppy, knows its place, and shares TypeScript with its importer",
    {
      "count.ts": "export let count: number = 0; export const bump = () => ++count;",
      "late.ts": "export const late: number = 9;",
      "typed.cts":
        'import path = require("node:path"); export = { name: path.basename(__filename) };',
      "old.cjs": `for (mass of [1]) require("./count").bump(); exports.total = require("@aoc-workbench/core").sum([1, 2]);
        exports.self = require.resolve("./old.cjs") === __filename; exports.late = require(["./la", "te.ts"].join("")).late;
        try { require("optional"); } catch ({ code }) { exports.code = code; }`,
    },
    'import { total, self, late, code } from "./old.cjs"; import { count } from "./count.ts"; import { name } from "./typed.cts";',
    "[total, self, late, code, count, mass, name]",
    "3,true,9,MODULE_NOT_FOUND,1,1,typed.cts",
  ],
  [
    "computed imports share their modules with the rest",
    {
      "state.ts": "export const seen: string[] = [];",
      "ops/add.ts": 'import { seen } from "../state.ts"; seen.push("add");',
      "far/mul.ts": 'import { seen } from "../state.ts"; seen.push("mul");',
    },
    'import { seen } from "./state.ts"; await import("./ops/" + ["add.ts"]); await import(["./far", "mul.ts"].join("/"));',
    "seen",
    "add,mul",
  ],
  [
    "code that the solver writes is loaded as written",
    { "made.mjs": "export default 'stale';" },
    'import { writeFileSync } from "node:fs"; writeFileSync(new URL("made.mjs", import.meta.url), "export default 7");',
    '(await import("./made.mjs")).default',
    "7",
  ],
  [
    "a file is loaded as it is then, whoever wrote it, and shares what was loaded before",
    {
      "disk.ts":
        'import { execFileSync } from "node:child_process"; export const seen = []; export const keep = (name, text) => execFileSync(process.execPath, ["-e", "fs.writeFileSync(...process.argv.slice(1))", import.meta.dirname + "/" + name, text]);',
      "outer.ts": 'import { seen } from "./disk"; import inner from "./inner"; seen.push(inner);',
      "inner.js": "export default 'stale';",
      "old.cjs": "module.exports = 'stale';",
      "table.json": "0",
    },
    `import { keep, seen } from "./disk"; keep("inner.ts", "export default 1"); await import("./outer.ts");
     for (const n of [2, 3]) { keep("old.cjs", "module.exports = " + n); delete require.cache[require.resolve("./old.cjs")]; seen.push(require("./old.cjs")); }
     keep("table.json", "4"); seen.push(require("./table.json"));`,
    "seen",
    "1,2,3,4",
  ],
  [
    "a query makes another copy, of the file as it is then",
    {
      "x.ts":
        "export const own: number[] = []; export const query = new URL(import.meta.url).search;",
    },
    `import { writeFileSync } from "node:fs"; import { own } from "./x.ts"; import { query } from "./x.ts?0";
     const [one, again] = [await import("./x.ts?1"), await import("./x.ts?" + 1)];
     writeFileSync(new URL("x.ts", import.meta.url), "export const query = 'new';");`,
    '[one === again, one.own === own, query, one.query, (await import("./x.ts?" + 2)).query, (await import("./x.ts")).own === own]',
    "true,false,?0,?1,new,true",
  ],
  [
    "a type is passed on without the word type, in every form",
    {
      "shape.ts":
        "export interface Shape {} export let size = 1; export const grow = () => size++;",
      "kinds.d.ts": "export type Kind = 1;",
      "star.ts": 'export * from "./shape"; export * from "./all";',
      "one.ts":
        'import { Shape, size } from "./star"; export { Shape as Form, size }; export { Kind } from "./kinds";',
      "all.ts":
        'export { Form, size as count } from "./one"; export { Answer, sum } from "@aoc-workbench/core"; export { PathLike } from "node:fs"; export { grow } from "./shape";',
    },
    'import * as all from "./all"; all.grow();',
    "[Object.keys(all), all.count]",
    "count,grow,sum,2",
  ],
  [
    "a computed require of core, and import() in code that is evaluated",
    { "x.ts": "export const x: number = 5;" },
    "",
    `[require(["@aoc-workbench", "core"].join("/")).product([2, 3]), (await eval('import("./x.ts")')).x, (await new Function("name", "return import(name)")("./x")).x,
      (await (0, eval)('import("node:path")')).basename("a/b"), eval('"import(x)" + ({ import: () => 1 }).import()')]`,
    "6,5,5,b,import(x)1",
  ],
  [
    "a # in a path is no fragment, JavaScript requires JavaScript first, and only CommonJS has exports",
    {
      "c#/v.ts": "export default 1;",
      "a.cjs": 'module.exports = require("./twin");',
      "twin.js": "module.exports = 2;",
      "twin.ts": "export = 0;",
      "wasm.js": "const instance = { exports: 3 }; globalThis.three = await instance.exports;",
    },
    'import v from "./c#/v.ts"; import a from "./a.cjs"; import "./wasm.js";',
    '[v, (await import(import.meta.dirname + "/c#/v.ts")).default, a, three]',
    "1,1,2,3",
  ],
  [
    "the namespace of a CommonJS function can be called, as under ts-node",
    LODASH_LIKE,
    'import * as belt from "belt";',
    "[belt(), belt.default(), belt.most([2, 3]), Object.keys(belt)]",
    "1,1,3,most,default",
  ],
  [
    "a function that uses eval can be sent to a Worker as text",
    {},
    `${WORKERS} const job = () => eval("6 * 7");`,
    'await once(new Worker(`require("worker_threads").parentPort.postMessage((` + job + ")())", { eval: true }), "message")',
    "42",
  ],
  [
    "call sites name the source: by URL for an ES module, and by path for CommonJS",
    {
      "caller.cjs": `exports.sites = () => {
        const usual = Error.prepareStackTrace; Error.prepareStackTrace = (_, frames) => frames;
        const [own, caller] = new Error().stack; Error.prepareStackTrace = usual;
        return [own.getFileName() === __filename, own.getLineNumber(), caller.getFileName(), caller.getLineNumber()]; };`,
    },
    'import { sites } from "./caller.cjs";',
    '[sites(), new Error().stack.includes(import.meta.url + ":4:")].join().replace(import.meta.url, "URL")',
    "true,3,URL,4,true",
  ],
  [
    "call sites give a path for TypeScript that its settings compile to CommonJS",
    {
      "old/package.json": "{}",
      "old/tsconfig.json": '{ "compilerOptions": { "module": "CommonJS" } }',
      "old/a.ts": 'export const isPath = new Error().stack.includes("at " + __filename + ":1:");',
    },
    'import { isPath } from "./old/a.ts";',
    "isPath",
    "true",
  ],
  [
    "using, path aliases and the older decorators",
    {
      "tsconfig.json": '{ "extends": "./base.json" } // a comment',
      "base.json":
        '{ "compilerOptions": { "experimentalDecorators": true, "paths": { "@lib/*": ["./lib/*"] } } }',
      "lib/a.ts":
        "const twice = (_, __, method) => { method.value = () => 2; }; export class A { @twice one() { return 1; } }",
    },
    'import { A } from "@lib/a"; let closed = 0; { using door = { [Symbol.dispose]: () => closed++ }; }',
    "[closed, new A().one()]",
    "1,2",
  ],
  [
    "Workers and forks, from TypeScript and from the day's own file",
    {
      "a.ts": `${WORKERS} import { sum } from "@aoc-workbench/core"; (parentPort?.postMessage.bind(parentPort) ?? process.send.bind(process))(sum(process.argv.slice(2).map(Number) as number[]));`,
    },
    `${WORKERS} import { fork } from "node:child_process"; if (!isMainThread) parentPort.postMessage(workerData);
     const a = new URL("a.ts", import.meta.url);`,
    '[isMainThread, await Promise.all([new Worker(a, { argv: [1, 2] }), new Worker(import.meta.filename, { workerData: 4 }), fork(a, ["5"])].map((each) => once(each, "message").then(([first]) => first)))]',
    "true,3,4,5",
  ],
])("%s", async (_, files, above, value, answer) => {
  const { json } = await dayWith(files, above, `part1: async () => String(${value})`).aoc("2015/1");
  expect(json).toMatchObject({ errors: [], results: [{ answer }] });
});

test.each([
  ["class A { @memo go() {} }", /decorator[\s\S]*index\.ts:2:11/],
  ["class A { accessor x = 1; }", /accessor[\s\S]*index\.ts:2:11/],
  [
    'import x from "shapes/ring"; x;',
    /installed, but does not export "shapes\/ring".*require[\s\S]*index\.ts:2/,
  ],
  ['import { summ } from "@aoc-workbench/core"; summ;', /does not export "summ"[\s\S]*index\.ts:2/],
  ['import { b } from "./a.ts"; b;', /"\.\/a\.ts" does not export "b"[\s\S]*index\.ts:2/],
  ['export { b } from "./a.ts";', /"\.\/a\.ts" does not export "b"[\s\S]*index\.ts:2/],
  ['import x from "./bad.json"; x;', /JSON[\s\S]*bad\.json:\d/],
])("%s is refused with its cause and place", async (above, message) => {
  const files = {
    "node_modules/shapes/package.json": '{ "exports": { "./*": { "require": "./*.js" } } }',
    "node_modules/shapes/ring.js": "",
    "a.ts": "export const a = 1;",
    "bad.json": "{ a: 1 }",
  };
  expect((await dayWith(files, above, "part1: sum").aoc("2015/1")).error.message).toMatch(message);
});

test("a save during a command reaches only what is loaded late", async () => {
  const files = {
    "a.cjs": "exports.a = 1;",
    "b.ts": "export const b = 1;",
    "saver.ts": 'export { writeFileSync as save } from "node:fs";',
  };
  const saves =
    '["a.cjs", "b.ts"].forEach((name) => save(new URL(name, import.meta.url), name === "b.ts" ? "export const b = 10;" : "broken("))';
  const project = dayWith(
    files,
    'import { a } from "./a.cjs"; import { save } from "./saver.ts";',
    `part1: () => ${saves} ?? 0, part2: async () => a + (await import("./b.ts")).b`,
  );
  expect((await project.aoc("2015/1")).answers).toEqual(["0", "11"]);
});

test("a late compile is charged neither to the solver's time nor to its time-out, and leaves nothing behind", async () => {
  // The compiler's process alone is slow to start.
  const project = dayWith(
    {
      "slow.cjs":
        'if (process.execArgv.includes("-e")) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 4000);',
      "x.ts": "export default 7;",
    },
    "",
    'part1: async () => (await import([".", "x"].join("/"))).default',
  );
  const { json } = await project.aoc("2015/1 3", {
    env: { NODE_OPTIONS: "--require ./packages/1/slow.cjs" },
  });
  expect([json.errors, json.results[0].answer, json.results[0].ms < 4000]).toEqual([[], "7", true]);
  expect(
    readdirSync(project.path("node_modules/.cache"), { recursive: true }).filter(
      (name) => name.includes("x-ts") && !name.includes("index-ts"),
    ),
  ).toEqual([]);
});
