/** A user's file must mean here what it means under tsc or Node, or else be refused. */

import { describe, expect, test } from "vitest";
import { TestProject } from "../../../test/project.ts";

const tsconfig = (compilerOptions) => ({ "tsconfig.json": JSON.stringify({ compilerOptions }) });
const TYPE_MODULE = { "package.json": '{ "type": "module" }' };
const TO_COMMONJS = tsconfig({ module: "commonjs" });
const SOURCE_AND_BUILD = { "size.ts": "export const size = 2;", "size.js": "exports.size = 1;" };
/** The area is 9 if fields are assigned, and NaN if they are defined before `side` is set. */
const BOX = `
  class Box {
    area = this.side ** 2;
    constructor(public side: number) {}
  }`;

/** Runs the script `name`, which holds `code` and then prints the expression `value`. */
async function expectValue({ files = {}, name = "a.ts", code = "", value, is }) {
  const project = new TestProject().writeAll(files);
  project.write(name, `${code}\nconsole.log("[" + ${value} + "]");`);
  expect(await project.aoc(`run ${name}`)).toMatchObject({
    code: 0,
    stderr: expect.stringContaining(`[${is}]`),
  });
}

describe("which file an import leads to", () => {
  const aliasAndPackage = {
    ...tsconfig({ paths: { kit: ["./size.ts"] } }),
    ...SOURCE_AND_BUILD,
    "node_modules/kit/index.js": "exports.size = 1;",
  };

  test("a source wins over its build", () =>
    expectValue({
      files: SOURCE_AND_BUILD,
      code: 'import { size } from "./size.js";',
      value: "size",
      is: "2",
    }));

  test("a source wins over its build in a computed require", () =>
    expectValue({
      files: SOURCE_AND_BUILD,
      value: 'require(["./size", "js"].join(".")).size',
      is: "2",
    }));

  test("JavaScript gets the file that it names", () =>
    expectValue({
      files: SOURCE_AND_BUILD,
      name: "a.js",
      value: 'require("./size.js").size',
      is: "1",
    }));

  test("an alias wins over a package", () =>
    expectValue({
      files: aliasAndPackage,
      code: 'import { size } from "kit";',
      value: "size",
      is: "2",
    }));

  test("JavaScript gets the package, and not the alias", () =>
    expectValue({ files: aliasAndPackage, name: "a.js", value: 'require("kit").size', is: "1" }));

  test("an alias to declarations leaves the package in place", () =>
    expectValue({
      files: {
        ...aliasAndPackage,
        ...tsconfig({ paths: { kit: ["./kit.d.ts"] } }),
        "kit.d.ts": "",
      },
      code: 'import { size } from "kit";',
      value: "size",
      is: "1",
    }));
});

describe("what tsconfig.json decides", () => {
  test.each([
    ["an old target", tsconfig({ target: "ES2021" }), "9"],
    ["no target", tsconfig({}), "9"],
    ["their own option", tsconfig({ target: "esnext", useDefineForClassFields: false }), "9"],
    ["a new target", tsconfig({ target: "es2022" }), "NaN"],
    ["no tsconfig", {}, "NaN"],
  ])("class fields under %s", (_, files, area) =>
    expectValue({ files, code: BOX, value: "new Box(3).area", is: area }),
  );

  const alwaysStrictInBase = {
    "tsconfig.json": '{ "extends": "./base.json" /* "alwaysStrict": false */ }',
    "base.json": '{ "compilerOptions": { "alwaysStrict": true } }',
  };
  test.each([
    ["strict", tsconfig({ strict: true }), "strict"],
    ["alwaysStrict, from a base", alwaysStrictInBase, "strict"],
    ["strict, but not always", tsconfig({ strict: true, alwaysStrict: false }), "sloppy"],
  ])("strict mode under %s", (_, files, mode) =>
    expectValue({
      files,
      value: '(function (this: any) { return this === undefined ? "strict" : "sloppy"; })()',
      is: mode,
    }),
  );

  test("a damaged one does no harm where it would decide nothing", () =>
    expectValue({
      files: { "tsconfig.json": "{" },
      code: 'import "node:fs";',
      value: "1",
      is: "1",
    }));
});

