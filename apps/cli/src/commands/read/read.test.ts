import { expect, test } from "vitest";
import { online, page, TOKEN } from "../../../test/stand-in.ts";

const CODE = `  #  &lt;  <em>#</em>\n\n${"=".repeat(90)} x\n`;
const FIRST = `<h2>--- Day 4: Made &amp; Up ---</h2><p>${"word ".repeat(40)}\x1b[2J&#27;]0;<a href="/x">link</a> <em>mind</em> <code>this</code></p><pre><code>${CODE}</code></pre>`;
const SECOND = "<h2>--- Part Two ---</h2><p>More.</p>";

test("wraps prose, keeps code blocks, emphasis and links, and removes control characters", async () => {
  const { stdout } = await (await online(page(FIRST))).aoc("read 2015/4");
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
  "a block page, or one cut short, is not kept (%#)",
  async (reply) => {
    const { project, aoc } = await online(reply);
    expect([(await aoc("read 2015/4")).code, project.has("inputs/2015/04.html")]).toEqual([
      1,
      false,
    ]);
  },
);

test("in a day's folder it takes that day, gives it its title, and fetches again after a star or when told", async () => {
  const { project, requests, aoc } = await online(page(FIRST, SECOND));
  project.day(4, "", { title: "Day 4" });
  const read = async (flags = "") =>
    (await aoc(`read${flags}`, { cwd: "packages/4" })) && requests.length;
  expect([await read(), await read(), await read(" --refresh")]).toEqual([1, 1, 2]);
  project.write(
    "inputs/2015/04.answers.json",
    '{ "version": 1, "answers": {}, "submissions": [{ "part": 1, "answer": "1", "verdict": "right" }] }',
  );
  expect([await read(), JSON.parse(project.read("packages/4/package.json")).aoc.title]).toEqual([
    3,
    "Made & Up",
  ]);
});
