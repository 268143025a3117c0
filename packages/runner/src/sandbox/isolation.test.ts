import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { bundleProgram } from "../../../loader/src/bootstrap/bundle.js";
import { HANG, isAlive, TestProject } from "../../test/project.ts";
import { SOLVER_PROGRAM, sandboxCommand } from "../bootstrap/spawn.cjs";

const LITTLE_MEMORY = { AOC_MEMORY_MB: "120", NODE_OPTIONS: "--max-old-space-size=8000" };
const IMPORTS = 'import { spawn } from "node:child_process"; import crypto from "node:crypto";';

/** Runs a day with these fields, and with `above` before its definition. */
function runDay(fields, above = "", options = {}) {
  return new TestProject().day(1, fields, { above }).aoc("2015/1", options);
}

describe("a failing solver gets a short message, and other answers are kept", () => {
  async function expectFailure(body, code, cause, { command = "2015/1", env = {} } = {}) {
    const fields = `part1: () => { ${body} }, part2: sum`;
    const run = await new TestProject().day(1, fields, { above: IMPORTS }).aoc(command, { env });
    expect(run.answers).toEqual(["6"]);
    expect(run.json.errors).toEqual([
      { code, message: expect.stringMatching(/^2015\/1 part 1: /) },
    ]);
    expect(run.error.message).toContain(cause);
    expect(run.error.message.length).toBeLessThan(400);
    expect(run.stderr).not.toContain("GCs");
  }

  test.each([
    ["loops", "for (;;);"],
    ["is inside a native call", 'crypto.pbkdf2Sync("a", "b", 2 ** 31 - 1, 64, "sha512");'],
  ])("it %s", (_, body) => expectFailure(body, "TIMEOUT", "--timeout", { command: "2015/1 1" }));

  test.each([
    ["an error", 'throw new RangeError("no path");', "RangeError: no path"],
    ["an object", "throw { at: 3 };", "at: 3"],
    ["later", "return new Promise(() => setTimeout(() => null.x));", "TypeError"],
  ])("it throws %s", (_, body, cause) => expectFailure(body, "SOLVER_THREW", cause));

  test.each([
    ["exits", "process.exit(0);", "SOLVER_EXITED", "process.exit(0)"],
    ["is killed", 'process.kill(process.pid, "SIGKILL"); for (;;);', "SOLVER_CRASHED", "SIGKILL"],
    ["waits for nothing", "return new Promise(() => {});", "SOLVER_STALLED", "never settle"],
    ["recurses", "const down = (n) => down(n + 1) + 1; down(0);", "STACK_OVERFLOW", "recursion"],
  ])("it %s", (_, body, code, cause) => expectFailure(body, code, cause));

  test.each([
    ["the heap", "Array(1e5).fill(0.5)"],
    ["one array", "1"],
    ["typed arrays", "new Int8Array(1e6).fill(1)"],
  ])("it fills %s", (_, item) => {
    const body = `for (const list = []; ; ) list.push(${item});`;
    return expectFailure(body, "OUT_OF_MEMORY", "memory", { env: LITTLE_MEMORY });
  });
});

test("a throw shows the user's frames by TypeScript line, and no others", async () => {
  const helper = `type Big = number;

    export function inspect(): Big {
      return sum([2 ** 60]);
    }
    import { sum } from "@aoc-workbench/core";`;
  const above = 'import { inspect } from "./helper.ts";';
  const run = await new TestProject()
    .day(1, "part1: (values) => sum(values.map(inspect))", { above })
    .write("packages/1/helper.ts", helper)
    .aoc("2015/1");

  expect(run.error.message.split("\n")).toEqual([
    expect.stringMatching(/^2015.*2\^53/),
    expect.stringMatching(/^ +at inspect \(packages.1.helper\.ts:4:\d+\)$/),
    expect.stringMatching(/^ +at .*packages.1.index\.ts:4:\d+\)?$/),
  ]);
});

test("a recursion 100,000 calls deep works", async () => {
  const above = "const down = (n) => (n === 0 ? 0 : 1 + sum([n - 1].map(down)));";
  const run = await runDay("part1: () => down(100_000)", above);
  expect(run.answers).toEqual(["100000"]);
});

test("printing goes to stderr, in order and complete", async () => {
  const print = "for (let n = 0; n < 50_000; n++) (n % 2 ? console.log : console.error)(n, 'é');";
  const run = await runDay(`part1: () => { ${print} return 1; }`);
  expect(run.answers).toEqual(["1"]);
  // A failing `toBe` would print both texts whole.
  const expected = Array.from({ length: 50_000 }, (_, n) => `${n} é\n`).join("");
  expect(run.stderr === expected).toBe(true);
});

describe("a looping solver that has started a process", () => {
  async function startSolver(command) {
    const fields = `part1: sum, part2: () => {
      const child = spawn(process.execPath, ["-e", "setTimeout(() => {}, 1e5)"]);
      console.log(process.pid, child.pid);
      ${HANG}
    }`;
    const running = new TestProject().day(1, fields, { above: IMPORTS }).start(command);
    // That this arrives at all shows that printing isn't held back until the solver ends.
    await expect.poll(() => running.stderr).toMatch(/^\d+ \d+\n/);
    return { running, pids: running.stderr.match(/\d+/g).slice(0, 2).map(Number) };
  }

  test("is stopped by --timeout", async () => {
    const { running, pids } = await startSolver("2015/1 2");
    expect((await running.ended).error.code).toBe("TIMEOUT");
    await expect.poll(() => pids.filter(isAlive)).toEqual([]);
  });

  test("ends when the runner is killed", async () => {
    const { running, pids } = await startSolver("2015/1");
    running.child.kill("SIGKILL");
    await expect.poll(() => pids.filter(isAlive)).toEqual([]);
  });
});

