import { expect, test } from "vitest";
import { sweepSizes } from "../measure/sweep.ts";
import { median } from "../statistics/interval.ts";
import { findCloseCalls, rankAmong } from "../statistics/ranking.ts";
import { renderSuite } from "./tables/suite-table.ts";
import { renderSummary } from "./tables/summary-table.ts";
import { renderSweepTable } from "./tables/sweep-table.ts";
import { sweepVerdict, verdict } from "./verdict.ts";

const base = {
  puzzle: "2015/1",
  part: 1,
  params: {},
  inputHash: "a",
  status: "measured",
  answer: "1",
  spreadMs: 0,
  ownBytes: 6e6,
  allocatedBytes: 0,
  gcShare: 0,
  parseMs: 1,
  topLevelMs: 1,
  coldMs: 100,
};
const steady = (ms) => Array(6).fill(ms);
function contest(size, times, measure = "warm") {
  const all = Object.values(times);
  const rows = Object.entries(times).map(([strategy, own]) => ({
    ...base,
    strategy,
    rankedBy: measure,
    medianMs: median(own),
    rankedMs: median(own),
    rounds: own.map((rankedMs) => ({ rankedMs })),
    ...rankAmong(own, all),
  }));
  return {
    part: 1,
    params: { size },
    inputName: "example 1",
    wantedMeasure: measure,
    rows,
    closeCalls: findCloseCalls(new Map(Object.entries(times))),
  };
}

test("the verdict gives the lead, the largest step, and what is too close to call", () => {
  const clear = contest(1, { a: steady(10), c: steady(120), b: steady(30) });
  expect(verdict(clear)).toBe("a is 12.0× as fast as c (12–12). The step to b gains most, 4.00×.");
  const close = contest(1, { a: steady(100), b: steady(101), c: steady(900) });
  expect(close.rows.map(({ rank }) => rank)).toEqual([1, 1, 3]);
  expect(verdict(close)).toMatch(/^a is 9\.00× as fast as c .* Too close to call: b and a\.$/);
  expect(verdict(contest(1, { a: steady(100), b: steady(101) }))).toBe(
    "b and a are too close to call.",
  );
});

test("the ladder runs slowest first, with bars to scale and each step's gains", () => {
  const lines = renderSummary(
    contest(1, { a: steady(10), c: steady(80), b: steady(20), twin: steady(20.1) }),
  );
  const ladder = lines.slice(3, 7);
  expect(ladder.map((line) => line.replace(/[█-▏]/g, "").trim().split(/ +/).join(" "))).toEqual([
    "c 80.0 ms",
    "twin 20.1 ms 3.98× 3.98×",
    "b 20.0 ms ~1.01× 4.00×",
    "a 10.0 ms 2.00× 8.00×",
  ]);
  const bars = ladder.map((line) => line.match(/█/g).length);
  expect(bars).toEqual([1, 4, 4, 8].map((gain) => Math.floor(bars[0] / gain)));
  expect(Math.max(...lines.map(({ length }) => length))).toBe(80);
});

test("a first part is brief, and a description stands once", () => {
  const described = (part, times) => {
    const { rows, ...rest } = contest(1, times);
    return {
      ...rest,
      part,
      rows: rows.map((row) => ({ ...row, description: `about ${row.strategy}` })),
    };
  };
  const contests = [
    described(1, { a: steady(10), b: steady(10.1), first: steady(50) }),
    described(2, { a: steady(10), b: steady(90) }),
  ];
  const text = renderSuite({ name: "2015/1", title: "", contests }).join("\n");
  expect(text).toContain("\n  warm calls: first 50.0 ms > b 10.1 ms ~ a 10.0 ms\n");
  expect(text.match(/about \w+/g)).toEqual(["about b", "about a"]);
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
  expect(renderSweepTable(contests, "size").join("\n")).toMatch(/1,000 +3\.00 µs< +6 +9\.00 µs +6/);
});

test("a sweep spans five decades, or the declared range", () => {
  expect(sweepSizes({ min: 1, sweep: true }, 200_000)).toEqual([
    3, 10, 30, 100, 300, 1e3, 3e3, 1e4, 3e4, 1e5, 2e5,
  ]);
  expect(sweepSizes({ min: 0, sweep: { from: 10, to: 100 } }, 100)).toEqual([10, 30, 100]);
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
  const { rows, ...rest } = contest(1, {
    other: steady(1),
    typed,
    array: steady(20),
    map: steady(100),
  });
  const text = verdict({
    ...rest,
    rows: rows.map((row) => ({ ...row, step: steps[row.strategy] })),
  });
  expect(text.slice(text.indexOf(". ") + 2)).toBe(
    `Dropping the hashing gains 5.00× (map to array); typing the array ${ending}`,
  );
});

test("too few calls give no verdict and no interval", () => {
  const few = contest(1, { a: [9000, 9100], b: [20_000] });
  expect(verdict(few)).toBe("b and a are too close to call, from so few calls.");
  expect(few.rows[1]).toMatchObject({ rank: 1, ratioLow: null, ratioHigh: null });
});

test("only short first calls that tie are told of --warm", () => {
  const cold = (times) => verdict(contest(1, times, "cold"));
  expect(cold({ a: steady(0.2), b: steady(0.2) })).toMatch(/too short to tell apart\..* --warm\.$/);
  expect(cold({ a: steady(0.2), b: steady(2) })).not.toContain("--warm");
  expect(cold({ a: steady(200), b: steady(200) })).not.toContain("--warm");
  expect(verdict(contest(1, { a: steady(0.2), b: steady(0.2) }))).not.toContain("--warm");
});

test("the verdict claims no more than the table shows", () => {
  const doubtful = contest(1, {
    slow: [400, 100],
    mid: Array(90).fill(100),
    fast: Array(90).fill(80),
  });
  expect(verdict(doubtful)).toMatch(/^fast seems .* The largest clear step is to fast, 1\.25×\./);
  const many = Array.from({ length: 12 }, (_, at) => [
    `s${at}`,
    [0.98, 1, 1.02].map((ms) => ms * 1.03 ** at),
  ]);
  expect(verdict(contest(1, Object.fromEntries(many)))).toMatch(
    /\)\. The steps marked ~ are too close to call\.$/,
  );
});

test("long names and huge ratios fit 80 columns, and the names stay apart", () => {
  const [one, other] = ["typed-array-with-prealloc-v1", "typed-array-with-prealloc-v2"];
  const lines = renderSummary(contest(1, { [one]: steady(950), [other]: steady(2e-5) }));
  expect(lines.filter(({ length }) => length > 80)).toEqual([]);
  expect(lines.slice(3, 5)).toEqual([
    expect.stringMatching(/typed.*…\S*v1 /),
    expect.stringMatching(/v2 .* 47\.5M×$/),
  ]);
});
