/**
 * Checks that the cache never gives a stale build. A small project is changed step by step, and
 * after each step every entry is built twice: through the cache, and afresh.
 */

import fs from "node:fs";
import { dirname, join } from "node:path";
import fc from "fast-check";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { BaseProject } from "../../../../tooling/test/project.ts";
import { isUnchanged } from "../bootstrap/fingerprint.cjs";
import { build } from "./build.ts";
import { compileGraph } from "./graph.ts";

/** Each entry reaches a helper in another way. */
const ENTRIES = {
  "src/path.ts": 'export { size } from "./size";',
  "src/emitted.ts": 'export { size } from "./size.js";',
  "src/alias.ts": 'export { size } from "@lib/size";',
  "src/private.ts": 'export { size } from "#size";',
  "src/package.ts": 'export { size } from "kit";',
  "src/unused.ts": 'import { size } from "@lib/size"; export {};',
  "src/late.cjs": 'require("./size");',
};
const HELPERS = [
  "src/size.ts",
  "src/size.js",
  "src/size/index.ts",
  "lib/size.ts",
  "lib/size.tsx",
  "lib/size/index.js",
  "spare/size.ts",
  "spare/index.ts",
  "lib/index.ts",
];
const FOLDERS = ["lib", "spare", "src/size", "node_modules/kit"];
const paths = (...targets) => ({
  compilerOptions: { paths: { "@lib/*": targets.map((folder) => `./${folder}/*`) } },
});
/** The contents that each config file may have. It starts with the first. */
const CONFIGS = {
  "tsconfig.json": [
    paths("lib", "spare"),
    { extends: "./base" },
    { files: [], references: [{ path: "./app.json" }] },
  ],
  "app.json": [
    { ...paths("spare", "lib"), include: ["src"] },
    { extends: "./base.json", include: ["src"] },
    { include: ["lib"] },
  ],
  "base.json": [paths("lib"), paths("spare"), { compilerOptions: { baseUrl: "." } }],
  "package.json": [
    { type: "module", imports: { "#size": "./lib/size.ts" } },
    { imports: { "#*": "./spare/*.ts" } },
  ],
  "lib/package.json": [{ main: "size" }, { exports: "./size.ts" }],
};

const write = (path, text) => ({ kind: "write", path, text });
const writeJson = (path, value) => write(path, JSON.stringify(value));
const remove = (path) => ({ kind: "delete", path });
/** Puts `other` at `path`, by a rename or by some kind of link. */
const replace = (kind, path, other) => ({ kind, path, other });

const anyOf = (list) => fc.constantFrom(...list);
const helperEdit = fc
  .tuple(anyOf(HELPERS), anyOf([1, 2, "("]))
  .map(([path, size]) => write(path, `export const size = ${size};`));
const configEdit = anyOf(Object.keys(CONFIGS)).chain((path) =>
  anyOf(CONFIGS[path]).map((config) => writeJson(path, config)),
);
const deletion = anyOf([...HELPERS, ...FOLDERS, ...Object.keys(CONFIGS)]).map(remove);
const replacement = (kinds, places) =>
  fc.tuple(anyOf(kinds), anyOf(places), anyOf(places)).map((args) => replace(...args));
const anyChange = fc.oneof(
  { weight: 3, arbitrary: helperEdit },
  { weight: 2, arbitrary: configEdit },
  deletion,
  replacement(["rename", "link", "link", "hard link"], HELPERS),
  replacement(["rename", "link", "move and link"], FOLDERS),
);

const anySeries = fc.record({
  tsconfig: anyOf(CONFIGS["tsconfig.json"]),
  changes: fc.array(anyChange, { minLength: 8, maxLength: 12 }),
});
const RANDOM_SERIES = fc.sample(anySeries, { seed: 1, numRuns: process.env.AOC_THOROUGH ? 15 : 5 });