test("each run has fresh globals, prototypes, environment and packages, and no token", async () => {
  const above = `
    import { calls } from "counter";
    // A second definition would throw.
    Object.defineProperty(Array.prototype, "once", { value: Symbol() });
    function leaveTraces() {
      globalThis.count = (globalThis.count ?? 0) + 1;
      process.env.TEXT += "x";
      calls.push(1);
      const { TEXT, AOC_SESSION } = process.env;
      return \`count \${count}, text \${TEXT}, calls \${calls.length}, token \${AOC_SESSION}\`;
    }`;
  const run = await new TestProject()
    .day(1, "part1: leaveTraces, part2: leaveTraces", { above })
    .write("node_modules/counter/index.js", "exports.calls = [];")
    .aoc("2015/1", { env: { TEXT: "", AOC_SESSION: "ab" } });

  const fresh = "count 1, text x, calls 1, token undefined";
  expect(run.answers).toEqual([fresh, fresh]);
});

test("patched built-ins damage no message", async () => {
  const above = `
    import fs from "node:fs";
    Object.prototype.toJSON = Array.prototype.toJSON = () => { throw "spoilt"; };
    Object.prototype.extra = 1;
    JSON.stringify = fs.writeSync = Date.now = Error.prototype.toString = () => "spoilt";`;
  const fields = `part1: sum, part2: () => {
    String.prototype.slice = Array.prototype.join = () => "spoilt";
    throw new Error("mine");
  }`;
  const run = await runDay(fields, above);
  expect(run.answers).toEqual(["6"]);
  expect(run.error.message).toContain("Error: mine");
});

test("a sandbox keeps no pipe open, which would hide a compression that is under way", async () => {
  const run = await runDay(
    "part1: () => process.getActiveResourcesInfo().includes('PipeWrap') + ''",
  );
  expect(run.answers).toEqual(["false"]);
});

test("a file that is still being written is finished, but a timer is not waited for", async () => {
  const above = `
    import fs from "node:fs";
    import { Readable } from "node:stream";
    import { createGzip } from "node:zlib";
    const rows = () => Readable.from(Array(5000).fill("#."));`;
  const fields = `
    part1() {
      rows().pipe(fs.createWriteStream("plain"));
      setInterval(() => {}, 1);
      return 1;
    },
    part2() {
      rows().pipe(createGzip()).pipe(fs.createWriteStream("packed"));
      return 2;
    }`;
  const project = new TestProject().day(1, fields, { above });
  expect((await project.aoc("2015/1")).answers).toEqual(["1", "2"]);
  expect(project.read("plain")).toHaveLength(10_000);
  expect(gunzipSync(readFileSync(project.path("packed")))).toHaveLength(10_000);
});

describe.skipIf(process.platform === "win32")("a recursion a million calls deep", () => {
  const above = `
    import { isMainThread } from "node:worker_threads";
    const down = (n) => (n ? 1 + down(n - 1) : 0);
    const recurse = (depth) => down(depth) + (isMainThread ? " on main" : " in Worker");`;
  const fields = "part1: () => recurse(1e4), part2: () => recurse(1e6)";

  test("runs on the main thread", async () => {
    const run = await runDay(fields, above);
    expect(run.answers).toEqual(["10000 on main", "1000000 on main"]);
  });

  test("runs again in a Worker where the system keeps the stack small", async () => {
    const run = await runDay(fields, above, { before: "ulimit -s 8192" });
    expect(run.answers).toEqual(["10000 on main", "1000000 in Worker"]);
    expect(run.stderr).toContain("again in a Worker");
  });
});

test("Windows starts a sandbox with no shell", () => {
  const program = "C:\\a b\\tool.cjs";
  const command = sandboxCommand({ program }, "win32");
  expect(command).toEqual([process.execPath, "--experimental-vm-modules", program]);
});

test.each([
  ["lines(text).map(integersIn)", "a 1\nb 1.5", "At line 2, column 3: "],
  ["lines(text).map(integersIn)", "a 1\nb 1.5\nb 1.5", 'example 1: "1.5" could be'],
  ["blocks(text).map(grid)", "ab\n\ncd\ne", "At line 4, column 1: "],
])("%s places a fault in the whole of %j, or not at all", async (parse, input, message) => {
  const above = 'import { blocks, grid, integersIn, lines } from "@aoc-workbench/core";';
  const examples = JSON.stringify([{ input }]);
  const run = await runDay(
    `parse: (text) => ${parse}, part1: () => 0, examples: ${examples}`,
    above,
  );
  expect(run.error.message).toContain(message);
});

test("the sandbox's program holds no third-party code, which every run would load", async () => {
  const { sources } = await bundleProgram(SOLVER_PROGRAM, "");
  const paths = Object.keys(sources);
  expect(paths).toContainEqual(expect.stringContaining("serve.ts"));
  expect(paths.filter((path) => path.includes("node_modules"))).toEqual([]);
});
