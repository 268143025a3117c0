import { expect, test } from "vitest";
import { countStars, findFeedback } from "./history.ts";

const SUBMISSIONS = [
  { part: 1, answer: "9007199254740993", verdict: "too-high" },
  { part: 1, answer: "-5", verdict: "too-low", inputHash: "mine" },
  { part: 1, answer: "abc", verdict: "wrong", inputHash: "mine" },
  { part: 1, answer: "7", verdict: "right", inputHash: "other" },
];

function historyOf(submissions, { onPage = [], inputHash = "mine" } = {}) {
  return { id: { year: 2015, day: 1 }, answers: { answers: {}, submissions }, onPage, inputHash };
}

test.each([
  [" abc\n", "repeated"],
  ["9007199254740994", "out-of-range"],
  ["-05", "out-of-range"],
  ["9007199254740992", "unknown"],
  ["-4", "unknown"],
  ["7", "unknown"],
])("%j is %s", (answer, kind) => {
  expect(findFeedback(historyOf(SUBMISSIONS), 1, answer).kind).toBe(kind);
});

test("a submission holds for its own part and input, and one without a hash for any input", () => {
  expect(findFeedback(historyOf(SUBMISSIONS), 2, "abc").kind).toBe("unknown");
  const third = historyOf(SUBMISSIONS, { inputHash: "third" });
  expect(findFeedback(third, 1, "abc").kind).toBe("unknown");
  expect(findFeedback(third, 1, "9007199254740993").kind).toBe("repeated");
  const other = historyOf(SUBMISSIONS, { inputHash: "other" });
  expect(findFeedback(other, 1, "8")).toEqual({ kind: "differs", accepted: "7" });
});

test("the page tells of a solved part", () => {
  const pictureOfL = ["#...", "#...", "#...", "#...", "#...", "####"].join("\n");
  const solved = historyOf([], { onPage: ["3", "L"] });
  expect(findFeedback(solved, 1, "3").kind).toBe("accepted");
  expect(findFeedback(solved, 2, pictureOfL).kind).toBe("accepted");
  expect(findFeedback(solved, 2, "#\n#").kind).toBe("unknown");
  expect(countStars(solved)).toBe(2);
});

test("a page that shows another input's answer tells nothing", () => {
  expect(countStars(historyOf(SUBMISSIONS, { onPage: ["7", "8"] }))).toBe(0);
});
