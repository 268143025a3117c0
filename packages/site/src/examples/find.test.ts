import { expect, test } from "vitest";
import { parsePage } from "../page.ts";
import { exampleCandidates, findExamples } from "./find.ts";

const block = (text) => `<pre><code>${text}</code></pre>`;
const result = (text) => `<code><em>${text}</em></code>`;
const FIRST = `
  <p>You count socks (your puzzle input). For example:</p>${block("1 2\n3 &lt;\n")}
  <p>After sorting, it would be:</p>${block("3 &lt;\n1 2\n")}
  <p>In this example, there are ${result(6)} socks.</p>
  <p>How many are left after ${result(40)} washes?</p>`;

const p = (text) => `<p>${text}</p>`;
const code = (text) => `<code>${text}</code>`;
const list = (...items) => `<ul>${items.map((item) => `<li>${item}</li>`).join("")}</ul>`;
const shown = (sentence, text) => p(sentence) + block(text);
const SOCKS = "1 2\n3 4";
const MORE_SOCKS = "5 6\n7 8\n9 0";
const EXAMPLE = shown("An example drawer:", SOCKS);
const CASES = list(`${code("red")} is ${code(1)}`, `${code("blue")} is ${code(2)}`);
const INLINE = p(`A sock, for example ${code("woolly")}, has holes.`);
const pageOf = (parts) => parsePage(parts.map((part) => `<article>${part}</article>`).join(""));

// Each helper makes a row of the table: the rule, the page's parts, and the wanted examples.
// An example is written as [input, answer].
const answerRule = (rule, html, answer) => [rule, [EXAMPLE + html], [[SOCKS, answer]]];
const inputRule = (rule, html, input) => [rule, [html], [[input, null]]];
const noInputRule = (rule, html) => [rule, [html], []];
const partTwoRule = (rule, html, input, answer = null) => [
  rule,
  [EXAMPLE, html],
  [
    [SOCKS, null],
    [input, answer],
  ],
];
const caseRule = (rule, item, input, answer) => [
  rule,
  [list(item, `${code("red")} is ${code(1)}`, `${code("blue")} is ${code(2)}`)],
  [[input, answer]],
];

