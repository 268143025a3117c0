import { describe, expect, test } from "vitest";
import { TestProject } from "../../../test/project.ts";

const above = `
  import { createInterface } from "node:readline/promises";
  const streams = { input: process.stdin, output: process.stdout };
  const ask = () => createInterface(streams).question("How many? ");`;

describe.skipIf(process.platform !== "linux")("in a real terminal", () => {
  test("a solver sees its size, and reads the keyboard", async () => {
    const project = new TestProject().day(
      1,
      "part1: async () => [process.stdout.isTTY, process.stdout.columns, await ask()].join()",
      { above },
    );
    const running = project.start("run 2015/1", { terminal: {} });
    await expect.poll(() => running.stdout).toContain("How many?");
    running.child.stdin.write("7\r");
    expect((await running.ended).stdout).toContain("true,90,7");
  });

  test("a long trace shows how far it has got", async () => {
    const trace = `*trace() {
      for (let step = 0; ; step++) {
        const end = Date.now() + 10;
        while (Date.now() < end);
        yield { step };
      }
    }`;
    const project = new TestProject().day(1, `part1: sum, ${trace}`);
    const running = project.start("trace 2015/1 --steps 2000", { terminal: {} });
    await expect.poll(() => running.stdout).toMatch(/░ +\d+% .*2015\/1 trace/);
    running.child.stdin.write("\x03");
    await running.ended;
  });

  test("Ctrl-C stops a busy solver that has the keyboard, and restores the terminal", async () => {
    const project = new TestProject().day(1, "part1: () => { ask(); for (;;); }", { above });
    const running = project.start("run 2015/1", { terminal: { after: "stty -a" } });
    await expect.poll(() => running.stdout).toContain("How many?");
    running.child.stdin.write("\x03");
    expect(await running.ended).toMatchObject({
      code: 130,
      stdout: expect.stringContaining(" icanon"),
    });
  });
});

test("printing has no cap, and an answer of megabytes is cut short on screen", async () => {
  const fields = `part1: () => {
    for (let n = 0; n < 70; n++) console.log("x".repeat(1e6));
    return "7".repeat(3e6);
  }`;
  const project = new TestProject().day(1, fields);
  const { code, stdout, stderr } = await project.aoc("run 2015/1 --example");
  expect(code).toBe(0);
  expect(stderr.length).toBe(70_000_070);
  expect(stdout.length).toBeLessThan(5000);
  expect(stdout).toContain("3,000,000 characters");
});

test("a closed pipe is no success while work is left", async () => {
  const running = new TestProject()
    .day(1, 'part1: sum, examples: [{ input: "1", part1: 2 }]')
    .start("check 2015/1");
  running.child.stdout.destroy();
  expect((await running.ended).code).toBe(141);
});
