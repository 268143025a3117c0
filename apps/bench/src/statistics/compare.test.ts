import { describe, expect, test } from "vitest";
import { median } from "../median.ts";
import { changeSince } from "./change.ts";
import { compareWithSaved } from "./compare.ts";

const timed = (rankedMs, referenceMs = 1) => ({
  rankedMs,
  rounds: Array(10).fill({ rankedMs, referenceMs }),
});
/** The rounds' times swing up and down by a factor, and the reference loop's by another. */
function swinging(rankedMs, factor, referenceFactor) {
  const up = { rankedMs: rankedMs * factor, referenceMs: referenceFactor };
  const down = { rankedMs: rankedMs / factor, referenceMs: 1 / referenceFactor };
  return { rankedMs, rounds: Array(5).fill([up, down]).flat() };
}
const row = (fields) => ({
  puzzle: "2015/1",
  part: 1,
  strategy: "a",
  params: {},
  inputHash: "a",
  status: "measured",
  answer: "1",
  rankedBy: "cold",
  countsParse: false,
  parseMs: 1,
  topLevelMs: 1,
  ...timed(100),
  ...fields,
});

/** Compares one row with one saved row. Each has the given fields in place of the usual ones. */
function compare(oldFields, newFields) {
  const saved = { machine: {}, results: [row(oldFields)] };
  const { changes, warnings, errors } = compareWithSaved(saved, {}, [row(newFields)]);
  return { ...changes[0], warnings, errors };
}

test("a comparison pairs rows by size, allows for a slower machine, and warns of another", () => {
  const sized = (size, ms, referenceMs) => row({ params: { size }, ...timed(ms, referenceMs) });
  const saved = { machine: { cpu: "old" }, results: [sized(1, 10), sized(2, 20)] };
  const rows = [sized(1, 15, 1.5), sized(2, 30), sized(3, 10)];
  const { changes, warnings } = compareWithSaved(saved, { cpu: "new" }, rows);
  expect(changes).toMatchObject([
    { before: { medianMs: 10 }, withinNoise: true },
    { before: { medianMs: 20 }, withinNoise: false },
    { before: null },
  ]);
  expect(warnings).toEqual([expect.stringContaining("machine differs")]);
});

test.each([
  ["another input", { inputHash: "b", answer: "2" }],
  ["other parameters", { params: { size: 2 }, answer: "2" }],
  ["another measure", { rankedBy: "warm" }],
  ["another measure", { countsParse: true }],
  ["work has moved", { parseMs: 90 }],
  ["work has moved", { topLevelMs: 90 }],
  ["answer unchecked", { answer: null }],
])("there is no ratio for %s, and no error", (reason, fields) => {
  const change = compare({}, { ...timed(2), ...fields });
  expect(change).toMatchObject({ ratio: null, reason });
  expect(change.errors).toEqual([]);
});

test.each(["cold", "warm"])("a changed answer is an error, in a run ranked by %s", (rankedBy) => {
  const change = compare({}, { ...timed(2), answer: "2", rankedBy });
  expect(change).toMatchObject({ ratio: null, reason: "another answer" });
  expect(change.errors).toMatchObject([{ code: "WRONG_ANSWER" }]);
});

test("a time by another measure is not shown, and the warning names both", () => {
  const { before, warnings } = compare({ rankedBy: "warm" }, {});
  expect(before).toBeNull();
  expect(warnings).toEqual([expect.stringContaining("timed warm calls, and this one first calls")]);
});

describe("work has not moved", () => {
  test("if the time is unchanged, however the parsing strays", () => {
    expect(compare({}, { ...timed(99), parseMs: 40 })).toMatchObject({ withinNoise: true });
  });

  test("if it is still counted", () => {
    const whole = { rankedBy: "whole-run", countsParse: true };
    expect(compare(whole, { ...whole, ...timed(50), topLevelMs: 49 }).ratio).toBe(0.5);
  });

  test("if that explains little of the change, or is too little to measure", () => {
    expect(compare({}, { ...timed(50), parseMs: 25 }).ratio).toBe(0.5);
    const older = { topLevelMs: undefined };
    expect(compare(older, { ...timed(50), parseMs: 27 }).reason).toBe("work has moved");
    expect(compare(timed(8), { ...timed(4), parseMs: 5.9 }).ratio).toBe(0.5);
    expect(compare(timed(8), { ...timed(4), parseMs: 6.1 }).reason).toBe("work has moved");
  });
});

