import { expect, test } from "vitest";
import { whyDoomed } from "./guards.ts";

const known = {
  submissions: [
    { part: 1, answer: "9007199254740993", verdict: "too-high" },
    { part: 1, answer: "-5", verdict: "too-low" },
    { part: 1, answer: "abc", verdict: "wrong" },
    { part: 1, answer: "7", verdict: "wrong" },
  ],
  accepted: [],
  lockedUntil: new Date(1000).toISOString(),
  now: 1000,
};

test.each([
  ["", "empty"],
  ["#\n#", "several lines"],
  ["abc", "already refused"],
  ["9007199254740994", "too high"],
  ["-6", "too low"],
  ["-05", "too low"],
])("%j is doomed", (answer, reason) => expect(whyDoomed(1, answer, known).message).toContain(reason));

test.each(["9007199254740992", "-4", "0", "6", "8", "abd"])("%j has a chance", (answer) => {
  expect(whyDoomed(1, answer, known)).toBeUndefined();
});

test("verdicts hold for their own part, a lock-out for both, and the page tells of a solved part", () => {
  expect(whyDoomed(2, "abc", known)).toBeUndefined();
  expect(whyDoomed(2, "abc", { ...known, now: 999 }).message).toContain("locked out");
  expect(whyDoomed(1, "8", { ...known, accepted: ["3"] }).message).toContain("already solved");
});
