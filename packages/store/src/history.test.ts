import { expect, test } from "vitest";
import { countStars, findFeedback } from "./history.ts";

const guesses = [
  { part: 1, answer: "9007199254740993", verdict: "too-high" },
  { part: 1, answer: "-5", verdict: "too-low", inputHash: "mine" },
  { part: 1, answer: "abc", verdict: "wrong", inputHash: "mine" },
  { part: 1, answer: "7", verdict: "right", inputHash: "other" },
];
const knowing = (submissions, more) => ({
  id: { year: 2015, day: 1 },
  answers: { answers: {}, submissions },
  onPage: [],
  inputHash: "mine",
  ...more,
});

test.each([
  [" abc\n", "refused"],
  ["9007199254740994", "out-of-range"],
  ["-05", "out-of-range"],
  ["9007199254740992", "unknown"],
  ["-4", "unknown"],
  ["7", "unknown"],
])("%j is %s", (answer, kind) => expect(findFeedback(knowing(guesses), 1, answer).kind).toBe(kind));

test("a guess holds for its own part and input, and one without a hash for any input", () => {
  expect(findFeedback(knowing(guesses), 2, "abc").kind).toBe("unknown");
  const changed = knowing(guesses, { inputHash: "third" });
  expect(
    ["abc", "9007199254740993"].map((answer) => findFeedback(changed, 1, answer).kind),
  ).toEqual(["unknown", "refused"]);
  expect(findFeedback(knowing(guesses, { inputHash: "other" }), 1, "8")).toEqual({
    kind: "differs",
    accepted: "7",
  });
});

test("the page tells of a solved part, unless it is another input's", () => {
  const letter = ["#...", "#...", "#...", "#...", "#...", "####"].join("\n");
  const solved = knowing([], { onPage: ["3", "L"] });
  expect([
    findFeedback(solved, 1, "3").kind,
    findFeedback(solved, 2, letter).kind,
    findFeedback(solved, 2, "#\n#").kind,
    countStars(solved),
  ]).toEqual(["accepted", "accepted", "unknown", 2]);
  expect(countStars(knowing(guesses, { onPage: ["7", "8"] }))).toBe(0);
});
