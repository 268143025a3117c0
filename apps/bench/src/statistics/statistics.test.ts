import { expect, test } from "vitest";
import { sampleCount } from "../measure/inside/budget.ts";
import { sweepSizes } from "../measure/sweep.ts";
import { contestTable } from "../report/tables/contest-table.ts";
import { sweepTable } from "../report/tables/sweep-table.ts";
import { sweepVerdict, verdict } from "../report/wording.ts";
import { compare } from "./compare.ts";
import { isTie } from "./ranking.ts";

const base = { puzzle: "2015/1", part: 1, params: {}, inputHash: "a", status: "measured", coldMs: 1 };
const row = (strategy, medianMs, more) => ({
  ...base,
  strategy,
  medianMs,
  spreadMs: 0,
  samples: 99,
  peakRssBytes: 60e6,
  ...more,
});
const contest = (size, ...rows) => ({ part: 1, params: { size }, inputName: "example 1", rows });

test("noise grows with the spread, and where samples are few", () => {
  expect(isTie(row("a", 100), row("b", 109))).toBe(true);
  expect(isTie(row("a", 100), row("b", 120))).toBe(false);
  expect(isTie(row("a", 100, { spreadMs: 10 }), row("b", 120))).toBe(true);
  expect(isTie(row("a", 100), row("b", 120, { samples: 2 }))).toBe(true);
});

test("the verdict names the winner, the margin and the cost, or a tie", () => {
  expect(verdict(contest(1, row("b", 30), row("a", 10, { peakRssBytes: 90e6 })))).toBe(
    "a wins: 3.00× as fast as b, in 30 MB more memory.",
  );
  expect(verdict(contest(1, row("a", 100), row("b", 101), row("c", 900)))).toBe(
    "a and b tie: 9.00× as fast as c, in the same memory.",
  );
  expect(verdict(contest(1, row("a", 100), row("b", 101)))).toContain("within the noise");
});

test("a table marks ties and too few samples", () => {
  const lines = contestTable(contest(1, row("a", 100), row("b", 101), row("c", 900, { samples: 2 }))).join(
    "\n",
  );
  expect(lines).toMatch(/a .* tie .*\n +b .* tie .*\n +c .* 2\* .* 9\.00× .*\n.*too few samples/);
});

test("a sweep says from what size on the winner wins, and gives time a step", () => {
  const contests = [
    [1, 1],
    [10, 3],
    [100, 9],
    [1000, 9],
  ].map(([size, ms]) => contest(size, row("a", 3), row("b", ms)));
  expect(sweepVerdict(contests, "size")).toBe("a wins from size=100 on.");
  expect(sweepVerdict(contests.slice(2), "size")).toBe("a wins at every size.");
  expect(sweepTable(contests, "size").join("\n")).toMatch(/1,000 +3\.00 µs< +60 +9\.00 µs +60/);
});

test("a sweep spans five decades, or the declared range", () => {
  expect(sweepSizes({ min: 1, sweep: true }, 200_000)).toEqual([
    3, 10, 30, 100, 300, 1e3, 3e3, 1e4, 3e4, 1e5, 2e5,
  ]);
  expect(sweepSizes({ min: 0, sweep: { from: 10, to: 100 } }, 100)).toEqual([10, 30, 100]);
});

test("samples are budgeted by time", () => {
  expect([0.001, 0.1, 200, 1000, 4000, 6000].map((cost) => sampleCount(cost, 1))).toEqual([
    50_000, 10_000, 7, 6, 2, 1,
  ]);
});

test("a comparison pairs rows by size, marks noise, and warns of another machine", () => {
  const sized = (size, ms) => row("a", ms, { params: { size } });
  const saved = { machine: { cpu: "old" }, results: [sized(1, 10), sized(2, 20)] };
  const { changes, warnings } = compare(saved, { cpu: "new" }, [sized(1, 10.1), sized(2, 10), sized(3, 10)]);
  expect(changes).toMatchObject([
    { before: { medianMs: 10 }, withinNoise: true },
    { before: { medianMs: 20 }, withinNoise: false },
    { before: null },
  ]);
  expect(warnings).toEqual([expect.stringContaining("machine differs")]);
});