describe("how packages are imported", () => {
  const packages = {
    "node_modules/dual/package.json": `{
      "exports": { "import": "./new.mjs", "require": "./old.js" }
    }`,
    "node_modules/dual/new.mjs": 'export const build = "import";',
    "node_modules/dual/old.js": 'exports.build = "require";',
    "node_modules/modern/package.json": '{ "exports": { "import": "./new.mjs" } }',
    "node_modules/modern/new.mjs": "export default 3;",
    "node_modules/compiled/index.js": "exports.__esModule = true; exports.default = 9;",
  };
  const asCommonJs = "require,3,number,false";
  const asModule = "import,3,object,true";

  test.each([
    ["compiled to CommonJS", TO_COMMONJS, asCommonJs],
    ["with no module named", tsconfig({}), asCommonJs],
    ["by nodenext", tsconfig({ module: "NodeNext" }), asCommonJs],
    ["in a package of modules", { ...TO_COMMONJS, ...TYPE_MODULE }, asModule],
    ["with no tsconfig", {}, asModule],
  ])("%s", (_, settings, expected) =>
    expectValue({
      files: { ...packages, ...settings },
      code: `
        import { build } from "dual";
        import three from "modern";
        import nine from "compiled";
        const hasUrlsInStack = new Error().stack.includes("file:");`,
      value: "[build, three, typeof nine, hasUrlsInStack]",
      is: expected,
    }),
  );

  test("import() of a compiled package", () =>
    expectValue({
      files: { ...packages, ...TO_COMMONJS },
      code: 'import "fs";',
      value: '(await import("compiled")).default',
      is: "9",
    }));
});

describe("files that mix ES modules and CommonJS", () => {
  test("an unused import is dropped on the way to CommonJS", () =>
    expectValue({
      files: { ...TO_COMMONJS, "b.ts": "export const b = missing();" },
      code: 'import { b } from "./b";',
      value: "1",
      is: "1",
    }));

  test("files that import, and export as CommonJS does", () =>
    expectValue({
      files: {
        "b.ts": 'import { sep } from "path"; module.exports = { b: sep.length };',
        "c.ts": 'import "./b"; exports.c = 2;',
        "d.ts": 'import "./b"; export = 3;',
      },
      code: `
        import { b } from "./b";
        import * as all from "./c";
        import d from "./d";`,
      value: '[b, all.c, d, require("./b").b]',
      is: "1,2,3,1",
    }));

  test("one such file, where all others are ES modules", () =>
    expectValue({
      files: {
        "b.ts": "export const b = 1;",
        "c.ts": 'import { b } from "./b"; module.exports = { b };',
      },
      code: 'import { b } from "./c";',
      value: "b",
      is: "1",
    }));

  test("exported types beside module.exports", () =>
    expectValue({
      files: {
        ...TO_COMMONJS,
        "b.ts": `
          export type A = 1;
          interface B {}
          export { B };
          export {};
          module.exports = { b: 1 };`,
      },
      code: 'import { b } from "./b";',
      value: '[b, require("./b").b]',
      is: "1,1",
    }));

  test("JavaScript that looks for module beside its export", () =>
    expectValue({
      files: {
        "b.js": `
          export const b = 1;
          if (typeof module === "object") module.exports = missing;`,
      },
      name: "a.js",
      code: 'import { b } from "./b.js";',
      value: "b",
      is: "1",
    }));

  test("an import below a statement, where the order makes no difference", () =>
    expectValue({
      files: {
        ...TO_COMMONJS,
        "b.ts": "export const b = [-1]; export class B { a = f(); }",
        "c.ts": "export const c = Number(2);",
      },
      code: `
        const fs = require("fs");
        type A = 1;
        import { c } from "./c";
        fs.statSync(".");
        import { b } from "./b";
        import "path";`,
      value: "[b, c]",
      is: "-1,2",
    }));

  test("export * from CommonJS", () =>
    expectValue({
      files: {
        "old.js": "const all = {}; all.size = 7; all.count = -1; module.exports = all;",
        "typed.ts": "module.exports = { side: 3 };",
        "inner.ts": 'export * from "./old"; export * from "./typed";',
        "kit.ts": 'export * from "./inner"; export let count = 0; export default () => count++;',
      },
      code: `
        import add, { count, side, size } from "./kit";
        import * as kit from "./kit";
        add();
        const required = require("./kit");
        const imported = await import("./kit");`,
      value: "[size, side, count, kit.size, kit.count, required.size, imported.side]",
      is: "7,3,1,7,1,7,3",
    }));

  test("an .mts file has __dirname, but no require or module", () =>
    expectValue({
      name: "a.mts",
      value: "[typeof require, typeof module, typeof __dirname]",
      is: "undefined,undefined,string",
    }));

  test("an .mts file may use import = require", () =>
    expectValue({
      name: "a.mts",
      code: 'import path = require("node:path");',
      value: 'path.basename("a/b")',
      is: "b",
    }));

  test("any other ES module has require and module, and may declare its own __dirname", () =>
    expectValue({
      files: TYPE_MODULE,
      name: "a.js",
      code: "const __dirname = 1;",
      value: "[typeof require, typeof module, __dirname]",
      is: "function,object,1",
    }));

  test("a part that a file passes on from CommonJS is found", async () => {
    const project = new TestProject().writeAll({
      "a.ts": 'export * from "./b"; export const part2 = () => 2;',
      "b.js": "module.exports = { part1: (text) => text };",
    });
    expect((await project.aoc("run a.ts --text 1 --json")).answers).toEqual(["1", "2"]);
  });
});

