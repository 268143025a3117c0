import { expect, test } from "vitest";
import { findExamples } from "./examples/find.ts";
import { parsePage } from "./page.ts";
import { articleText, renderText } from "./page-text.ts";
import { parseReply } from "./reply.ts";

const article = (body = "") =>
  `<article><h2>--- Day 1: Odd <span>Socks</span> ---</h2>${body}</article>`;
const ACCEPTED = "<p>Your puzzle answer was <code>4&amp;2</code>.</p>";
const RIGHT = "<article><p>That's the right answer!</p></article>";
const NO_STYLES = { blockEmphasis: String, emphasis: String, code: String, address: String };
const OVER_LIMIT = [
  ["a huge article", article("<p>sock</p>".repeat(20_000)), "far larger than any puzzle"],
  ["thousands of articles", article().repeat(2000), "far larger than any puzzle"],
  ["deep tags in an article", article("<b>".repeat(50_000)), "nests its tags over 100 deep"],
  [
    "deep tags outside the articles",
    article() + "<div>".repeat(500_000),
    "nests its tags over 100 deep",
  ],
];

test.each(OVER_LIMIT)(
  "a page with %s has no puzzle, but keeps its answers",
  async (_, html, problem) => {
    const page = await parsePage(ACCEPTED + html);
    expect(page).toMatchObject({ title: undefined, parts: [], accepted: ["4&2"] });
    expect(page.limitError).toMatchObject({
      code: "SITE_REFUSED",
      cause: expect.stringContaining(problem),
    });
  },
);

test.each(OVER_LIMIT)("a reply with %s has no verdict, and says why", async (_, html, problem) => {
  const reply = parseReply(await articleText(html));
  expect(reply).toMatchObject({ kind: "unknown", text: expect.stringContaining(problem) });
});

test("a page may be large outside its articles", async () => {
  const padding = "<p>lint</p>".repeat(20_000);
  expect(await parsePage(padding + article() + ACCEPTED)).toMatchObject({
    title: "Odd Socks",
    parts: [article()],
    accepted: ["4&2"],
    limitError: undefined,
  });
  expect(parseReply(await articleText(padding + RIGHT)).kind).toBe("right");
});

test("a heading with no article is no puzzle", async () => {
  expect((await parsePage("<h2>--- Day 1: Socks ---</h2>")).title).toBeUndefined();
});

test("a large reply with no article is cut short", async () => {
  expect(await articleText("a".repeat(300_000))).toHaveLength(200_000);
});

test("scripts and styles are left out of a part's text", async () => {
  const page = await parsePage(
    article("<p>Socks</p><script>hidden()</script><style>.hidden {}</style>"),
  );
  for (const text of [
    await renderText(page.parts[0], 80, String, NO_STYLES),
    await articleText(page.html),
  ]) {
    expect(text).toContain("Socks");
    expect(text).not.toContain("hidden");
  }
});

test("a part that is deep only when parsed alone can still be read", async () => {
  // `<g/>` closes itself inside `<svg>`, but not in plain HTML.
  const page = await parsePage(`<svg>${article(`<p>Socks${"<g/>".repeat(10_000)}</p>`)}</svg>`);
  expect(await renderText(page.parts[0], 80, String, NO_STYLES)).toContain("Socks...");
  expect(await articleText(page.html)).toContain("Socks...");
  expect(await findExamples(page)).toEqual([]);
});
