import { testPuzzle } from "@aoc-workbench/core/testing";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import puzzle, {
  countsByBlink,
  countWithArrays,
  countWithCachedMap,
  countWithMap,
  countWithNumberMap,
  countWithPlainArrays,
  countWithTypedArrays,
} from "./index.ts";
import { countLongRun } from "./long-run.ts";
import { explore } from "./stone-graph.ts";
import { traceBlinks } from "./trace.ts";
import { countInDoubles } from "./tuned.ts";

testPuzzle(puzzle);

/** The rules as written: keep every stone, in order. */
function literally(stones, blinks) {
  let row = stones.map(String);
  for (let done = 0; done < blinks; done++) {
    row = row.flatMap((stone) => {
      if (stone === "0") return ["1"];
      if (stone.length % 2) return [String(BigInt(stone) * 2024n)];
      const halves = [stone.slice(0, stone.length / 2), stone.slice(stone.length / 2)];
      return halves.map((half) => String(BigInt(half)));
    });
  }
  return BigInt(row.length);
}

/** Sizes at which a strategy may have to change its arithmetic. */
const BOUNDARIES = [10n ** 11n, 10n ** 12n, 2n ** 53n / 2024n, 10n ** 15n, 2n ** 53n, 2n ** 32n];
const nearBoundary = fc
  .tuple(fc.constantFrom(...BOUNDARIES), fc.bigInt(-2n, 2n))
  .map(([boundary, offset]) => boundary + offset);
const anyLength = fc
  .integer({ min: 1, max: 40 })
  .chain((digits) => fc.bigInt(0n, 10n ** BigInt(digits)));
const rows = fc.array(fc.oneof(fc.bigInt(0n, 12n), nearBoundary, anyLength), {
  minLength: 1,
  maxLength: 5,
});

const COUNTS = [
  countWithMap,
  countWithNumberMap,
  countWithCachedMap,
  countWithPlainArrays,
  countWithTypedArrays,
  countWithArrays,
];

describe.each([
  ...COUNTS.map((count) => [count.name, count]),
  ["tables that must grow", (stones, blinks) => countInDoubles(explore(stones, blinks, 1), blinks)],
  ["the long run", (stones, blinks) => countLongRun(explore(stones, blinks), blinks)],
  [
    "countsByBlink",
    (stones, blinks) => [BigInt(stones.length), ...countsByBlink(stones, blinks)].at(-1),
  ],
])("%s", (_, count) => {
  test("follows the rules for any row", () => {
    fc.assert(
      fc.property(rows, fc.nat(13), (stones, blinks) => {
        expect(count(stones, blinks)).toBe(literally(stones, blinks));
      }),
      { numRuns: 300 },
    );
  });
});

test("the strategies agree on both sides of the change from doubles to bigint", () => {
  fc.assert(
    fc.property(rows, fc.integer({ min: 78, max: 94 }), (stones, blinks) => {
      const [exact, ...others] = COUNTS.map((count) => count(stones, blinks));
      for (const count of others) expect(count).toBe(exact);
    }),
    { numRuns: 6 },
  );
  expect(countInDoubles(explore([17n], 90), 90)).toBeUndefined();
  expect(countWithArrays([17n], 90)).toBe(countWithMap([17n], 90));
});

test.each(COUNTS)("counts stay exact past 2^53 and 2^64 (%#)", (count) => {
  const reports = [];
  expect(count([125n, 17n], 87)).toBe(9894529270137391n);
  expect(count([125n, 17n], 120, (done) => reports.push(done))).toBe(9684994184075039406110n);
  expect(reports).toEqual(Array.from({ length: 120 }, (_, index) => index + 1));
  const manyStones = Array.from({ length: 700 }, (_, index) => BigInt(1000 + index));
  expect(count(manyStones, 75)).toBe(38342593554868121n);
});

test("one pass gives both parts", () => {
  const counts = [...countsByBlink([125n, 17n], 75)];
  expect(counts[24]).toBe(55312n);
  expect(counts[74]).toBe(65601038650482n);
});

test("the trace shows the stones while they fit, and then their tally", () => {
  const trace = [...traceBlinks([0n, 1n, 10n, 99n, 999n], 9)];
  expect(trace[1]).toEqual({ blink: 1, total: 7n, distinct: 5, stones: "1 2024 1 0 9 9 2021976" });
  expect(trace[9]).toMatchObject({
    blink: 9,
    stones: null,
    tally: expect.stringMatching(/^\d+×\d+ .* …$/),
  });
});

test("takes 10,000 stones of 100 digits, and no more", () => {
  expect(puzzle.parse(`${"9".repeat(100)} `.repeat(10_000))).toHaveLength(10_000);
  expect(() => puzzle.parse("7 ".repeat(10_001))).toThrow("limit of 10,000");
  expect(() => puzzle.parse("9".repeat(101))).toThrow("100 digits");
});
