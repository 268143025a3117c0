import { execFileSync } from "node:child_process";
import { readdirSync, rmSync, writeFileSync } from "node:fs";
import { stripVTControlCharacters } from "node:util";
import { describe, expect, test } from "vitest";
import { isAlive, TestProject } from "../../../test/project.ts";
import { online, page, TOKEN } from "../../../test/stand-in.ts";

const FIRST = `
  <h2>--- Day 1: Odd Socks ---</h2>
  <p>For example:</p><pre><code>1 2 3\n</code></pre>
  <p>These add up to <code><em>6</em></code>.</p>`;
const SECOND =
  "<h2>--- Part Two ---</h2><p>In the example above, the largest is <code><em>3</em></code>.</p>";
const TOO_HIGH = "That's not the right answer; your answer is too high. Please wait one minute.";
const SOURCE = "packages/2030-day-01/src/index.ts";

/** Returns `shows`, which waits for a pattern in the output since its last call. */
function watching(running) {
  return async (pattern) => {
    await expect
      .poll(() => stripVTControlCharacters(running.stdout + running.stderr))
      .toMatch(pattern);
    running.stdout = running.stderr = "";
  };
}

/** Matches these patterns in this order, with anything between them. */
function inOrder(...patterns) {
  return new RegExp(patterns.join(".*"), "s");
}

test.skipIf(process.platform !== "linux")("a whole morning, in a real terminal", async () => {
  const sent = [];
  const { project, requests } = await online((response) => {
    const { url, body } = requests.at(-1);
    const answer = new URLSearchParams(body).get("answer");
    if (answer !== null) {
      sent.push(answer);
      response.end(page(Number(answer) > 60 ? TOO_HIGH : "That's the right answer"));
    } else if (url.endsWith("input")) {
      response.end("10 20 30\n");
    } else {
      response.end(sent.includes("60") ? page(FIRST, SECOND) : page(FIRST));
    }
  });
  const running = project.start("start", {
    terminal: { after: "stty -a" },
    env: { TEST_NOW: "2030-12-01T04:00:00Z" },
  });
  const shows = watching(running);
  const press = (key) => running.child.stdin.write(key);
  const solve = (part1, part2 = "todo") =>
    project.write(
      SOURCE,
      `import { definePuzzle, integers, sum, todo } from "@aoc-workbench/core";
      export default definePuzzle({
        parse: integers,
        part1: (socks) => ${part1},
        part2: (socks) => ${part2},
      });`,
    );

  await shows(/2030\/1 unlocks in/);
  press("s");
  project.skipTime(3_601_000);
  await shows(/These add up to 6[\s\S]*Stored inputs/);
  solve("sum(socks) + 1");
  await shows(
    /Odd Socks {2}☆☆.*\s+✗ page example 1, part 1: expected 6, received 7[\s\S]*Part 1 +61/,
  );
  press("s");
  await shows(/An example of this part fails/);
  expect(sent).toEqual([]);

  solve("sum(socks) + Number(socks[0] > 1)");
  await shows(/✓ page example 1, part 1: 6[\s\S]*Part 1 +61/);
  press("s");
  await shows(/it is too high[\s\S]*locked out for \d+ (s|min)/);
  project.skipTime(60_000);
  await shows(/s submit part 1/);
  solve("sum(socks)", "Math.max(...socks)");
  await shows(/Part 1 +60/);
  press("s");
  await shows(
    inOrder(
      "60 is the right answer",
      "Part Two",
      "★☆",
      "✓ page example 2, part 2: 3",
      "Part 2 +30",
    ),
  );
  // Any sooner, it would count as a double press.
  project.skipTime(1000);
  press("s");
  await shows(/★★[\s\S]*Part 2 +30 .*accepted/);
  press("q");
  expect(await running.ended).toMatchObject({
    code: 0,
    stdout: expect.stringContaining(" icanon"),
  });
  expect(sent).toEqual(["61", "60", "30"]);
});