test.each([
  [
    { puzzle: "2015/1", strategy: "./a.ts", params: { size: 3 } },
    { puzzle: "a.ts", strategy: "a.ts" },
  ],
  [
    { puzzle: "2015/1", strategy: "a.ts:quick" },
    { puzzle: "./a.ts", strategy: "quick" },
  ],
])("a file is found again whatever it raced: %j", (old, now) => {
  expect(compare(old, now)).toMatchObject({ ratio: 1, withinNoise: true });
  expect(compare(old, { puzzle: "b.ts", strategy: "quick" }).reason).toBe("not in the file");
});

test("a steady change must pass 10%, and the minimum gap between first calls", () => {
  const isClear = (before, after) => !compare(timed(before), timed(after)).withinNoise;
  expect(isClear(100, 109)).toBe(false);
  expect(isClear(100, 111)).toBe(true);
  expect(isClear(0.05, 0.14)).toBe(false);
  expect(isClear(0.05, 0.16)).toBe(true);
});

test("against a saved time with no rounds, a change must pass 60%", () => {
  expect(compare({ rounds: [] }, timed(159))).toMatchObject({ ratio: 1.59, withinNoise: true });
  expect(compare({ rounds: [] }, timed(161))).toMatchObject({ ratio: 1.61, withinNoise: false });
});

test("against such a time, it must also pass the minimum gap and the new rounds' scatter", () => {
  expect(compare({ rankedMs: 0.05, rounds: [] }, timed(0.14)).withinNoise).toBe(true);
  expect(compare({ rounds: [] }, swinging(200, 2, 1)).withinNoise).toBe(true);
});

test("a saved time of zero, as a coarse timer gives, shows no clear change", () => {
  expect(compare({ rankedMs: 0, rounds: [] }, timed(5)).withinNoise).toBe(true);
});

test("a change must be clear both in the times and over the reference loop's", () => {
  expect(compare({}, swinging(150, 1, 1)).withinNoise).toBe(false);
  expect(compare({}, swinging(150, 2, 2)).withinNoise).toBe(true);
  expect(compare({}, swinging(150, 1, 2)).withinNoise).toBe(true);
});

test("whole runs within 3 ms have not changed", () => {
  const whole = (ms) => ({ rankedBy: "whole-run", ...timed(ms) });
  expect(compare(whole(1), whole(3.9)).withinNoise).toBe(true);
  expect(compare(whole(1), whole(4.1)).withinNoise).toBe(false);
});

/**
 * Times a solver on a machine with a fast and a slow state. Each digit of `states` is a round, and
 * 1 is slow. In a slow round the solver takes `slowdown` times as long.
 */
function inStates(states, ms, slowdown) {
  const rounds = [...states].map((slow) => ({
    rankedMs: ms * slowdown ** slow,
    referenceMs: 1.6 ** slow,
  }));
  return { rankedBy: "warm", rankedMs: median(rounds.map(({ rankedMs }) => rankedMs)), rounds };
}

test.each([
  ["feels the machine's state", 1.6],
  ["doesn't feel the machine's state", 1],
])("more work is told from a slower machine, for a solver that %s", (_, slowdown) => {
  const change = (before, after, ms) =>
    changeSince(inStates(before, 10, slowdown), inStates(after, ms, slowdown));
  expect(change("0000000000", "1111111111", 10)).toEqual({ ratio: 1, withinNoise: true });
  expect(change("0000000111", "1111111000", 10)).toEqual({ ratio: 1, withinNoise: true });
  expect(change("0000000111", "0001000011", 20)).toEqual({ ratio: 2, withinNoise: false });
  expect(change("0000000111", "0001000011", 5)).toEqual({ ratio: 0.5, withinNoise: false });
});
