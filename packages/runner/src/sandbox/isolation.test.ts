import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { bundleProgram } from "../../../loader/src/bootstrap/bundle.js";
import { HANG, isAlive, TestProject } from "../../test/project.ts";
import { SOLVER_PROGRAM, sandboxCommand } from "../bootstrap/spawn.cjs";

const SMALL = { AOC_MEMORY_MB: "120", NODE_OPTIONS: "--max-old-space-size=8000" };
const above =
  'import { spawn } from "node:child_process"; import { pbkdf2Sync } from "node:crypto";';

test.each([
  ["loops", "for (;;);", "TIMEOUT", "--timeout"],
  [
    "is inside a native call",
    'pbkdf2Sync("a", "b", 2 ** 31 - 1, 64, "sha512");',
    "TIMEOUT",
    "--timeout",
  ],
  ["throws", 'throw new RangeError("no path");', "SOLVER_THREW", "RangeError: no path"],
  ["throws no error", "throw { at: 3 };", "SOLVER_THREW", "at: 3"],
  [
    "throws later",
    "return new Promise(() => setTimeout(() => null.x));",
    "SOLVER_THREW",
    "TypeError",
  ],
  ["exits", "process.exit(0);", "SOLVER_EXITED", "process.exit(0)"],
  ["is killed", 'process.kill(process.pid, "SIGKILL"); for (;;);', "SOLVER_CRASHED", "SIGKILL"],
  ["waits for nothing", "return new Promise(() => {});", "SOLVER_STALLED", "never settle"],
  [
    "overflows its stack",
    "const down = (n) => down(n + 1) + 1; return down(0);",
    "STACK_OVERFLOW",
    "recursion",
  ],
  [
    "fills the heap",
    "for (const kept = []; ; ) kept.push(Array(1e5).fill(0.5));",
    "OUT_OF_MEMORY",
    "memory",
  ],
  ["grows one array", "for (const kept = []; ; ) kept.push(1);", "OUT_OF_MEMORY", "memory"],
  [
    "fills typed arrays",
    "for (const kept = []; ; ) kept.push(new Int8Array(1e6).fill(1));",
    "OUT_OF_MEMORY",
    "memory",
  ],
])(
  "a solver that %s gets a short message, and other answers are kept",
  async (_, body, code, cause) => {
    const project = new TestProject().day(1, `part1: () => { ${body} }, part2: sum`, { above });
    const timeout = code === "TIMEOUT" ? " 1" : "";
    const run = await project.aoc(`2015/1${timeout}`, {
      env: code === "OUT_OF_MEMORY" ? SMALL : {},
    });
    expect(run.answers).toEqual(["6"]);
    expect(run.json.errors).toEqual([
      { code, message: expect.stringMatching(/^2015\/1 part 1: /) },
    ]);
    expect(run.json.errors[0].message).toContain(cause);
    expect(run.error.message.length).toBeLessThan(400);
    expect(run.stderr.includes("GCs")).toBe(false);
  },
);

test("a throw shows the user's frames by TypeScript line, and no others", async () => {
  const project = new TestProject()
    .day(1, "part1: (values) => sum(values.map(inspect))", {
      above: 'import { inspect } from "./helper.ts";',
    })
    .write(
      "packages/1/helper.ts",
      "type Big = number;\n\nexport function inspect(): Big {\n  return sum([2 ** 60]);\n}\nimport { sum } from '@aoc-workbench/core';",
    );
  expect((await project.aoc("2015/1")).error.message).toMatch(
    /^2015.*2\^53.*\n +at inspect \(packages.1.helper\.ts:4:\d+\)\n +at .*packages.1.index\.ts:4:\d+\)?$/,
  );
});

test("a recursion 100,000 calls deep works", async () => {
  const deep = "const down = (n) => (n === 0 ? 0 : 1 + sum([n - 1].map(down)));";
  expect(
    (await new TestProject().day(1, "part1: () => down(100_000)", { above: deep }).aoc("2015/1"))
      .answers,
  ).toEqual(["100000"]);
});

test("printing goes to stderr, in order and complete", async () => {
  const print = "for (let n = 0; n < 50_000; n++) (n % 2 ? console.log : console.error)(n, 'é');";
  const run = await new TestProject().day(1, `part1: () => { ${print} return 1; }`).aoc("2015/1");
  expect(run.answers).toEqual(["1"]);
  expect(run.stderr === Array.from({ length: 50_000 }, (_, n) => `${n} é\n`).join("")).toBe(true);
});

describe("a looping solver that has started a process", () => {
  async function started(flags = "") {
    const body =
      'console.log(process.pid, spawn(process.execPath, ["-e", "setTimeout(() => {}, 1e5)"]).pid);';
    const running = new TestProject()
      .day(1, `part1: sum, part2: () => { ${body} ${HANG} }`, { above })
      .start(`2015/1${flags}`);
    // That this arrives at all shows that printing isn't held back until the solver ends.
    await expect.poll(() => running.stderr).toMatch(/^\d+ \d+\n/);
    return { running, pids: running.stderr.match(/\d+/g).slice(0, 2).map(Number) };
  }

  test("is stopped by --timeout", async () => {
    const { running, pids } = await started(" 2");
    expect((await running.ended).error.code).toBe("TIMEOUT");
    await expect.poll(() => pids.filter(isAlive)).toEqual([]);
  });

  test("ends when the runner is killed", async () => {
    const { running, pids } = await started();
    running.child.kill("SIGKILL");
    await expect.poll(() => pids.filter(isAlive)).toEqual([]);
  });
});

