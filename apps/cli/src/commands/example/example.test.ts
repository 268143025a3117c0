import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { online, page } from "../../../test/stand-in.ts";

test("shows a guess as one, needs no day, and stores only the page", async () => {
  const { project, aoc } = await online(
    page(`
      <h2>--- Day 4: Socks ---</h2>
      <p>For example:</p><pre><code>1 2\n</code></pre>
      <p>That makes <code><em>3</em></code>.</p>`),
  );
  expect((await aoc("example 2015/4 --json")).json).toEqual({
    examples: [{ part: 1, input: "1 2\n", answer: "3" }],
    errors: [],
  });
  expect((await aoc("example 2015/4")).stdout).toBe(
    "Part 1: a guess, with the answer 3\n    1 2\n",
  );
  expect(readdirSync(project.path("inputs/2015"))).toEqual(["04.html"]);
});

test.each([
  ["<p>Socks.</p>".repeat(80_000), "far larger than any puzzle"],
  ["<b>".repeat(10_000), "nests its tags over 100 deep"],
])("a page past a limit is refused, and not cached (%#)", async (body, cause) => {
  const { project, aoc } = await online(page(`<h2>--- Day 4: Socks ---</h2>${body}`));
  expect(await aoc("example 2015/4")).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(`^Error: .*${cause}.*\n$`),
  });
  expect(project.has("inputs/2015/04.html")).toBe(false);
});
