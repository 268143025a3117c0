import { expect, test } from "vitest";
import { HANG, isAlive, TestProject } from "../../../test/project.ts";

test("Ctrl-C stops a solver and what it started, and keeps the answers so far", async () => {
  const above = 'import { spawn } from "node:child_process";';
  const body = `
    const child = spawn(process.execPath, ["-e", "setTimeout(() => {}, 1e5)"]);
    console.log(process.pid, child.pid);
    for (;;);`;
  const running = new TestProject()
    .day(1, `part1: sum, part2: () => { ${body} }`, { above })
    .start("run 2015/1 --example --json");
  await expect.poll(() => running.stderr).toMatch(/^\d+ \d+\n/);
  const pids = running.stderr.match(/\d+/g).map(Number);
  expect(pids.map(isAlive)).toEqual([true, true]);
  running.child.kill("SIGINT");
  expect(await running.ended).toMatchObject({ code: 130, answers: ["6"] });
  await expect.poll(() => pids.filter(isAlive)).toEqual([]);
});

test("--all goes on after a day that loops while loading", async () => {
  const project = new TestProject().day(1, "part1: sum", { above: HANG }).day(2, "part1: sum");
  expect(await project.aoc("run --all --part 1 --timeout 2 --json")).toMatchObject({
    code: 1,
    answers: ["6", "436", "55312"],
  });
});

test("a closed pipe ends quietly", async () => {
  const running = new TestProject().start("trace 2020/15 --example --steps 15000");
  running.child.stdout.once("data", () => running.child.stdout.destroy());
  expect(await running.ended).toMatchObject({ code: 0, stderr: "" });
});

test("slow work shows a bar or a spinner on a terminal, and nothing in a pipe", async () => {
  const project = new TestProject()
    .day(1, "part1: (_, { progress }) => new Promise(() => setInterval(() => progress(1, 4), 20))")
    .day(2, `part1: () => { ${HANG} }`);
  const env = { TEST_TERMINAL: "1" };
  for (const [day, sign] of [
    [1, /█{5}░{15} +25% /],
    [2, /[⠋-⠿] \d+\.\d s +2015\/2 part 1/],
  ]) {
    const running = project.start(`run 2015/${day}`, { env });
    await expect.poll(() => running.stderr).toMatch(sign);
    running.child.kill("SIGINT");
    expect((await running.ended).stderr.endsWith("\r\x1b[K")).toBe(true);
  }
  expect((await project.aoc("run 2015/1 --example --timeout 1")).stderr).toMatch(/^Error: [^\r]*$/);
});
