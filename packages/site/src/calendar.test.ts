import { expect, test } from "vitest";
import { formatWait, runningEvent, unlockTime } from "./calendar.ts";

test("a day unlocks at 05:00 UTC", () => {
  expect(unlockTime({ year: 2020, day: 15 })).toBe(Date.parse("2020-12-15T05:00Z"));
});

test.each([
  ["2025-11-30T23:59Z", undefined],
  ["2025-12-01T04:55Z", 2025],
  ["2026-01-01T04:59Z", 2025],
  ["2026-01-01T05:00Z", undefined],
])("at %s the running event is %s", (time, year) =>
  expect(runningEvent(Date.parse(time))).toBe(year),
);

test.each([
  [1, "1 s"],
  [60_000, "1 min"],
  [209_001, "3 min 30 s"],
  [3_605_000, "1 h"],
  [90_061_000, "1 d 1 h"],
])("a wait of %i ms is rounded up, and has two units at most: %s", (milliseconds, text) => {
  expect(formatWait(milliseconds)).toBe(text);
});
