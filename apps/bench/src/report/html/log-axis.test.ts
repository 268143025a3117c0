import { expect, test } from "vitest";
import { logTicks } from "./log-axis.ts";

test.each([
  { values: [10, 50_000], ticks: [10, 100, 1000, 10_000] },
  { values: [1, 75], ticks: [1, 2, 5, 10, 20, 50] },
  { values: [18, 73], ticks: [20, 30, 40, 60] },
  { values: [47, 73], ticks: [47, 73] },
  { values: [52, 52], ticks: [52] },
])("an axis over $values is labelled at $ticks", ({ values, ticks }) => {
  expect(logTicks(values)).toEqual(ticks);
});
