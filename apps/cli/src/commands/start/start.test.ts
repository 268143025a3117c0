import { stripVTControlCharacters } from "node:util";
import { expect, test } from "vitest";
import { TestProject } from "../../../test/project.ts";
import { online, page } from "../../../test/stand-in.ts";

const FIRST = `<h2>--- Day 1: Odd Socks ---</h2><p>For example:</p><pre><code>1 2 3\n</code></pre><p>These add up to <code><em>6</em></code>.</p>`;
const SECOND =
  "<h2>--- Part Two ---</h2><p>In the example above, the largest is <code><em>3</em></code>.</p>";
const SOURCE = "packages/2030-day-01/src/index.ts";

function watching(running) {
  return async (pattern) => {
    await expect.poll(() => stripVTControlCharacters(running.stdout + running.stderr)).toMatch(pattern);
    running.stdout = running.stderr = "";
  };
}

test.skipIf(process.platform !== "linux")("a whole morning, in a real terminal", async () => {
  const sent = [];
  const { project, requests } = await online((response) => {
    const { url, body } = requests.at(-1);
    const answer = new URLSearchParams(body).get("answer");
    if (answer === null)
      return response.end(
        url.endsWith("input") ? "10 20 30\n" : page(FIRST, ...(sent.includes("60") ? [SECOND] : [])),
      );
    sent.push(answer);
    response.end(
      page(
        Number(answer) > 60
          ? "That's not the right answer; your answer is too high. Please wait four seconds."
          : "That's the right answer",
      ),
    );
  });
  const running = project.start("start", {
    terminal: { after: "stty -a" },
    env: { TEST_NOW: "2030-12-01T04:59:52Z" },
  });
  const shows = watching(running);
  const press = (key) => running.child.stdin.write(key);
  const solve = (part1, part2 = "todo") =>
    project.write(
      SOURCE,
      `import { definePuzzle, integers, sum, todo } from "@aoc-workbench/core";
      export default definePuzzle({ parse: integers, part1: (socks) => ${part1}, part2: (socks) => ${part2} });`,
    );

  await shows(/2030\/1 unlocks in/);
  press("s");
  await shows(/These add up to 6[\s\S]*Stored inputs/);
  solve("sum(socks) + 1");
  await shows(/Odd Socks {2}☆☆.*\s+✗ guessed example, part 1: expected 6, received 7[\s\S]*Part 1 +61/);
  press("s");
  await shows(/An example of this part fails/);
  expect(sent).toEqual([]);

  solve("sum(socks) + Number(socks[0] > 1)");
  await shows(/✓ guessed example, part 1: 6[\s\S]*Part 1 +61/);
  press("s");
  await shows(/it is too high[\s\S]*locked out for \d s[\s\S]*s submit part 1/);
  solve("sum(socks)", "Math.max(...socks)");
  await shows(/Part 1 +60/);
  press("s");
  await shows(
    /60 is the right answer[\s\S]*Part Two[\s\S]*★☆[\s\S]*✓ guessed example, part 2: 3[\s\S]*Part 2 +30/,
  );
  press("s");
  await shows(/★★[\s\S]*Part 2 +30 .*accepted/);
  press("q");
  expect(await running.ended).toMatchObject({ code: 0, stdout: expect.stringContaining(" icanon") });
  expect(sent).toEqual(["61", "60", "30"]);
});

test("without a token it makes the day and watches, and e picks from a stored page", async () => {
  const project = new TestProject().write("inputs/2030/01.html", page(FIRST));
  const running = project.start("start 2030/1");
  const shows = watching(running);
  const examples = () => JSON.parse(project.read("inputs/2030/01.examples.json"));
  await shows(/^(?=[\s\S]*With a session token)(?=[\s\S]*guessed example)/);
  expect(examples()).toEqual({ version: 1, examples: [{ part: 1, input: "1 2 3\n", answer: "6" }] });

  project.write(SOURCE, project.read(SOURCE).replace("=> todo", '=> require("fs").readFileSync(0).length'));
  await shows(/plain aoc run 2030\/1/);
  running.child.stdin.write("e");
  await shows(/0 for no example/);
  running.child.stdin.write("0");
  await expect.poll(() => examples().examples).toEqual([{ part: 1, input: "", answer: null }]);
  running.child.stdin.write("q");
  expect((await running.ended).code).toBe(0);
});
