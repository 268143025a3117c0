import { expect, test } from "vitest";
import { TestProject } from "../test/project.ts";

test("prints help and the version", async () => {
  const project = new TestProject();
  expect(await project.aoc("--help")).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("trace <puzzle>"),
  });
  expect((await project.aoc("run --help")).stdout).toContain("--strategy <name>");
  expect((await project.aoc("--version")).stdout).toMatch(/^\d+\.\d+\.\d+\n$/);
});

test.each([
  ["walk", "Choose from: run, list"],
  ["run", "Name one puzzle"],
  ["trace", "Name a puzzle"],
  ["run 2015/3", "Choose from: 2020/15, 2024/11"],
  ["run fifteen", "Write 15, day15"],
  ["run 2020/15 --part 3", "Choose from: 1, 2"],
  ["run 2020/15 --part 1 --part 2", "given 2 times"],
  ["run 2020/15 --strategy best", "Choose from: wasm, tuned, typed-array, map"],
  ["run 2020/15 --param blinks=1", "Choose from: turns"],
  ["run 2020/15 --param turns=1e3", "plain digits"],
  ["run 2020/15 --param turns=1000000001", "from 1 to 1000000000"],
  ["run 2020/15 --param turns=100000001 --strategy map", "choose from: wasm, tuned, typed-array"],
  ["run 2020/15 --fast", "Choose from: --all, --input"],
  ["run 2020/15 --input", "needs a value"],
  ["run 2020/15 --example 8", "Choose from 1 to 7"],
  ["run 2020/15 --example 0", "Choose from 1 to 7"],
  ["run 2020/15 --text 1 --example", "don't go together"],
  ["run 2024/11 --text 125 17", "Quote a value"],
  ["run 2020/15 --timeout 0", "above 0"],
])("aoc %s is refused with the way out", async (args, message) => {
  expect(await new TestProject().aoc(args)).toMatchObject({
    code: 2,
    stdout: "",
    stderr: expect.stringContaining(message),
  });
});

test("a refusal is one document under --json", async () => {
  expect((await new TestProject().aoc("run 2020/15 --fast --json")).json).toEqual({
    results: [],
    errors: [{ code: "BAD_USAGE", message: expect.stringContaining("--fast") }],
  });
});

test.each(["007", "0x10", "123456789012345678901234567890", "-5", "--part", " a=b "])(
  "--text %j arrives as typed",
  async (text) => {
    const project = new TestProject().day(1, "parse: (text) => text, part1: (text) => text");
    expect((await project.aoc(["run", "--json", "2015/1", "--text", text])).answers).toEqual([text]);
  },
);

test("colour follows the terminal and NO_COLOR", async () => {
  const project = new TestProject().day(1, "part1: sum");
  const env = { TEST_TERMINAL: "1" };
  expect((await project.aoc("run 2015/1", { env })).stdout).toContain("\x1b[1m");
  expect((await project.aoc("run 2015/1", { env: { ...env, NO_COLOR: "1" } })).stdout).not.toContain("\x1b");
  expect((await project.aoc("run 2015/1")).stdout).not.toContain("\x1b");
});
