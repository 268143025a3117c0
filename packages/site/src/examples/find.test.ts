import { expect, test } from "vitest";
import { parsePage } from "../page.ts";
import { findExamples } from "./find.ts";

const block = (text) => `<pre><code>${text}</code></pre>`;
const result = (text) => `<code><em>${text}</em></code>`;
const FIRST = `<p>You count socks (your puzzle input). For example:</p>${block("1 2\n3 &lt;\n")}<p>After sorting, it would be:</p>${block("3 &lt;\n1 2\n")}
  <p>In this example, there are ${result(6)} socks.</p><p>How many are left after ${result(40)} washes?</p>`;

test.each([
  ["the block that is brought in, and the last result before the question", [FIRST], [["1 2\n3 <\n", "6"]]],
  [
    "part 2 reuses the example",
    [FIRST, "<p>In the example above, <em><code>9</code></em> are odd.</p>"],
    [
      ["1 2\n3 <\n", "6"],
      ["1 2\n3 <\n", "9"],
    ],
  ],
  [
    "part 2 brings its own",
    [FIRST, `<p>Here is a larger example:</p>${block("4 5\n6 &lt;\n7 8")}<p>It has ${result(30)}.</p>`],
    [
      ["1 2\n3 <\n", "6"],
      ["4 5\n6 <\n7 8", "30"],
    ],
  ],
  [
    "a part with no result has no answer",
    [FIRST, "<p>What do the socks spell?</p>"],
    [
      ["1 2\n3 <\n", "6"],
      ["1 2\n3 <\n", null],
    ],
  ],
  [
    "a list of cases",
    [
      "<p>For example:</p><ul><li><code>aab</code> has a score of <code>2</code>.</li><li><code>b</code> has a score of <code>0</code>.</li></ul>",
    ],
    [["aab", "2"]],
  ],
  ["nothing, where nothing is brought in", [`<p>The machine looks so:</p>${block("[o]")}`], []],
])("%s", async (_, parts, wanted) => {
  const found = await findExamples(
    await parsePage(parts.map((part) => `<article>${part}</article>`).join("")),
  );
  expect(found.map(({ input, answer }) => [input, answer])).toEqual(wanted);
});