test("each run has fresh globals, prototypes, environment and packages, and the token is in none", async () => {
  const above = `import { calls } from "counter"; Object.defineProperty(Array.prototype, "once", { value: 1 });
    const leave = () => [(globalThis.n = (globalThis.n ?? 0) + 1), (process.env.N += "x"), calls.push(1), process.env.AOC_SESSION].join();`;
  const project = new TestProject()
    .day(1, "part1: leave, part2: leave", { above })
    .write("node_modules/counter/index.js", "exports.calls = [];");
  expect((await project.aoc("2015/1", { env: { N: "", AOC_SESSION: "ab" } })).answers).toEqual([
    "1,x,1,",
    "1,x,1,",
  ]);
});

test("patched built-ins damage no message", async () => {
  const above = `import fs from "node:fs"; Object.prototype.toJSON = Array.prototype.toJSON = () => { throw "spoilt"; }; Object.prototype.extra = 1;
    JSON.stringify = fs.writeSync = Date.now = Error.prototype.toString = () => "spoilt";`;
  const run = await new TestProject()
    .day(
      1,
      'part1: sum, part2: () => { String.prototype.slice = Array.prototype.join = () => "spoilt"; throw new Error("mine"); }',
      { above },
    )
    .aoc("2015/1");
  expect([run.answers, run.error.message]).toEqual([["6"], expect.stringContaining("Error: mine")]);
});

test("a sandbox keeps no pipe open, which would hide a compression that is under way", async () => {
  const project = new TestProject().day(
    1,
    "part1: () => process.getActiveResourcesInfo().includes('PipeWrap') + ''",
  );
  expect((await project.aoc("2015/1")).answers).toEqual(["false"]);
});

test("a file that is still being written is finished, but a timer is not waited for", async () => {
  const above =
    'import fs from "node:fs"; import { Readable } from "node:stream"; import { createGzip } from "node:zlib";';
  const rows = 'Readable.from(Array(5000).fill("#."))';
  const project = new TestProject().day(
    1,
    `part1: () => (${rows}.pipe(fs.createWriteStream("plain")), setInterval(() => {}, 1), 1),
     part2: () => (${rows}.pipe(createGzip()).pipe(fs.createWriteStream("packed")), 2)`,
    { above },
  );
  expect((await project.aoc("2015/1")).answers).toEqual(["1", "2"]);
  expect([
    project.read("plain").length,
    gunzipSync(readFileSync(project.path("packed"))).length,
  ]).toEqual([10_000, 10_000]);
});

test.skipIf(process.platform === "win32")(
  "where the system keeps the stack small, an overflow runs again in a Worker",
  async () => {
    const above =
      'import { isMainThread } from "node:worker_threads"; const down = (n) => (n ? 1 + down(n - 1) : 0);';
    const project = new TestProject().day(
      1,
      "part1: () => [down(1e4), isMainThread].join(), part2: () => [down(1e6), isMainThread].join()",
      { above },
    );
    expect((await project.aoc("2015/1")).answers).toEqual(["10000,true", "1000000,true"]);
    const small = await project.aoc("2015/1", { before: "ulimit -s 8192" });
    expect([small.answers, small.stderr]).toEqual([
      ["10000,true", "1000000,false"],
      expect.stringContaining("again in a Worker"),
    ]);
  },
);

test("Windows starts a sandbox with no shell", () => {
  expect(sandboxCommand({ program: "C:\\a b\\tool.cjs" }, "win32")).toEqual([
    process.execPath,
    "--experimental-vm-modules",
    "C:\\a b\\tool.cjs",
  ]);
});

test.each([
  ["(text) => text.split('\\n').map(integersIn)", "a 1\\nb 1.5", "At line 2, column 3: "],
  [
    "(text) => text.split('\\n').map(integersIn)",
    "a 1\\nb 1.5\\nb 1.5",
    'example 1: "1.5" could be',
  ],
  ["(text) => blocks(text).map(grid)", "ab\\n\\ncd\\ne", "At line 4, column 1: "],
])("%s places a fault in the whole of %j, or not at all", async (parse, input, message) => {
  const above = 'import { blocks, grid, integersIn } from "@aoc-workbench/core";';
  const project = new TestProject().day(
    1,
    `parse: ${parse}, part1: () => 0, examples: [{ input: "${input}" }]`,
    { above },
  );
  expect((await project.aoc("2015/1")).error.message).toContain(message);
});

test("the sandbox's program holds no third-party code, which every run would have to load", async () => {
  const { files } = await bundleProgram(SOLVER_PROGRAM, "");
  const sources = files["tool.cjs"].match(/^\/\/ \S+\.[cm]?[jt]s$/gm);
  expect(sources).toContainEqual(expect.stringContaining("serve.ts"));
  expect(sources.filter((source) => source.includes("node_modules"))).toEqual([]);
});
