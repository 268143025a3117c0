import { chmodSync, readdirSync, rmSync, statSync, symlinkSync, utimesSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { TestProject } from "../../test/project.ts";

const CACHE = "node_modules/.cache/aoc-workbench";
const compiledFiles = (project) =>
  readdirSync(project.path(CACHE), { recursive: true })
    .filter((name) => name.endsWith("index-ts.mjs"))
    .map((name) => `${CACHE}/${name}`);
const answer = async (project) => (await project.aoc("2015/1")).answers[0];
const usesHelper = (specifier) =>
  new TestProject().day(1, "part1: () => value", {
    above: `import { value } from "${specifier}";`,
  });

test.each([
  [
    "module",
    `import fs from "node:fs";
    export const value = fs.readFileSync(new URL("data", import.meta.url), "utf8");`,
  ],
  [
    "commonjs",
    `const path = require("path").join(__dirname, "data");
    exports.value = require("fs").readFileSync(path, "utf8");`,
  ],
])("a registry package of type %s can read a file beside itself", async (type, source) => {
  const project = usesHelper("reader")
    .write("node_modules/reader/package.json", JSON.stringify({ type, main: "index.js" }))
    .write("node_modules/reader/index.js", source)
    .write("node_modules/reader/data", "from the package");
  expect(await answer(project)).toBe("from the package");
});

test("each source file can read beside itself, also with a top-level await", async () => {
  const project = usesHelper("./deep/helper.ts")
    .write("packages/1/deep/data", "beside")
    .write(
      "packages/1/deep/helper.ts",
      `import { readFile } from "node:fs/promises";
      const { dirname } = import.meta;
      const places: (string | URL)[] = [
        new URL("data", import.meta.url),
        dirname + "/data",
        new URL(import.meta.resolve("./data")),
      ];
      const texts = await Promise.all(places.map((place) => readFile(place, "utf8")));
      export const value = texts + " import.meta.url";`,
    );
  expect(await answer(project)).toBe("beside,beside,beside import.meta.url");
});

test.each([
  ["part1: (a b) => 1", "", /index\.ts:4:\d+\n[\s\S]*part1: \(a b\)/],
  ["part1: () => x", 'import { x } from "absent";', /package "absent". Install it/],
  ["part1: () => x", 'import { x } from "./absent.ts";', /absent\.ts[\s\S]*index\.ts:2/],
  ["part1: sum", 'throw new Error("at the top");', /at the top\n +at .*index\.ts:2/],
  ["part1: {}", "", /part1 must be a function/],
])("a plugin that can't load is named, with the place: %s %s", async (fields, above, message) => {
  const { error } = await new TestProject().day(1, fields, { above }).aoc("2015/1");
  expect(error.message).toMatch(/^Loading 2015\/1 from packages.1: /);
  expect(error.message).toMatch(message);
});

describe("the cache", () => {
  test("is used, and misses no edit, not even one of the same size and time", async () => {
    const project = usesHelper("./helper.ts");
    const save = (value) => {
      project.write("packages/1/helper.ts", `export const value = ${value};`);
      utimesSync(project.path("packages/1/helper.ts"), 1, 1);
    };
    const compiledInode = () => statSync(project.path(compiledFiles(project)[0])).ino;
    save(1);
    expect(await answer(project)).toBe("1");
    const first = compiledInode();
    expect(await answer(project)).toBe("1");
    expect(compiledInode()).toBe(first);
    save(2);
    expect(await answer(project)).toBe("2");
  });

  test("notices when an import comes to mean another file or package", async () => {
    const project = usesHelper("./helper").write(
      "packages/1/helper/index.ts",
      'export { value } from "linked";',
    );
    const link = (value) => {
      project.write(`node_modules/.store/${value}/index.js`, `exports.value = ${value};`);
      rmSync(project.path("node_modules/linked"), { force: true });
      symlinkSync(
        project.path(`node_modules/.store/${value}`),
        project.path("node_modules/linked"),
        "junction",
      );
    };
    link(1);
    expect(await answer(project)).toBe("1");
    link(2);
    expect(await answer(project)).toBe("2");
    project.write("packages/1/helper.ts", "export const value = 3;");
    expect(await answer(project)).toBe("3");
  });

  test("notices when the project gets another TypeScript, with other defaults", async () => {
    // The field is 9 if it is assigned after the parameter, as under version 5's default target.
    const above = "class Box { area = this.side ** 2; constructor(public side: number) {} }";
    const project = new TestProject()
      .day(1, 'part1: () => "area " + new Box(3).area', { above })
      .write("packages/1/tsconfig.json", "{}");
    const install = (version) =>
      project.write("node_modules/typescript/package.json", JSON.stringify({ version }));
    expect(await answer(project)).toBe("area 9");
    install("7.1.2");
    expect(await answer(project)).toBe("area NaN");
    install("5.9.3");
    expect(await answer(project)).toBe("area 9");
  });

  test("serves several first runs at once, and mends itself", async () => {
    const project = new TestProject().day(1, "part1: () => 1234");
    const answers = await Promise.all([1, 2, 3, 4].map(() => answer(project)));
    expect(answers).toEqual(["1234", "1234", "1234", "1234"]);

    const [file] = compiledFiles(project);
    const intact = project.read(file);
    for (const damaged of [intact.replace("1234", "4321"), intact.slice(0, 99), ""]) {
      project.write(file, damaged);
      expect(await answer(project)).toBe("1234");
    }
  });

  test.skipIf(process.platform === "win32")(
    "leaves a folder that others can write to, as under WSL, for the user's own",
    async () => {
      const project = new TestProject().day(1, "part1: sum").write(`${CACHE}/other`, "");
      chmodSync(project.path(CACHE), 0o777);
      expect(await answer(project)).toBe("6");
      expect(readdirSync(project.path(CACHE))).toEqual(["other"]);
      expect(readdirSync(project.path("home/.cache/aoc-workbench/compiled"))).toHaveLength(1);
    },
  );
});