/** Random changes seldom give these. */
const RARE_SERIES = [
  // A link is turned from one file to an equal one.
  {
    tsconfig: {},
    changes: [
      replace("link", "src/size.ts", "lib/size.ts"),
      replace("link", "src/size.ts", "spare/size.ts"),
    ],
  },
  // A folder becomes a link, after a build that has changed nothing.
  {
    tsconfig: paths("spare"),
    changes: [remove("nothing"), replace("move and link", "moved", "spare")],
  },
  // A config changes that is reached by a reference, and then by `extends`.
  {
    tsconfig: { files: [], references: [{ path: "./app.json" }] },
    changes: [
      writeJson("app.json", { extends: "./base.json", include: ["src"] }),
      writeJson("base.json", paths("spare")),
    ],
  },
];

function apply(project, change) {
  const path = project.path(change.path);
  try {
    fs.mkdirSync(dirname(path), { recursive: true });
    if (change.kind === "write") return fs.writeFileSync(path, change.text);
    fs.rmSync(path, { recursive: true, force: true });
    if (change.kind === "delete") return;

    const other = project.path(change.other);
    if (change.kind === "rename") fs.renameSync(other, path);
    if (change.kind === "link") fs.symlinkSync(other, path);
    if (change.kind === "hard link") fs.linkSync(other, path);
    if (change.kind === "move and link") {
      fs.renameSync(other, path);
      fs.symlinkSync(path, other);
    }
  } catch {
    // A change that the file system refuses is one more case.
  }
}

function createProject() {
  const project = new BaseProject().writeAll(ENTRIES);
  for (const [name, [first]] of Object.entries(CONFIGS)) project.write(name, JSON.stringify(first));
  for (const name of ["src/size.js", "lib/size.ts", "spare/size.ts"]) {
    project.write(name, "export const size = 0;");
  }
  apply(project, replace("link", "node_modules/kit", "lib"));
  return project;
}

function readFolder(folder) {
  const read = (name) => [name, fs.readFileSync(join(folder, name), "utf8")];
  return Object.fromEntries(fs.readdirSync(folder).map(read));
}

function withoutSources(files) {
  const snapshot = { ...JSON.parse(files["snapshot.json"]), sources: undefined };
  return { ...files, "snapshot.json": snapshot };
}

/** Builds an entry through the cache, and expects what a fresh build gives. */
async function buildAndCompare(project, name) {
  const entry = project.path(name);
  const { folder, sources } = await build(project.root, entry);
  const fresh = withoutSources((await compileGraph({ entry })).files);
  expect(withoutSources(readFolder(folder))).toEqual(fresh);
  return { output: JSON.stringify(fresh), sources };
}

describe.skipIf(process.platform === "win32")("after edits, renames, links and deletions", () => {
  let sameCount = 0;
  let changedCount = 0;

  // Each series is a test of its own, so that none comes near the time limit on a busy machine.
  const series = [...RARE_SERIES, ...RANDOM_SERIES];
  test.each(series)(
    "a cached build equals a fresh one: series %#",
    async ({ tsconfig, changes }) => {
      // A file that was written just now is always read, and an older one is judged by its times.
      vi.setSystemTime(Date.now() + 3_600_000);
      onTestFinished(() => vi.useRealTimers());
      const project = createProject();
      const lastBuilds = new Map();

      for (const change of [writeJson("tsconfig.json", tsconfig), ...changes]) {
        apply(project, change);
        for (const name of Object.keys(ENTRIES)) {
          const last = lastBuilds.get(name);
          const current = await buildAndCompare(project, name);
          lastBuilds.set(name, current);
          if (last === undefined) continue;
          if (current.output === last.output) {
            sameCount++;
          } else {
            changedCount++;
            // A watch goes by the sources alone, also after a build with a problem.
            expect(isUnchanged(last.sources), name).toBe(false);
          }
        }
      }
    },
  );

  test("the series have both reused and changed many builds", () => {
    expect(sameCount).toBeGreaterThan(50);
    expect(changedCount).toBeGreaterThan(50);
  });
});
