import { expect, test } from "vitest";
import { rankedRace, steady } from "../../test/races.ts";
import { Comparer } from "./interval.ts";

const beats = (fast, slow, { others = [], minGapMs = 0 } = {}) =>
  new Comparer([fast, slow, ...others], minGapMs).beats(fast, slow);
/** Rounds whose logarithms lie 0.1 above and below their mean. */
const swinging = (ms, rounds) =>
  Array.from({ length: rounds }, (_, at) => ms * Math.exp(at % 2 ? 0.1 : -0.1));

test.each([
  [4, 4.317],
  [6, 3.581],
  [16, 3.03],
])("the interval for %i rounds a side is Student's, with a t of %f", (rounds, studentT) => {
  const slow = swinging(20, rounds);
  const fast = swinging(10, rounds);
  const margin = studentT * 0.1 * Math.sqrt(2 / (rounds - 1));
  const { low, high } = new Comparer([slow, fast]).intervalOf(slow, fast);
  expect(low).toBeCloseTo(2 / Math.exp(margin));
  expect(high).toBeCloseTo(2 * Math.exp(margin));
});

test("nothing is known before six rounds have repeated another", () => {
  expect(beats(steady(1, 4), steady(100, 3))).toBe(false);
  expect(beats(steady(1, 4), steady(100, 4))).toBe(true);
  expect(beats(steady(1, 7), [100])).toBe(true);
});

test("two strategies need four rounds between them, however well a third is known", () => {
  const others = [steady(1, 20)];
  expect(beats(steady(100, 2), [900], { others })).toBe(false);
  expect(beats(steady(100, 3), [900], { others })).toBe(true);
});

test("a single long call is as uncertain as the others' rounds are scattered", () => {
  expect(beats(steady(1000, 8), [1500])).toBe(true);
  expect(beats(swinging(1000, 8), [1500])).toBe(false);
});

test("a round that stalls counts as twice the median", () => {
  const intervalWith = (stallMs) => {
    const slow = steady(25, 4);
    const fast = [10, 10, 10, stallMs];
    return new Comparer([slow, fast]).intervalOf(slow, fast);
  };
  expect(intervalWith(500)).toEqual(intervalWith(20));
  expect(intervalWith(19).low).toBeGreaterThan(intervalWith(20).low);
});

test("steady strategies lend a scattered one no certainty", () => {
  const others = [steady(1, 30), steady(2, 30)];
  expect(beats(swinging(100, 4), swinging(120, 4), { others })).toBe(false);
});

test("a gap of 2%, or one below the minimum, decides nothing, however steady", () => {
  expect(beats(steady(100), steady(101.9))).toBe(false);
  expect(beats(steady(100), steady(102.1))).toBe(true);
  expect(beats(steady(1), steady(2.9), { minGapMs: 2 })).toBe(false);
  expect(beats(steady(1), steady(3.1), { minGapMs: 2 })).toBe(true);
});

test("whole runs within 3 ms of each other have the same rank", () => {
  const { rows } = rankedRace({ a: steady(1), b: steady(3.9) }, { rankedBy: "whole-run" });
  expect(rows.map(({ rank }) => rank)).toEqual([1, 1]);
});

test("the interval holds the ratio of the medians, even where slow rounds pull the mean", () => {
  const skewed = [...steady(10, 51), ...steady(20, 49)];
  const even = steady(10, 100);
  const comparer = new Comparer([skewed, even]);
  expect(comparer.intervalOf(skewed, even).low).toBe(1);
  expect(comparer.intervalOf(even, skewed).high).toBe(1);
});

test("an order is open until it is clear, or the two are known to be equal", () => {
  const isOpen = (one, other) => new Comparer([one, other]).isOrderOpen(one, other);
  expect(isOpen(steady(1, 2), steady(9, 2))).toBe(true);
  expect(isOpen(swinging(10, 6), swinging(11, 6))).toBe(true);
  expect(isOpen(steady(10), steady(11))).toBe(false);
  expect(isOpen(steady(10), steady(10.1))).toBe(false);
  // These intervals are 4.9% and 3.9% each way.
  expect(isOpen(swinging(10, 80), swinging(10, 80))).toBe(true);
  expect(isOpen(swinging(10, 126), swinging(10, 126))).toBe(false);
});
