import fc from "fast-check";
import { expect, test } from "vitest";
import { sweepSizes } from "../measure/sweep.ts";
import { renderSuite } from "../report/tables/suite-table.ts";
import { renderSummary } from "../report/tables/summary-table.ts";
import { renderSweepTable } from "../report/tables/sweep-table.ts";
import { sweepVerdict, verdict } from "../report/wording.ts";
import { compareWithSaved } from "./compare.ts";
import { Comparer, median } from "./interval.ts";
import { findCloseCalls, rankAmong } from "./ranking.ts";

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
  coldMs: 100,
  rankedBy: "warm",
};
const steady = (ms) => Array(6).fill(ms);
function contest(size, times) {
  const all = Object.values(times);
  const rows = Object.entries(times).map(([strategy, own]) => ({
    ...base,
    strategy,
    medianMs: median(own),
    rankedMs: median(own),
    ...rankAmong(own, all),
  }));
  return {
    part: 1,
    params: { size },
    inputName: "example 1",
    rows,
    closeCalls: findCloseCalls(new Map(Object.entries(times))),
  };
}

test("under noise and drift, asking after every round finds half as much work again, and nothing among twins", () => {
  const draws = fc.sample(fc.noBias(fc.nat(1000)), 200 * 15 * 3).map((draw) => 1 + draw / 2500);
  const decide = (work) => {
    const [one, other] = [[], []];
    do {
      const drift = draws.pop() ** 2;
      one.push(drift * draws.pop());
      other.push(drift * draws.pop() * work);
    } while (one.length < 4 || (one.length < 15 && new Comparer([one, other]).isOpen(one, other)));
    const comparer = new Comparer([one, other]);
    return comparer.beats(one, other) || comparer.beats(other, one);
  };
  const count = (work) => Array.from({ length: 100 }, () => decide(work)).filter(Boolean).length;
  expect(count(1)).toBeLessThanOrEqual(1);
  expect(count(1.5)).toBeGreaterThanOrEqual(95);
});

test("a single long call is as doubtful as the others' rounds are scattered", () => {
  const beats = (fast) => new Comparer([fast, [1600]]).beats(fast, [1600]);
  expect([beats(steady(1000)), beats([700, 1400, 1000, 750, 1300, 1000])]).toEqual([true, false]);
});

test("a gap within the slack decides nothing, however steady", () => {
  const ranks = [2.5, 3.5].map((ms) => {
    const all = [steady(1), steady(ms)];
    return rankAmong(all[1], all, 2).rank;
  });
  expect(ranks).toEqual([1, 2]);
});

test("a call of seconds is less doubtful than a short one, down to half", () => {
  const fast = [70, 140, 100, 75, 130, 100];
  const [short, second, long, longer] = [500, 1000, 8000, 64_000].map((ms) => {
    const { ratioLow: low, ratioHigh: high } = new Comparer([fast, [ms]]).ratioOf([ms], fast);
    return high / low;
  });
  expect(second).toBeCloseTo(short);
  expect(long).toBeLessThan(0.75 * short);
  expect(longer).toBeCloseTo(long);
});

test("the verdict gives the lead, the largest step, and what is too close to call", () => {
  const clear = contest(1, { a: steady(10), c: steady(120), b: steady(30) });
  expect(verdict(clear)).toBe("a is 12.0× as fast as c (12–12). The step to b gains most, 4.00×.");
  const close = contest(1, { a: steady(100), b: steady(101), c: steady(900) });
  expect(close.rows.map(({ rank }) => rank)).toEqual([1, 1, 3]);
  expect(verdict(close)).toMatch(/^a is 9\.00× as fast as c .* Too close to call: b and a\.$/);
  expect(verdict(contest(1, { a: steady(100), b: steady(101) }))).toBe("b and a are too close to call.");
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
    return { ...rest, part, rows: rows.map((row) => ({ ...row, description: `about ${row.strategy}` })) };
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

test("a comparison pairs rows by size, allows for a slower machine, and warns of another one", () => {
  const sized = (size, ms, referenceMs = 1) => ({
    ...base,
    strategy: "a",
    params: { size },
    medianMs: ms,
    rounds: steady({ ms, referenceMs }),
  });
  const saved = { machine: { cpu: "old" }, results: [sized(1, 10), sized(2, 20)] };
  const { changes, warnings } = compareWithSaved(saved, { cpu: "new" }, [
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

test.each([
  ["another input", { inputHash: "b", answer: "2" }],
  ["other parameters", { params: { size: 2 }, answer: "2" }],
  ["another answer", { answer: "2" }],
  ["work has moved", { parseMs: 90 }],
  ["work has moved", { topLevelMs: 90 }],
  ["work has moved", { isScript: true }],
  ["answer unchecked", { answer: null }],
  ["another answer", { strategy: "./a", answer: "2" }],
])("a comparison gives no ratio for %s, and fails only for the answer", (reason, fields) => {
  const old = { ...base, strategy: "a", medianMs: 100, topLevelMs: 0 };
  const errors = [];
  const saved = { machine: {}, results: [old] };
  const { changes } = compareWithSaved(saved, {}, [{ ...old, medianMs: 2, ...fields }], (error) =>
    errors.push(error.code),
  );
  expect(changes).toMatchObject([{ ratio: null, reason }]);
  expect(errors).toEqual(reason === "another answer" ? ["WRONG_ANSWER"] : []);
});

// A machine with a fast and a slow state. Each digit is a round, and 1 is slow.
const inStates = (states, ms, feels) => {
  const rounds = [...states].map((slow) => ({ ms: ms * feels ** slow, referenceMs: 1.7 ** slow }));
  return { ...base, strategy: "a", medianMs: median(rounds.map(({ ms }) => ms)), rounds };
};

test.each([
  ["feels the machine's state", 1.7],
  ["doesn't feel the machine's state", 1],
])("a comparison tells more work from a slower machine, for a solver that %s", (_, feels) => {
  const change = (before, after, ms) =>
    compareWithSaved({ machine: {}, results: [inStates(before, 10, feels)] }, {}, [
      inStates(after, ms, feels),
    ]).changes[0];
  for (const states of [
    ["0000000111", "1111111000"],
    ["1111111000", "0000000111"],
  ]) {
    expect(change(...states, 10)).toMatchObject({ ratio: 1, withinNoise: true });
    expect(change(...states, 15)).toMatchObject({ ratio: expect.closeTo(1.5), withinNoise: false });
    expect(change(...states, 5)).toMatchObject({ ratio: expect.closeTo(0.5), withinNoise: false });
  }
  expect(change("0000000000", "1111111111", 10).withinNoise).toBe(true);
});

test("the verdict claims no more than the table shows", () => {
  const doubtful = contest(1, { slow: [400, 150], mid: steady(100), fast: steady(80) });
  expect(verdict(doubtful)).toMatch(/^fast seems .* The largest clear step is to fast, 1\.25×\./);
  const many = Array.from({ length: 12 }, (_, at) => [`s${at}`, steady(1.03 ** at)]);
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
