import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { TestProject } from "../../test/project.ts";

/** Makes day 1, with `files` beside it. `above` is its top-level code, which starts on line 2. */
function dayWith({ files = {}, above = "", fields }) {
  const project = new TestProject().day(1, fields, { above });
  for (const [path, text] of Object.entries(files)) {
    project.write(path.startsWith("node_modules") ? path : `packages/1/${path}`, text);
  }
  return project;
}

/** A CommonJS package in which Node can't see the names of the exports. */
const LODASH_LIKE = {
  "node_modules/belt/package.json": "{}",
  "node_modules/belt/index.js": `
    (function (home) {
      home.exports = Object.assign(() => 1, { most: (list) => Math.max(...list) });
    })(module);`,
};
const WORKER_IMPORTS = `
  import { once } from "node:events";
  import { isMainThread, parentPort, Worker, workerData } from "node:worker_threads";`;

/** In each case, part 1 returns the expression `value` as a string. */
const CASES = [
  {
    name: "names stay as written, also for eval",
    files: {
      "a.ts": `
        import { sum as total, Answer } from "@aoc-workbench/core";
        const join = (a: number, b: number) => a * b;
        export const go = (code: string) => eval(code);`,
    },
    above: `
      import { go } from "./a.ts";
      const join = 0;
      class Set {}
      class Symbol {}`,
    value: '[go("join(2, 7) + total([1, 2])"), new Set().constructor.name, Symbol.name, join]',
    answer: "17,Set,Symbol,0",
  },
  {
    name: "an unused import still runs, and a type's import makes no cycle",
    files: {
      "patch.ts": "export const unused = 0; (Array.prototype as any).two = 2;",
      "base.ts": 'import { Derived } from "./derived.ts"; export class Base { next?: Derived }',
      "derived.ts": 'import { Base } from "./base.ts"; export class Derived extends Base {}',
    },
    above: `
      import { unused } from "./patch.ts";
      import { Base } from "./base.ts";
      import { Gone } from "absent";`,
    value: "[[].two, Base.name]",
    answer: "2,Base",
  },
  {
    name: "imports that plain Node would refuse",
    files: {
      "a.ts": "export const a = 1; export interface Shape {}",
      "b.ts": "export const enum B { Two = 2 }",
      "c/index.ts": "export const c = 3;",
      "d.json": '\ufeff{ "d": 4 }',
      "e.txt": "5",
    },
    above: `
      import { a, Shape } from "./a";
      import { B } from "./b.js";
      import { c } from "./c";
      import { d } from "./d.json";
      import table from "./d.json" with { type: "json" };
      import e from "./e.txt";
      let shape: Shape;`,
    value: `[
      a, B.Two, c, d, table.d, e,
      require("node:fs").readFileSync(__dirname + "/e.txt"),
      require.main === module,
    ]`,
    answer: "1,2,3,4,4,5,5,false",
  },
  {
    name: "a CommonJS package, in every form of import",
    files: {
      ...LODASH_LIKE,
      "passed-on.ts": 'export { most } from "belt"; export * as all from "belt";',
    },
    above: `
      import belt, { most } from "belt";
      import * as all from "belt";
      import * as passedOn from "./passed-on.ts";`,
    value: `[
      belt(),
      most([1, 2]),
      all.most([3]),
      passedOn.most([4]),
      passedOn.all.most([5]),
      (await import("belt")).most([6]),
    ]`,
    answer: "1,2,3,4,5,6",
  },
  {
    name: "a CommonJS file is sloppy, knows its place, and shares TypeScript with its importer",
    files: {
      "count.ts": "export let count: number = 0; export const bump = () => ++count;",
      "late.ts": "export const late: number = 9;",
      "typed.cts": `
        import path = require("node:path");
        export = { name: path.basename(__filename) };`,
      "old.cjs": `
        for (mass of [1]) require("./count").bump();
        exports.total = require("@aoc-workbench/core").sum([1, 2]);
        exports.self = require.resolve("./old.cjs") === __filename;
        exports.late = require(["./la", "te.ts"].join("")).late;
        try { require("optional"); } catch ({ code }) { exports.code = code; }`,
    },
    above: `
      import { total, self, late, code } from "./old.cjs";
      import { count } from "./count.ts";
      import { name } from "./typed.cts";`,
    value: "[total, self, late, code, count, mass, name]",
    answer: "3,true,9,MODULE_NOT_FOUND,1,1,typed.cts",
  },
  {
    name: "computed imports share their modules with the rest",
    files: {
      "state.ts": "export const seen: string[] = [];",
      "ops/add.ts": 'import { seen } from "../state.ts"; seen.push("add");',
      "far/mul.ts": 'import { seen } from "../state.ts"; seen.push("mul");',
    },
    above: `
      import { seen } from "./state.ts";
      await import("./ops/" + ["add.ts"]);
      await import(["./far", "mul.ts"].join("/"));`,
    value: "seen",
    answer: "add,mul",
  },
  {
    name: "a computed import shares a file that has both import and module.exports",
    files: {
      "mixed.ts": 'import { sep } from "node:path"; module.exports = { size: sep.length };',
      "late.ts": 'import { size } from "./mixed.ts"; export const twice = 2 * size;',
    },
    above: 'import { size } from "./mixed.ts";',
    value: '[size, (await import([".", "late"].join("/"))).twice]',
    answer: "1,2",
  },
  {
    name: "code that the solver writes is loaded as written",
    files: { "made.mjs": "export default 'stale';" },
    above: `
      import { writeFileSync } from "node:fs";
      writeFileSync(new URL("made.mjs", import.meta.url), "export default 7");`,
    value: '(await import("./made.mjs")).default',
    answer: "7",
  },
  {
    name: "a file is loaded as it is then, whoever wrote it, and shares what was loaded before",
    files: {
      "disk.ts": `
        import { execFileSync } from "node:child_process";
        export const seen = [];
        export function save(name, text) {
          const script = "fs.writeFileSync(...process.argv.slice(1))";
          execFileSync(process.execPath, ["-e", script, import.meta.dirname + "/" + name, text]);
        }`,
      "outer.ts": 'import { seen } from "./disk"; import inner from "./inner"; seen.push(inner);',
      "inner.js": "export default 'stale';",
      "old.cjs": "module.exports = 'stale';",
      "table.json": "0",
    },
    above: `
      import { save, seen } from "./disk";
      save("inner.ts", "export default 1");
      await import("./outer.ts");
      for (const n of [2, 3]) {
        save("old.cjs", "module.exports = " + n);
        delete require.cache[require.resolve("./old.cjs")];
        seen.push(require("./old.cjs"));
      }
      save("table.json", "4");
      seen.push(require("./table.json"));`,
    value: "seen",
    answer: "1,2,3,4",
  },
  {
    name: "a query makes another copy, of the file as it is then",
    files: {
      "x.ts": `
        export const own: number[] = [];
        export const query = new URL(import.meta.url).search;`,
    },
    above: `
      import { writeFileSync } from "node:fs";
      import { own } from "./x.ts";
      import { query } from "./x.ts?0";
      const literal = await import("./x.ts?1");
      const computed = await import("./x.ts?" + 1);
      writeFileSync(new URL("x.ts", import.meta.url), "export const query = 'new';");`,
    value: `[
      literal === computed,
      literal.own === own,
      query,
      literal.query,
      (await import("./x.ts?" + 2)).query,
      (await import("./x.ts")).own === own,
    ]`,
    answer: "true,false,?0,?1,new,true",
  },
  {
    name: "a type is passed on without the word type, in every form",
    files: {
      "shape.ts": `
        export interface Shape {}
        export let size = 1;
        export const grow = () => size++;`,
      "kinds.d.ts": "export type Kind = 1;",
      "star.ts": 'export * from "./shape"; export * from "./all";',
      "one.ts": `
        import { Shape, size } from "./star";
        export { Shape as Form, size };
        export { Kind } from "./kinds";`,
      "all.ts": `
        export { Form, size as count } from "./one";
        export { Answer, sum } from "@aoc-workbench/core";
        export { PathLike } from "node:fs";
        export { grow } from "./shape";`,
    },
    above: 'import * as all from "./all"; all.grow();',
    value: "[Object.keys(all), all.count]",
    answer: "count,grow,sum,2",
  },
  {
    name: "a computed require of core, and import() in code that is evaluated",
    files: { "x.ts": "export const x: number = 5;" },
    value: `[
      require(["@aoc-workbench", "core"].join("/")).product([2, 3]),
      (await eval('import("./x.ts")')).x,
      (await new Function("name", "return import(name)")("./x")).x,
      (await (0, eval)('import("node:path")')).basename("a/b"),
      eval('"import(x)" + ({ import: () => 1 }).import()'),
    ]`,
    answer: "6,5,5,b,import(x)1",
  },
  {
    name: "a # in a path is no fragment",
    files: { "c#/v.ts": "export default 1;" },
    above: 'import v from "./c#/v.ts";',
    value: '[v, (await import(import.meta.dirname + "/c#/v.ts")).default]',
    answer: "1,1",
  },
  {
    name: "JavaScript requires JavaScript first, and only CommonJS has exports",
    files: {
      "a.cjs": 'module.exports = require("./twin");',
      "twin.js": "module.exports = 2;",
      "twin.ts": "export = 0;",
      "wasm.js": "const instance = { exports: 3 }; globalThis.three = await instance.exports;",
    },
    above: 'import a from "./a.cjs"; import "./wasm.js";',
    value: "[a, three]",
    answer: "2,3",
  },
  {
    name: "the namespace of a CommonJS function can be called, as under ts-node",
    files: LODASH_LIKE,
    above: 'import * as belt from "belt";',
    value: "[belt(), belt.default(), belt.most([2, 3]), Object.keys(belt)]",
    answer: "1,1,3,most,default",
  },
  {
    name: "a function that uses eval can be sent to a Worker as text",
    above: `${WORKER_IMPORTS}
      const job = () => eval("6 * 7");
      const code = 'require("worker_threads").parentPort.postMessage((' + job + ")())";`,
    value: 'await once(new Worker(code, { eval: true }), "message")',
    answer: "42",
  },
  {
    name: "call sites name the source: by URL for an ES module, and by path for CommonJS",
    files: {
      "caller.cjs": `exports.sites = () => {
        const usual = Error.prepareStackTrace;
        Error.prepareStackTrace = (_, frames) => frames;
        const [own, caller] = new Error().stack;
        Error.prepareStackTrace = usual;
        return [
          own.getFileName() === __filename,
          own.getLineNumber(),
          caller.getFileName(),
          caller.getLineNumber(),
        ];
      };`,
    },
    above: 'import { sites } from "./caller.cjs";',
    value: `[sites(), new Error().stack.includes(import.meta.url + ":4:")]
      .join()
      .replace(import.meta.url, "URL")`,
    answer: "true,4,URL,4,true",
  },
  {
    name: "call sites give a path for TypeScript that its settings compile to CommonJS",
    files: {
      "old/package.json": "{}",
      "old/tsconfig.json": '{ "compilerOptions": { "module": "CommonJS" } }',
      "old/a.ts": 'export const isPath = new Error().stack.includes("at " + __filename + ":1:");',
    },
    above: 'import { isPath } from "./old/a.ts";',
    value: "isPath",
    answer: "true",
  },
  {
    name: "using, path aliases and the older decorators",
    files: {
      "tsconfig.json": '{ "extends": "./base.json" } // a comment',
      "base.json": JSON.stringify({
        compilerOptions: { experimentalDecorators: true, paths: { "@lib/*": ["./lib/*"] } },
      }),
      "lib/a.ts": `
        const twice = (_, __, method) => { method.value = () => 2; };
        export class A { @twice one() { return 1; } }`,
    },
    above: `
      import { A } from "@lib/a";
      let closed = 0;
      { using door = { [Symbol.dispose]: () => closed++ }; }`,
    value: "[closed, new A().one()]",
    answer: "1,2",
  },
  {
    name: "Workers and forks, from TypeScript and from the day's own file",
    files: {
      "a.ts": `${WORKER_IMPORTS}
        import { sum } from "@aoc-workbench/core";
        const reply = parentPort?.postMessage.bind(parentPort) ?? process.send.bind(process);
        reply(sum(process.argv.slice(2).map(Number) as number[]));`,
    },
    above: `${WORKER_IMPORTS}
      import { fork } from "node:child_process";
      if (!isMainThread) parentPort.postMessage(workerData);
      const a = new URL("a.ts", import.meta.url);
      const firstMessage = async (child) => (await once(child, "message"))[0];`,
    value: `await Promise.all([
      isMainThread,
      firstMessage(new Worker(a, { argv: [1, 2] })),
      firstMessage(new Worker(import.meta.filename, { workerData: 4 })),
      firstMessage(fork(a, ["5"])),
    ])`,
    answer: "true,3,4,5",
  },
  {
    name: "under CommonJS, a late import of a loaded file that only declares things",
    files: {
      "old/package.json": "{}",
      "old/tsconfig.json": '{ "compilerOptions": { "module": "commonjs" } }',
      "old/size.ts": "export function size() { return 3; }",
      "old/late.ts": `console.log("first");
        import { size } from "./size";
        export const late = size();`,
    },
    above: 'import { size } from "./old/size.ts";',
    value: 'size() + (await import("./old/" + "late.ts")).late',
    answer: "6",
  },
  {
    name: "a Worker from an installed package's TypeScript",
    files: { "node_modules/kit/job.tsx": `${WORKER_IMPORTS} parentPort.postMessage(7 as number);` },
    above: `${WORKER_IMPORTS}
      const job = new URL("../../node_modules/kit/job.tsx", import.meta.url);`,
    value: 'await once(new Worker(job), "message")',
    answer: "7",
  },
];

