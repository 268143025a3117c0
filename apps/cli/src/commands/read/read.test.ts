import { expect, test } from "vitest";
import { online, page, TOKEN } from "../../../test/stand-in.ts";

const CODE = `  #  &lt;  <em>#</em>\n\n${"=".repeat(90)} x\n`;
const PROSE = `${"word ".repeat(40)}\x1b[2J&#27;]0;<a href="/x">link</a>`;
const FIRST = `
  <h2>--- Day 4: Made &amp; Up ---</h2>
  <p>${PROSE} <em>mind</em> <code>this</code></p>
  <pre><code>${CODE}</code></pre>`;
const SECOND = "<h2>--- Part Two ---</h2><p>More.</p>";

test("wraps prose, keeps code blocks, emphasis and links, and drops control codes", async () => {
  const { aoc } = await online(page(FIRST));
  const { stdout } = await aoc("read 2015/4");
  expect(stdout).toMatch(/^--- Day 4: Made & Up ---\n\n(word ){15}word\n/);
  expect(stdout).toContain(`\n  #  <  #\n\n${"=".repeat(90)} x\n`);
  expect(stdout).toMatch(/link\s<https:\/\/adventofcode\.com\/x> \*mind\* `this`/);
  for (const unwanted of ["\x1b", "Menu"]) expect(stdout).not.toContain(unwanted);
});

test("fetches again while part 2 is missing, and then needs no token", async () => {
  const solved = page(FIRST, SECOND).replace(
    "</article>",
    `</article><p>Your puzzle answer was <code>42</code>.</p><!-- ${TOKEN} -->`,
  );
  const { project, requests, aoc } = await online(page(FIRST), solved);
  expect((await aoc("read 2015/4")).stdout).not.toContain("Part Two");
  await aoc("read 2015/4");
  const run = await aoc("read 2015/4", { env: { AOC_SESSION: undefined } });
  expect(run).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/answer was 42\.\n\n--- Part Two/),
  });
  expect(requests.map(({ url }) => url)).toEqual(["/2015/day/4", "/2015/day/4"]);
  expect(project.read("inputs/2015/04.html")).not.toContain(TOKEN);
});

test("with a dead token, shows part 1 and says why that is all", async () => {
  const { project, aoc } = await online(
    page(FIRST).replace("Menu", '<a href="/auth">[Log In]</a>'),
  );
  const run = await aoc("read 2015/4");
  expect(run).toMatchObject({
    code: 1,
    stdout: expect.stringContaining("Made & Up"),
    stderr: expect.stringContaining("token"),
  });
  expect(project.has("inputs/2015/04.html")).toBe(false);
});

test("shows the cached part when the site fails", async () => {
  const { aoc } = await online(page(FIRST), [500, ""]);
  await aoc("read 2015/4");
  expect(await aoc("read 2015/4")).toMatchObject({
    code: 1,
    stdout: expect.stringContaining("Made & Up"),
  });
});

test.each([page("<h1>Blocked</h1>"), page(FIRST).slice(0, -20)])(
  "a block page, or one cut short, is not cached (%#)",
  async (reply) => {
    const { project, aoc } = await online(reply);
    expect((await aoc("read 2015/4")).code).toBe(1);
    expect(project.has("inputs/2015/04.html")).toBe(false);
  },
);

test("takes the folder's day, titles it, and fetches again when told or after a star", async () => {
  const { project, requests, aoc } = await online(page(FIRST, SECOND));
  project.day(4, "", { title: "Day 4" });
  const inDay = { cwd: "packages/4" };
  await aoc("read", inDay);
  expect(requests).toHaveLength(1);
  await aoc("read", inDay);
  expect(requests).toHaveLength(1);
  await aoc("read --refresh", inDay);
  expect(requests).toHaveLength(2);

  const submissions = [{ part: 1, answer: "1", verdict: "right" }];
  const record = JSON.stringify({ version: 1, answers: {}, submissions });
  project.write("inputs/2015/04.answers.json", record);
  await aoc("read", inDay);
  expect(requests).toHaveLength(3);
  expect(JSON.parse(project.read("packages/4/package.json")).aoc.title).toBe("Made & Up");
});