test("without a token it makes the day and watches, and e picks from a cached page", async () => {
  const project = new TestProject().write("inputs/2030/01.html", page(FIRST));
  const running = project.start("start 2030/1");
  const shows = watching(running);
  const examples = () => JSON.parse(project.read("inputs/2030/01.examples.json"));
  await shows(/^(?=[\s\S]*With a session token)(?=[\s\S]*page example 1)/);
  expect(examples()).toEqual({
    version: 1,
    examples: [{ part: 1, input: "1 2 3\n", answer: "6" }],
  });

  project.write(
    SOURCE,
    project.read(SOURCE).replace("=> todo", '=> require("fs").readFileSync(0).length'),
  );
  await shows(/plain aoc run 2030\/1/);
  const pressUntil = async (keys, pattern) => {
    running.child.stdin.write(keys);
    await shows(pattern);
  };
  await pressUntil("e", /block 1, 5 characters, in use, expecting 6 +For example:/);
  await pressUntil("1", /d to drop/);
  await pressUntil("t", /Enter stores/);
  await pressUntil("q 12\rsq", /expected "?q 12/);
  expect(examples().examples).toEqual([{ part: 1, input: "1 2 3\n", answer: "q 12" }]);
  await pressUntil("e", /also to change or drop it/);
  await pressUntil("1", /d to drop/);
  running.child.stdin.write("d");
  await expect.poll(() => examples().examples).toEqual([{ part: 1, input: "", answer: null }]);
  rmSync(project.path("inputs/2030/01.examples.json"));
  await expect
    .poll(() => examples().examples)
    .toEqual([{ part: 1, input: "1 2 3\n", answer: "6" }]);
  running.child.stdin.write("q");
  expect((await running.ended).code).toBe(0);
});

test("two at once on a new day wait for its lock, say so, and make it only once", async () => {
  const project = new TestProject().write(`inputs/2030/01.txt.lock/${process.pid}-0`, "");
  const both = [project.start("start 2030/1"), project.start("start 2030/1")];
  for (const running of both) {
    await expect
      .poll(() => running.stderr)
      .toMatch(/^Process \d+ holds the lock inputs.2030.01\.txt\.lock\. Waiting/);
  }
  rmSync(project.path(`inputs/2030/01.txt.lock/${process.pid}-0`));
  for (const running of both) await expect.poll(() => running.stdout).toContain("q quit");
  expect(both.filter(({ stdout }) => stdout.includes("Made "))).toHaveLength(1);
  expect(readdirSync(project.path("packages"))).toEqual(["2030-day-01"]);
});

describe.skipIf(process.platform !== "linux")("on a hard morning", () => {
  /** The page has both parts and the input is stored, so no request comes before the answer's. */
  async function session(fields, { env, first = FIRST } = {}) {
    const { project, requests, throttle } = await online(page("That's not the right answer."));
    const save = (fields) =>
      project.day(1, `${fields}, examples: []`, { above: 'import fs from "node:fs";' });
    save(fields)
      .write("inputs/2015/01.txt", "10 20")
      .write("inputs/2015/01.html", page(first, SECOND));
    const running = project.start("start 2015/1", { terminal: { after: "stty -a" }, env });
    const press = (key) => running.child.stdin.write(key);
    const sent = () => requests.map(({ body }) => body);
    return { project, throttle, running, save, press, sent, shows: watching(running) };
  }

  test("a save cancels a throttled submission, and the next s reruns nothing", async () => {
    const { project, throttle, save, press, sent, shows } = await session(
      "part1: (socks, { isExample }) => isExample ? 6 : 999",
    );
    project.write("home/.cache/aoc-workbench/.keep", "");
    const ahead = Date.now() + 500_000;
    writeFileSync(throttle.file, `${ahead} ${ahead} ${ahead}`);
    await shows(/Part 1 +999/);
    press("s");
    await shows(/waiting for the throttle/);
    save(`part1: (socks, { isExample }) => {
      if (!isExample) fs.appendFileSync("runs", ".");
      return sum(socks);
    }`);
    await shows(/Part 1 +30[\s\S]*submission is cancelled/);
    writeFileSync(throttle.file, "0");
    press("s");
    await shows(/30 is not the right answer/);
    expect(sent()).toEqual(["level=1&answer=30"]);
    expect(project.read("runs")).toBe(".");
  });

  test("printing has colour, the input's awaits p, and y skips an endless example", async () => {
    const { running, press, sent, shows } = await session(`part1: (socks, { isExample }) => {
      console.log(socks[0] * 111);
      while (isExample);
      return 7;
    }`);
    await expect.poll(() => running.stdout).toMatch(/page example 1, part 1 ──.*\r?\n.\[33m111/);
    await expect.poll(() => running.stdout).toContain("show 1 line");
    expect(running.stdout).not.toContain("1110");
    press("p");
    await shows(/your input, part 1 ──.*\s+1110[\s\S]*Part 1 +7/);
    press("s");
    await shows(/waiting for the example/);
    press("y");
    await expect.poll(sent).toEqual(["level=1&answer=7"]);
  });

  test("a paste does nothing, and a failing example's trace comes last", async () => {
    const { project, press, shows } = await session("part1: sum");
    await shows(/Part 1 +30/);
    const stored = project.read("inputs/2015/01.examples.json");
    press("const line0 = q;");
    await shows(/Pasted text is ignored/);
    const examples = 'examples: [{ input: "1", part1: 2 }, { input: "3", part1: 3 }]';
    project.day(1, `part1: (socks) => (console.log("sock " + socks), sum(socks)), ${examples}`);
    await shows(/sock 3[\s\S]*example 1, part 1, repeated.*\s+sock 1/);
    expect(project.read("inputs/2015/01.examples.json")).toBe(stored);
  });

  test("runs that write the same file take turns", async () => {
    const { shows } = await session(`part1: (socks) => {
      fs.writeFileSync("sum", "" + sum(socks));
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 400);
      return fs.readFileSync("sum", "utf8");
    }`);
    await shows(/✓ page example 1, part 1: 6\s+.*1 of 1 pass.*block 1.*\s+Part 1 +30 /);
  });

  test("r pages a tall puzzle, the unsolved part first, and PAGER gets no token", async () => {
    const first = FIRST + "<p>More.</p>".repeat(40);
    const { project, running, press, shows } = await session('part1: () => "x".repeat(200)', {
      first,
      env: { PAGER: "(cat; env) > paged" },
    });
    await shows(/r opens the puzzle[\s\S]*Part 1 +x{79}…/);
    press("r");
    await expect
      .poll(() => project.has("paged") && project.read("paged"))
      .toMatch(/^\S*--- Day 1[\s\S]*Part Two[\s\S]*PAGER=/);
    await shows(/q quit/);
    expect(project.read("paged")).not.toContain(TOKEN);
    const answers = { 1: { answer: "5", source: "site" } };
    project.write(
      "inputs/2015/01.answers.json",
      JSON.stringify({ version: 1, answers, submissions: [] }),
    );
    await shows(/★☆/);
    press("r");
    await expect.poll(() => project.read("paged")).toMatch(/^\S*--- Part Two[\s\S]*Day 1/);
    await shows(/q quit/);
    press("q");
    expect((await running.ended).code).toBe(0);
  });

  test.each([
    ["SIGHUP", 129],
    ["SIGQUIT", 131],
  ])("%s leaves the terminal sound, and no solver", async (signal, code) => {
    const { running } = await session(
      'part1: () => { console.log("pids " + process.ppid + " " + process.pid); for (;;); }',
    );
    await expect.poll(() => running.stdout).toMatch(/pids \d+ \d+\s/);
    const [, runner, solver] = /pids (\d+) (\d+)/.exec(running.stdout).map(Number);
    process.kill(runner, signal);
    expect(await running.ended).toMatchObject({ code, stdout: expect.stringContaining(" icanon") });
    expect(isAlive(solver)).toBe(false);
  });

  test("keys work after a stop in which the shell has reset the terminal", async () => {
    const { running, press } = await session('part1: () => "pid " + process.ppid');
    await expect.poll(() => running.stdout).toMatch(/pid \d+/);
    const pid = Number(/pid (\d+)/.exec(running.stdout)[1]);
    const stty = (word) =>
      execFileSync("stty", ["-F", `/proc/${pid}/fd/0`, word], { encoding: "utf8" });
    process.kill(pid, "SIGSTOP");
    stty("sane");
    process.kill(pid, "SIGCONT");
    await expect.poll(() => stty("-a")).toContain("-icanon");
    press("q");
    expect((await running.ended).code).toBe(0);
  });
});