for (const { name, files, above, value, answer } of CASES) {
  test(name, async () => {
    const project = dayWith({ files, above, fields: `part1: async () => String(${value})` });
    const { json } = await project.aoc("2015/1");
    expect(json).toMatchObject({ errors: [], results: [{ answer }] });
  });
}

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
  const { error } = await dayWith({ files, above, fields: "part1: sum" }).aoc("2015/1");
  expect(error.message).toMatch(message);
});

test("a save during a command reaches only what is loaded late", async () => {
  const project = dayWith({
    files: {
      "a.cjs": "exports.a = 1;",
      "b.ts": "export const b = 1;",
      "saver.ts": 'export { writeFileSync as save } from "node:fs";',
    },
    above: 'import { a } from "./a.cjs"; import { save } from "./saver.ts";',
    fields: `
      part1() {
        save(new URL("a.cjs", import.meta.url), "broken(");
        save(new URL("b.ts", import.meta.url), "export const b = 10;");
        return 0;
      },
      part2: async () => a + (await import("./b.ts")).b`,
  });
  expect((await project.aoc("2015/1")).answers).toEqual(["0", "11"]);
});

test("an on-demand compile is off the clock and the timeout, and leaves no files", async () => {
  const project = dayWith({
    files: {
      // Only the compiler's process is started with -e, so it alone takes four seconds to start.
      "slow.cjs": `
        if (process.execArgv.includes("-e")) {
          Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 4000);
        }`,
      "x.ts": "export default 7;",
    },
    fields: 'part1: async () => (await import([".", "x"].join("/"))).default',
  });
  const env = { NODE_OPTIONS: "--require ./packages/1/slow.cjs" };
  const timeoutSeconds = 3;
  const { json } = await project.aoc(`2015/1 ${timeoutSeconds}`, { env });
  expect(json.errors).toEqual([]);
  expect(json.results[0].answer).toBe("7");
  expect(json.results[0].ms).toBeLessThan(4000);

  const cached = readdirSync(project.path("node_modules/.cache"), { recursive: true });
  expect(cached.filter((name) => name.includes("-x-ts"))).toEqual([]);
});