test.each([
  [
    "the block that is brought in, and the last result before the question",
    [FIRST],
    [["1 2\n3 <\n", "6"]],
  ],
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
    [
      FIRST,
      `<p>Here is a larger example:</p>${block("4 5\n6 &lt;\n7 8")}<p>It has ${result(30)}.</p>`,
    ],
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
      `<p>For example:</p>
      <ul>
        <li><code>aab</code> has a score of <code>2</code>.</li>
        <li><code>b</code> has a score of <code>0</code>.</li>
      </ul>`,
    ],
    [["aab", "2"]],
  ],
  ["nothing, where nothing is brought in", [`<p>The machine looks so:</p>${block("[o]")}`], []],

  answerRule("the last result is the answer", p(`From ${result(1)} to ${result(2)}.`), "2"),
  answerRule("emphasised code needn't be a number", p(`They spell ${result("wool")}.`), "wool"),
  answerRule(
    "a result in a list is a step",
    p(`${result(1)} sock.`) + list(`${result(2)} holes`),
    "1",
  ),
  answerRule("a result in a question is no answer", p(`What about ${result(9)} socks?`), null),
  answerRule("emphasis at the end of code is the result", p(code("one and one: <em>2</em>")), "2"),
  answerRule("code inside emphasis is the result", p(`The example: <em>-${code(2)}</em>`), "2"),
  answerRule("emphasis inside code is no result", p(code("<em>2</em> socks")), null),
  answerRule("a block is no result", shown("The example, sorted, would be:", "2 * 3 = 6"), null),
  ...["In the example", "As shown above", "In total"].map((words) =>
    answerRule(
      `an emphasised number counts with "${words}"`,
      p(`${words}, <em>5</em> match.`),
      "5",
    ),
  ),
  answerRule("an emphasised number alone is no result", p("I own <em>5</em> hats."), null),
  answerRule("an emphasised word is no result", p("The example is <em>damp</em>."), null),
  answerRule("a calculation gives its result", p(`The example: ${code("2 * 3 = 6")}.`), "6"),
  answerRule("a calculation alone is no result", p(`Recall ${code("2 * 3 = 6")}.`), null),
  ...["is", "be", "are", "of", "produces", "takes", "in"].map((word) =>
    answerRule(
      `a plain number counts after "${word}"`,
      p(`Example socks ${word} ${code(4)}, not ${code(5)}.`),
      "4",
    ),
  ),
  answerRule("a plain number alone is no result", p(`My shoe size is ${code(9)}.`), null),
  answerRule("a plain word is no result", p(`The example is ${code("damp")}.`), null),
  answerRule(
    "emphasis beats a plain number",
    p(`${result(3)} pairs, if the example is ${code(6)}.`),
    "3",
  ),
  [
    "a result before any example is no answer",
    [p(`Wash at ${result(40)}.`) + EXAMPLE],
    [[SOCKS, null]],
  ],
  partTwoRule('"above" refers to an example', p(`The socks above make ${result(2)}.`), SOCKS, "2"),

  ...[
    "Some examples:",
    "Suppose these lie about:",
    "Consider a drawer:",
    "A drawer might look like so:",
  ].map((sentence) =>
    inputRule(`"${sentence}" introduces an input`, shown(sentence, SOCKS), SOCKS),
  ),
  ...["above", "again", "first", "would"].map((word) =>
    noInputRule(`"${word}" marks a walkthrough`, shown(`The example, ${word}:`, SOCKS)),
  ),
  noInputRule(
    "only the last sentence introduces a block",
    shown("No example yet. My dryer:", SOCKS),
  ),
  noInputRule("a block doesn't introduce the next block", block("example") + block(SOCKS)),
  inputRule(
    "the last similar block is the input",
    EXAMPLE + shown("Example two:", MORE_SOCKS),
    MORE_SOCKS,
  ),
  inputRule("the first block may have emphasis", shown("An example:", "<em>1</em> 2"), "1 2"),
  inputRule("text after a block is not in it", `${EXAMPLE}\nlint`, SOCKS),
  inputRule("a much smaller block is a detail", EXAMPLE + shown("Example two:", "1 2\n3"), SOCKS),
  inputRule(
    "a block in another format is a drawing",
    EXAMPLE + shown("Example two:", "#.#.\n.#.#"),
    SOCKS,
  ),
  inputRule(
    "a block with emphasis is a drawing",
    EXAMPLE + shown("Example two:", "<em>5</em> 6\n7 8"),
    SOCKS,
  ),
  inputRule(
    "all letters count as similar",
    shown("Example:", "ab\ncd") + shown("Example:", "EF\nGH"),
    "EF\nGH",
  ),
  ...["Suppose the following:", "Consider one more example:"].map((sentence) =>
    inputRule(`"${sentence}" introduces any format`, EXAMPLE + shown(sentence, "#."), "#."),
  ),
  answerRule(
    "a block after the answer is not its input",
    p(result(4)) + shown("Example two:", MORE_SOCKS),
    "4",
  ),

  inputRule('code after "for example" is an input', INLINE, "woolly"),
  inputRule(
    "the first inline input is taken",
    INLINE + p(`Or, for example, ${code("cotton")}.`),
    "woolly",
  ),
  noInputRule(
    "an inline input is in the same sentence",
    p(`Socks, for example. I like ${code("woolly")}.`),
  ),
  noInputRule("short code is no inline input", p(`A sock, for example ${code("red")}.`)),
  noInputRule("a link is no inline input", p("A sock, for example <a>woolly</a>.")),
  noInputRule("emphasis is no inline input", p("A sock, for example <em>woolly</em>.")),
  noInputRule("a list item is no inline input", list(`A sock, for example ${code("woolly")}.`)),
  inputRule("a block beats an inline input", INLINE + p(`Ignore ${code("x")}.`) + EXAMPLE, SOCKS),
  inputRule(
    "an inline input beats the block that explains it",
    INLINE + block("w-o-o") + EXAMPLE,
    "woolly",
  ),
  inputRule(
    "the first explained input is taken",
    INLINE + block("w-o-o") + shown(`Or, for example, ${code("cotton")}:`, "c-o-t"),
    "woolly",
  ),
  inputRule("an earlier block beats an explained input", EXAMPLE + INLINE + block("w-o-o"), SOCKS),
  inputRule(
    "an explicit block beats an explained input",
    INLINE + block("w-o-o") + shown("Consider the following:", SOCKS),
    SOCKS,
  ),

  partTwoRule(
    "part 2 takes its last similar block",
    EXAMPLE + shown("Example two:", MORE_SOCKS),
    MORE_SOCKS,
  ),
  partTwoRule("part 2 ignores a block in another format", shown("An example:", "#.\n.#"), SOCKS),

  caseRule(
    "a case's last emphasised value is its answer",
    `${code("tan")} is ${code(3)}, ${result(4)}, ${result("x")}`,
    "tan",
    "x",
  ),
  caseRule(
    "a case's first stated number is its answer",
    `${code("tan")}, ${code(2)}, is ${code(3)} of ${code(4)}`,
    "tan",
    "3",
  ),
  caseRule(
    "a case's last number is its answer",
    `${code("tan")}: ${code(3)}, ${code(4)}, ${code("x")}`,
    "tan",
    "4",
  ),
  caseRule("an item with no answer is no case", code("tan"), "red", "1"),
  caseRule(
    "an item that starts with emphasis is no case",
    `${result("tan")} is ${code(3)}`,
    "red",
    "1",
  ),
  caseRule(
    "an item with a long lead-in is no case",
    `${"very ".repeat(12)}${code("tan")} is ${code(3)}`,
    "red",
    "1",
  ),
  noInputRule("one case is no list of cases", list(`${code("red")} is ${code(1)}`)),
  noInputRule("paragraphs are no list of cases", p(`${code("red")} is ${code(1)}`).repeat(2)),
  noInputRule(
    "questions are no cases",
    list(`${code("red")} is ${code(1)}?`, `${code("blue")} is ${code(2)}?`),
  ),
  [
    "the last list of cases is taken",
    [CASES.replace("red", "tan") + p("Or:") + CASES],
    [["red", "1"]],
  ],
  [
    "a later list with no cases is ignored",
    [CASES + p("Mind:") + list(code("lint"))],
    [["red", "1"]],
  ],
  [
    "cases beat a one-line input",
    [shown("An example:", "1 2\n") + p(result(3)) + CASES],
    [["red", "1"]],
  ],
  ["a later result beats cases", [INLINE + CASES + p(result(3))], [["woolly", "3"]]],
  answerRule("an input of several lines beats cases", CASES, null),

  answerRule("thousands of paragraphs", p(`It is ${result(1)}.`).repeat(4000), "1"),
  answerRule(
    "thousands of results in a paragraph",
    p(`for example ${result(1)} `.repeat(4000)),
    "1",
  ),
  ["thousands of cases", [list(...Array(4000).fill(`${code("ab")} is ${code(1)}`))], [["ab", "1"]]],
  inputRule("thousands of blocks", EXAMPLE.repeat(3000), SOCKS),
  inputRule("a long run of one word", shown("suppose ".repeat(20_000), SOCKS), SOCKS),
  answerRule("a long run of signs", p(`An example: ${code("-".repeat(150_000))}`), null),
])("%s", async (_, parts, wanted) => {
  const found = await findExamples(await pageOf(parts));
  expect(found.map(({ input, answer }) => [input, answer])).toEqual(wanted);
});

test("the part's blocks and the guessed answer come first, and nothing twice", async () => {
  const second =
    INLINE +
    p(`Not ${code(7)} but ${result(8)} or ${result(9)}.`) +
    p(`Why ${result(10)}?`) +
    block("<em>5</em>");
  expect(await exampleCandidates(await pageOf([EXAMPLE + block("#."), second]), 2)).toMatchObject({
    blocks: [
      { name: "block 3", text: "5", before: "Why 10?" },
      { name: "block 1", text: SOCKS, before: expect.stringContaining("example") },
      { name: "block 2", text: "#.", before: expect.any(String) },
      { name: "inline", text: "woolly", before: expect.any(String) },
    ],
    answers: [
      { text: "9", before: "Not 7 but 8 or " },
      ...["10", "8", "7", "woolly"].map((text) => ({ text })),
    ],
  });
});
