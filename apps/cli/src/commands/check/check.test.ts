import { once } from "node:events";
import { rmSync, symlinkSync } from "node:fs";
import { availableParallelism } from "node:os";
import { setTimeout } from "node:timers/promises";
import { expect, test } from "vitest";
import { HANG, TestProject } from "../../../test/project.ts";

const INPUT = "inputs/2015/01.txt";
const RECORD = "inputs/2015/01.answers.json";
const HAS_TWO_CORES = availableParallelism() > 1;
const IMPORT_FS = { above: 'import fs from "node:fs";' };
const withStoredInput = (fields = "part1: sum") =>
  new TestProject().day(1, `${fields}, examples: []`).write(INPUT, "20 22\n");

test("runs every strategy on the examples, and the slow ones when asked", async () => {
  const fields = `
    part1: { sum, first: ([first]) => first },
    examples: [{ input: "1", part1: 1 }, { input: "1 2", part1: 3, slow: true }]`;
  const project = new TestProject().day(1, fields);
  expect((await project.aoc("check 2015/1")).code).toBe(0);
  const { code, json } = await project.aoc("check 2015/1 --slow --json");
  expect(code).toBe(1);
  const statuses = json.results.map(({ status }) => status);
  expect(statuses).toEqual(["passed", "passed", "passed", "failed"]);
  expect(json.results[3]).toMatchObject({
    strategy: "first",
    inputName: "example 2",
    expected: "3",
    received: "1",
  });
});

test("records an answer with its input's hash, and then holds the solver to it", async () => {
  const project = withStoredInput("part1: { sum, again: sum }, part2: todo");
  expect((await project.aoc("check 2015/1")).code).toBe(0);
  expect(project.has(RECORD)).toBe(false);
  await project.aoc("check 2015/1 --record");
  const recorded = project.read(RECORD);
  const answers = {
    1: { answer: "42", inputHash: expect.stringMatching(/^sha256:\w{64}$/), source: "check" },
  };
  expect(JSON.parse(recorded)).toEqual({ version: 1, answers, submissions: [] });

  project.day(1, "part1: () => 41, examples: []");
  for (const flags of ["", " --record"]) {
    expect(await project.aoc(`check 2015/1${flags}`)).toMatchObject({
      code: 1,
      stdout: expect.stringContaining("expected 42, received 41"),
    });
  }
  expect(project.read(RECORD)).toBe(recorded);
  expect(await project.aoc("check 2015/1 --record --force")).toMatchObject({
    code: 0,
    stderr: expect.stringContaining("replaced the recorded answer 42"),
  });
});

test("reports a changed input as that, but not one that was only saved differently", async () => {
  const project = withStoredInput();
  await project.aoc("check 2015/1 --record");
  expect((await project.write(INPUT, "\ufeff20 22\r\n").aoc("check 2015/1")).code).toBe(0);
  project.write(INPUT, "20 23");
  for (const flags of ["", " --record"]) {
    expect((await project.aoc(`check 2015/1 --json${flags}`)).json.errors).toMatchObject([
      { code: "INPUT_CHANGED" },
    ]);
  }
  expect(project.read(RECORD)).toContain('"42"');
});

test.each(["() => 1", "() => { throw new Error() }"])(
  "records nothing when one strategy is %s",
  async (other) => {
    const project = withStoredInput(`part1: { sum, other: ${other} }`);
    expect((await project.aoc("check 2015/1 --record")).code).toBe(1);
    expect(project.has(RECORD)).toBe(false);
  },
);

test.each([
  ["{", "damaged"],
  ["null", "damaged"],
  ['{ "version": 1, "answers": { "1": 42 }, "submissions": [] }', "answers.1 must be an object"],
  ['{ "version": 2 }', "Upgrade"],
])("leaves the record %s as it is", async (text, message) => {
  const project = withStoredInput().write(RECORD, text);
  expect(await project.aoc("check 2015/1 --record --force")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(message),
  });
  expect(project.read(RECORD)).toBe(text);
});

test("opens a record of version 1, and keeps all of it", async () => {
  const record = {
    version: 1,
    answers: { 1: { answer: "42", inputHash: null, source: "site" } },
    submissions: [{ part: 1, answer: "42", verdict: "right", at: "2015-12-01T05:10:00.000Z" }],
    lockedUntil: "2015-12-01T05:05:00.000Z",
  };
  const project = withStoredInput("part1: sum, part2: () => 7").write(
    RECORD,
    JSON.stringify(record),
  );
  expect((await project.aoc("check 2015/1 --record")).code).toBe(0);
  expect(JSON.parse(project.read(RECORD))).toMatchObject({
    ...record,
    answers: { ...record.answers, 2: { answer: "7" } },
  });
});