describe("code that is made at run time", () => {
  test("eval sees an import that nothing else uses", () =>
    expectValue({
      files: { "b.mjs": "export const unused = 1, two = 2;" },
      name: "a.mjs",
      code: 'import { unused, two } from "./b.mjs";',
      value: '(eval("unused") + two)',
      is: "3",
    }));

  test("a function with import() and require can be sent to a Worker as text", () =>
    expectValue({
      files: TYPE_MODULE,
      name: "a.js",
      code: `
        const work = () =>
          import("node:path").then(({ basename }) =>
            require("worker_threads").parentPort.postMessage(basename("a/8")),
          );
        const { Worker } = process.getBuiltinModule("worker_threads");
        const worker = new Worker("(" + work + ")()", { eval: true });`,
      value: 'await new Promise((resolve) => worker.on("message", resolve))',
      is: "8",
    }));

  test("an AsyncFunction can import, by whatever name it is reached", () =>
    expectValue({
      files: { ...TYPE_MODULE, ...SOURCE_AND_BUILD },
      code: `
        async function make() {}
        const Make = make.constructor;
        const { constructor: Other } = Object.getPrototypeOf(async () => {});
        const first = await new Make('return import("./size")')();
        const second = await Other('return import("./size")')();`,
      value: "[first.size, second.size]",
      is: "2,2",
    }));
});

test("a script's own handler gets a rejection", () =>
  expectValue({
    name: "a.js",
    code: `
      process.on("uncaughtException", () => {});
      Promise.reject(new Error());`,
    value: "1",
    is: "1",
  }));

test("a file whose part1 is data runs as a script", () =>
  expectValue({
    files: TYPE_MODULE,
    name: "a.js",
    code: `
      export const part1 = Number("1");
      if (!process.argv[1].endsWith("a.js")) throw new Error("not the script");`,
    value: "part1",
    is: "1",
  }));

test.each([
  {
    what: "a namespace that exports a variable",
    files: { "a.ts": "namespace Tally { export let count = 0; }" },
    cause: /Namespaces[\s\S]*a\.ts:1:30/,
  },
  {
    what: "a class field under a tsconfig whose base is missing",
    files: { "tsconfig.json": '{ "extends": "./gone.json" }', "a.ts": BOX },
    cause: /Mend tsconfig\.json.*gone\.json/,
  },
  {
    what: "export beside exports",
    files: { ...TO_COMMONJS, "a.ts": "export const part1 = () => 1; exports.part2 = () => 2;" },
    cause: /mixes export[\s\S]*a\.ts:1:31/,
  },
  {
    what: "export beside module.exports",
    files: { "a.ts": "export const a = 1; module.exports = { part1: () => a };" },
    cause: /mixes export/,
  },
  {
    what: "an import below a statement that it depends on",
    files: {
      ...TO_COMMONJS,
      "a.ts": `
        process.env.SIZE = "7";
        import { size } from "./b";
        console.log(size);`,
      "b.ts": 'export * from "./c";',
      "c.ts": "export const size = process.env.SIZE;",
    },
    cause: /before the statements above it/,
  },
])("what can't be given its meaning is refused: $what", async ({ files, cause }) => {
  expect(await new TestProject().writeAll(files).aoc("run a.ts")).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(cause),
  });
});

test.each([
  '[1].forEach(async () => { throw new Error("lost"); })',
  '[1].forEach(async () => { await new Promise(setImmediate); throw new Error("lost"); })',
  'setTimeout(() => { throw new Error("lost"); })',
])("%s fails the run, though an answer is returned", async (statement) => {
  const project = new TestProject().day(1, `part1: () => { ${statement}; return 1; }`);
  const { code, json } = await project.aoc("run 2015/1 --json");
  expect(code).toBe(1);
  expect(json.results).toEqual([]);
  expect(json.errors[0].message).toContain("lost");
});
