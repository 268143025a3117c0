import fc from "fast-check";
import { expect, test } from "vitest";
import { sweepSizes } from "../measure/sweep.ts";
import { sweepTable } from "../report/tables/sweep-table.ts";
import { sweepVerdict, verdict } from "../report/wording.ts";
import { compare } from "./compare.ts";
import { beats, isOpen, median } from "./interval.ts";
import { standingOf } from "./ranking.ts";

const base = {
  puzzle: "2015/1",
  part: 1,
  params: {},
  inputHash: "a",
  status: "measured",
  spreadMs: 0,
  ownBytes: 6e6,
};
const steady = (ms) => Array(6).fill(ms);
function contest(size, times) {
  const all = Object.values(times);
  const rows = Object.entries(times).map(([strategy, own]) => ({
    ...base,
    strategy,
    medianMs: median(own),
    ...standingOf(own, all),
  }));
  return { part: 1, params: { size }, inputName: "example 1", rows };
}

test("under noise and drift, asking after every round finds half as much work again, and nothing among twins", () => {
  const draws = fc.sample(fc.noBias(fc.nat(1000)), 200 * 15 * 3).map((draw) => 1 + draw / 2500);
  const decide = (work) => {
    const [one, other] = [[], []];
    do {
      const drift = draws.pop() ** 2;
      one.push(drift * draws.pop());
      other.push(drift * draws.pop() * work);
    } while (one.length < 4 || (one.length < 15 && isOpen(one, other)));
    return beats(one, other) || beats(other, one);
  };
  const count = (work) => Array.from({ length: 100 }, () => decide(work)).filter(Boolean).length;
  expect(count(1)).toBeLessThanOrEqual(1);
  expect(count(1.5)).toBeGreaterThanOrEqual(95);
});

test("one long call of a clear loser is enough, and one of a close one isn't", () => {
  expect([beats(steady(1000), [9000]), isOpen([1300], steady(1000))]).toEqual([true, true]);
});

test("the verdict compares the winner with the runner-up, or says that it is too close", () => {
  expect(verdict(contest(1, { c: steady(90), b: steady(30), a: steady(10) }))).toMatch(
    /^a wins: 3\.00× as fast as b \(2\.9\d–3\.0\d\)\.$/,
  );
  const close = contest(1, { a: steady(100), b: steady(101), c: steady(900) });
  expect([verdict(close), close.rows.map(({ rank }) => rank)]).toEqual([
    "a and b are too close to call.",
    [1, 1, 3],
  ]);
});

test("a sweep's winner wins from where the table marks it alone", () => {
  const contests = [
    [1, 9],
    [10, 3],
    [100, 9],
    [1000, 9],
  ].map(([size, ms]) => contest(size, { a: steady(3), b: steady(ms) }));
  expect(sweepVerdict(contests, "size")).toBe("a wins from size=100 on.");
  expect(sweepVerdict(contests.slice(2), "size")).toBe("a wins at every size.");
  expect(sweepTable(contests, "size").join("\n")).toMatch(/1,000 +3\.00 µs< +6 +9\.00 µs +6/);
});

test("a sweep spans five decades, or the declared range", () => {
  expect(sweepSizes({ min: 1, sweep: true }, 200_000)).toEqual([
    3, 10, 30, 100, 300, 1e3, 3e3, 1e4, 3e4, 1e5, 2e5,
  ]);
  expect(sweepSizes({ min: 0, sweep: { from: 10, to: 100 } }, 100)).toEqual([10, 30, 100]);
});

test("a comparison pairs rows by size, allows for a slower machine, and warns of another one", () => {
  const sized = (size, ms, referenceMs = 1) => ({
    ...base,
    strategy: "a",
    params: { size },
    medianMs: ms,
    rounds: steady({ ms, referenceMs }),
  });
  const saved = { machine: { cpu: "old" }, results: [sized(1, 10), sized(2, 20)] };
  const { changes, warnings } = compare(saved, { cpu: "new" }, [
    sized(1, 15, 1.5),
    sized(2, 30),
    sized(3, 10),
  ]);
  expect(changes).toMatchObject([
    { before: { medianMs: 10 }, withinNoise: true },
    { before: { medianMs: 20 }, withinNoise: false },
    { before: null },
  ]);
  expect(warnings).toEqual([expect.stringContaining("machine differs")]);
});
