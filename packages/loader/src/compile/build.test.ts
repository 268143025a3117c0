import fs from "node:fs";
import { dirname, join } from "node:path";
import fc from "fast-check";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { BaseProject } from "../../../../tooling/test/project.ts";
import { isUnchanged } from "../bootstrap/fingerprint.cjs";
import { build } from "./build.ts";
import { compileGraph } from "./graph.ts";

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
const SETTINGS = {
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

const of = (list) => fc.constantFrom(...list);
const change = fc.oneof(
  {
    weight: 3,
    arbitrary: fc.tuple(
      fc.constant("write"),
      of(HELPERS),
      of([1, 2, "("]).map((size) => `export const size = ${size};`),
    ),
  },
  {
    weight: 2,
    arbitrary: of(Object.entries(SETTINGS)).chain(([name, all]) =>
      fc.tuple(
        fc.constant("write"),
        fc.constant(name),
        of(all).map((each) => JSON.stringify(each)),
      ),
    ),
  },
  fc.tuple(fc.constant("delete"), of([...HELPERS, ...FOLDERS, ...Object.keys(SETTINGS)])),
  fc.tuple(of(["rename", "link", "link", "hard link"]), of(HELPERS), of(HELPERS)),
  fc.tuple(of(["rename", "link", "move and link"]), of(FOLDERS), of(FOLDERS)),
);

/** Random changes seldom give these: a link between equal files, a folder that becomes a link, and nested settings. */
const RARE_SERIES = [
  [
    {},
    [
      ["link", "src/size.ts", "lib/size.ts"],
      ["link", "src/size.ts", "spare/size.ts"],
    ],
  ],
  [
    paths("spare"),
    [
      ["delete", "nothing"],
      ["move and link", "moved", "spare"],
    ],
  ],
  [
    SETTINGS["tsconfig.json"][2],
    [
      ["write", "app.json", JSON.stringify(SETTINGS["app.json"][1])],
      ["write", "base.json", JSON.stringify(paths("spare"))],
    ],
  ],
];

function apply(root, [kind, name, other]) {
  const path = join(root, name);
  try {
    fs.mkdirSync(dirname(path), { recursive: true });
    if (kind === "write") return fs.writeFileSync(path, other);
    fs.rmSync(path, { recursive: true, force: true });
    if (kind === "rename" || kind === "move and link") fs.renameSync(join(root, other), path);
    if (kind === "move and link") fs.symlinkSync(path, join(root, other));
    if (kind === "link") fs.symlinkSync(join(root, other), path);
    if (kind === "hard link") fs.linkSync(join(root, other), path);
  } catch {
    // A change that the file system refuses is one more case.
  }
}

const RANDOM_SERIES = fc.sample(
  fc.tuple(of(SETTINGS["tsconfig.json"]), fc.array(change, { minLength: 8, maxLength: 12 })),
  {
    seed: 1,
    numRuns: process.env.AOC_THOROUGH ? 15 : 5,
  },
);

// Each series is a test of its own, so that none comes near the time limit on a busy machine.
describe.skipIf(process.platform === "win32")(
  "after any edits, renames, links and deletions",
  () => {
    const tally = { reused: 0, changed: 0 };

    test.each([...RARE_SERIES, ...RANDOM_SERIES])(
      "a build with the cache equals one without: series %#",
      async (tsconfig, changes) => {
        // A file that was written just now is always read, and an older one is judged by its times.
        vi.setSystemTime(Date.now() + 3_600_000);
        onTestFinished(() => vi.useRealTimers());
        const project = new BaseProject();
        for (const [name, source] of Object.entries(ENTRIES)) project.write(name, source);
        for (const [name, [first]] of Object.entries(SETTINGS))
          project.write(name, JSON.stringify(first));
        for (const name of ["src/size.js", "lib/size.ts", "spare/size.ts"])
          project.write(name, "export const size = 0;");
        apply(project.root, ["link", "node_modules/kit", "lib"]);

        const before = {};
        for (const each of [["write", "tsconfig.json", JSON.stringify(tsconfig)], ...changes]) {
          apply(project.root, each);
          for (const name of Object.keys(ENTRIES)) {
            const { folder, sources } = await build(project.root, project.path(name));
            const fresh = withoutSources((await compileGraph({ entry: project.path(name) })).files);
            const cached = Object.fromEntries(
              fs
                .readdirSync(folder)
                .map((file) => [file, fs.readFileSync(join(folder, file), "utf8")]),
            );
            expect(withoutSources(cached)).toEqual(fresh);
            // A watcher goes by the sources alone, also after a build with a problem.
            const isSame = JSON.stringify(fresh) === before[name]?.files;
            if (before[name])
              expect([name, isSame || !isUnchanged(before[name].sources)]).toEqual([name, true]);
            if (before[name]) tally[isSame ? "reused" : "changed"]++;
            before[name] = { files: JSON.stringify(fresh), sources };
          }
        }
      },
    );

    test("the series have both reused and changed many builds", () => {
      expect(Math.min(tally.reused, tally.changed)).toBeGreaterThan(50);
    });
  },
);

function withoutSources(files) {
  return {
    ...files,
    "snapshot.json": { ...JSON.parse(files["snapshot.json"]), sources: undefined },
  };
}