test("warns of an unchecked recorded answer, and fails on an unreadable input", async () => {
  const project = withStoredInput();
  await project.aoc("check 2015/1 --record");
  project.day(1, "part1: todo, examples: []");
  const { stderr } = await project.aoc("check 2015/1");
  expect(stderr).toContain("unchecked, because the part is todo");
  project.write(INPUT, "");
  expect((await project.aoc("check 2015/1")).stderr).toContain("is empty or missing");
  rmSync(project.path(INPUT));
  symlinkSync("gone.txt", project.path(INPUT));
  expect(await project.aoc("check 2015/1")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("leads nowhere"),
  });
});

test("a year's days run at once, with their output in order", async () => {
  const waitsForSecond = `part1: () => {
    while (${HAS_TWO_CORES} && !fs.existsSync("second"));
    console.log("one");
    return 1;
  }`;
  const second = `part1: () => {
    console.log("two");
    fs.writeFileSync("second", "");
    return 2;
  }`;
  const project = new TestProject().day(1, waitsForSecond, IMPORT_FS).day(2, second, IMPORT_FS);
  const { stdout, stderr } = await project.aoc("check 2015");
  expect(stderr).toBe("one\ntwo\n");
  const landmarks = stdout.match(/2015\/\d|part 1: \d|in 2 days/g);
  expect(landmarks).toEqual(["2015/1", "part 1: 1", "2015/2", "part 1: 2", "in 2 days"]);
});

test.runIf(HAS_TWO_CORES)("only the start of a waiting day's printing is held", async () => {
  const waits = `part1: () => new Promise((resolve) => {
    setInterval(() => {
      if (fs.existsSync("printed")) resolve(1);
    }, 10);
  })`;
  const prints = `part1: () => {
    console.log("x".repeat(5e6));
    fs.writeFileSync("printed", "");
    return 2;
  }`;
  const project = new TestProject().day(1, waits, IMPORT_FS).day(2, prints, IMPORT_FS);
  const { code, stderr } = await project.aoc("check 2015");
  expect(code).toBe(0);
  expect(stderr.slice(0, 3)).toBe("xxx");
  expect(stderr.length).toBeLessThan(2e6);
  expect(stderr).toContain(
    "Warning: Some of 2015/2's printing is left out. To see all of it, run: aoc check 2015/2",
  );
});

test("a solver waits for a slow reader, and none of its printing is lost", async () => {
  const prints = `part1: () => {
    for (let n = 0; n < 20; n++) console.log("x".repeat(1e6));
    fs.writeFileSync("printed", "");
    return 1;
  }`;
  const project = new TestProject().day(1, prints, IMPORT_FS).day(2, "part1: sum");
  const running = project.start("check 2015");
  const stderr = running.child.stderr!;
  await once(stderr, "data");
  stderr.pause();
  await setTimeout(300);
  expect(project.has("printed")).toBe(false);
  stderr.resume();
  expect((await running.ended).code).toBe(0);
  expect(running.stderr.length).toBe(20_000_020);
});

test.runIf(HAS_TWO_CORES)(
  "an endless strategy holds back neither an error nor, at Ctrl-C, a later day's result",
  async () => {
    const laterDay = `
      part1: sum,
      part2: () => {
        fs.writeFileSync("part 2", "");
        return 1;
      }`;
    const project = new TestProject()
      .day(1, `part1: { bad: () => null.x, endless: () => { ${HANG} } }`)
      .day(2, laterDay, IMPORT_FS);
    const running = project.start("check 2015 --json");
    await expect.poll(() => running.stderr).toContain("(bad): TypeError");
    await expect.poll(() => project.has("part 2")).toBe(true);
    running.child.kill("SIGINT");
    const { json } = await running.ended;
    expect(json.results[0]?.puzzle).toBe("2015/2");
    expect(json.errors.map(({ code }) => code)).toEqual(["SOLVER_THREW", "INTERRUPTED"]);
  },
);

test("an example past the limit of every strategy is named", async () => {
  const fields = "params: { size: 9 }, part1: { small: { solve: sum, max: { size: 2 } } }";
  const { stdout } = await new TestProject().day(1, fields).aoc("check 2015/1");
  expect(stdout).toContain("example 1, part 1: past the limit of every strategy");
});
