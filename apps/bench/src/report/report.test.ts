import { expect, test } from "vitest";
import { rankedRace, steady } from "../../test/races.ts";
import { renderSuite } from "./tables/suite-table.ts";
import { renderSummary } from "./tables/summary-table.ts";
import { renderSweepTable } from "./tables/sweep-table.ts";
import { sweepVerdict, verdict } from "./verdict.ts";

/** A summary has a blank line, a title and the headings before its rungs. */
const FIRST_RUNG = 3;

test("the verdict gives the lead, the largest step, and what is too close to call", () => {
  const clear = rankedRace({ a: steady(10), c: steady(120), b: steady(30) });
  expect(verdict(clear)).toBe("a is 12.0× as fast as c (12–12). The step to b gains most, 4.00×.");

  const close = rankedRace({ a: steady(100), b: steady(101), c: steady(900) });
  expect(close.rows.map(({ rank }) => rank)).toEqual([1, 1, 3]);
  expect(verdict(close)).toMatch(/^a is 9\.00× as fast as c .* Too close to call: b and a\.$/);

  const allClose = rankedRace({ a: steady(100), b: steady(101) });
  expect(verdict(allClose)).toBe("b and a are too close to call.");
});

test("the ladder runs slowest first, with bars to scale and each step's gains", () => {
  const race = rankedRace({ a: steady(10), c: steady(80), b: steady(20), twin: steady(20.1) });
  const lines = renderSummary(race);
  const rungs = lines.slice(FIRST_RUNG, FIRST_RUNG + 4);
  const withoutBars = rungs.map((line) => line.replace(/[█-▏ ]+/g, " ").trim());
  expect(withoutBars).toEqual([
    "c 80.0 ms",
    "twin 20.1 ms 3.98× 3.98×",
    "b 20.0 ms ~1.01× 4.00×",
    "a 10.0 ms 2.00× 8.00×",
  ]);
  const barLengths = rungs.map((line) => line.match(/█/g).length);
  expect(barLengths).toEqual([1, 4, 4, 8].map((gain) => Math.floor(barLengths[0] / gain)));
  expect(Math.max(...lines.map(({ length }) => length))).toBe(80);
});

test("a first part is brief, and a description stands once", () => {
  const fieldsOf = (strategy) => ({ description: `about ${strategy}` });
  const races = [
    rankedRace({ a: steady(10), b: steady(10.1), first: steady(50) }, { part: 1, fieldsOf }),
    rankedRace({ a: steady(10), b: steady(90) }, { part: 2, fieldsOf }),
  ];
  const text = renderSuite({ name: "2015/1", title: "", races }).join("\n");
  expect(text).toContain("\n  warm calls: first 50.0 ms > b 10.1 ms ~ a 10.0 ms\n");
  expect(text.match(/about \w+/g)).toEqual(["about b", "about a"]);
});

test("a sweep's winner wins from where the table marks it alone", () => {
  const races = [
    rankedRace({ a: steady(3), b: steady(9) }, { size: 1 }),
    rankedRace({ a: steady(3), b: steady(3) }, { size: 10 }),
    rankedRace({ a: steady(3), b: steady(9) }, { size: 100 }),
    rankedRace({ a: steady(3), b: steady(9) }, { size: 1000 }),
  ];
  expect(sweepVerdict(races, "size")).toBe("a wins from size=100 on.");
  expect(sweepVerdict(races.slice(2), "size")).toBe("a wins at every size.");
  expect(renderSweepTable(races, "size").join("\n")).toMatch(/1,000 +3\.00 µs< +6 +9\.00 µs +6/);
});

test.each([
  [steady(10), "gains 2.00× (array to typed)."],
  [steady(20.1), "is a tie (array to typed)."],
  [steady(30), "loses 1.50× (array to typed)."],
  [[5, 30, 15, 15, 5, 30], "is too close to call (array to typed)."],
])("the verdict says what each declared step gains: %j", (typed, ending) => {
  const steps = {
    array: { from: "map", change: "dropping the hashing" },
    typed: { from: "array", change: "typing the array" },
    other: { from: "unmeasured", change: "sorting" },
  };
  const times = { other: steady(1), typed, array: steady(20), map: steady(100) };
  const text = verdict(rankedRace(times, { fieldsOf: (strategy) => ({ step: steps[strategy] }) }));
  const afterFirstSentence = text.slice(text.indexOf(". ") + 2);
  expect(afterFirstSentence).toBe(
    `Dropping the hashing gains 5.00× (map to array); typing the array ${ending}`,
  );
});

test("too few calls give no verdict and no interval", () => {
  const race = rankedRace({ a: [9000, 9100], b: [20_000] });
  expect(verdict(race)).toBe("b and a are too close to call, from so few calls.");
  expect(race.rows[1]).toMatchObject({ rank: 1, ratioLow: null, ratioHigh: null });
});

test("only short first calls that tie are told of --warm", () => {
  const verdictOn = (aMs, bMs, rankedBy) =>
    verdict(rankedRace({ a: steady(aMs), b: steady(bMs) }, { rankedBy }));
  expect(verdictOn(0.2, 0.2, "cold")).toMatch(/too short to tell apart\..* --warm\.$/);
  expect(verdictOn(0.2, 2, "cold")).not.toContain("--warm");
  expect(verdictOn(200, 200, "cold")).not.toContain("--warm");
  expect(verdictOn(0.2, 0.2, "warm")).not.toContain("--warm");
});

test("the verdict claims no more than the table shows", () => {
  const unsure = rankedRace({ slow: [400, 100], mid: steady(100, 90), fast: steady(80, 90) });
  expect(verdict(unsure)).toMatch(/^fast seems .* The largest clear step is to fast, 1\.25×\./);

  // Each of these is 3% slower than the one before, which is within their scatter.
  const times = {};
  for (let at = 0; at < 12; at++) times[`s${at}`] = [0.98, 1, 1.02].map((ms) => ms * 1.03 ** at);
  expect(verdict(rankedRace(times))).toMatch(/\)\. The steps marked ~ are too close to call\.$/);
});

test("long names and huge ratios fit 80 columns, and the names stay apart", () => {
  const race = rankedRace({
    "typed-array-with-prealloc-v1": steady(950),
    "typed-array-with-prealloc-v2": steady(2e-5),
  });
  const lines = renderSummary(race);
  expect(lines.filter(({ length }) => length > 80)).toEqual([]);
  expect(lines[FIRST_RUNG]).toMatch(/typed.*…\S*v1 /);
  expect(lines[FIRST_RUNG + 1]).toMatch(/v2 .* 47\.5M×$/);
});
