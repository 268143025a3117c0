import { execFileSync } from "node:child_process";
import { testPuzzle } from "@aoc-workbench/core/testing";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { MAX_ARRAY_LENGTH } from "./arrays.ts";
import puzzle, {
  playTuned,
  playWithArray,
  playWithIntMap,
  playWithMap,
  playWithTypedArray,
} from "./index.ts";
import { traceTurns } from "./trace.ts";
import { playInTiers } from "./tuned.ts";

testPuzzle(puzzle);

/** The rules as written: keep every number, and look back. */
function literally(start, turns) {
  const spoken = [...start];
  while (spoken.length < turns) {
    const before = spoken.lastIndexOf(spoken.at(-1), -2);
    spoken.push(before < 0 ? 0 : spoken.length - 1 - before);
  }
  return spoken.slice(0, turns);
}

const huge = fc.constantFrom(2 ** 31, 2 ** 32, 2 ** 32 + 1, Number.MAX_SAFE_INTEGER);
const starts = fc.array(fc.oneof(fc.nat(5), fc.nat(700), huge), {
  minLength: 1,
  maxLength: 60,
  size: "max",
});
const turnCounts = fc.integer({ min: 1, max: 600 });

const PLAYS = { playTuned, playWithTypedArray, playWithArray, playWithIntMap, playWithMap };

describe.each(Object.entries(PLAYS))("%s", (_, play) => {
  test("follows the rules for any starting list", () => {
    fc.assert(
      fc.property(starts, turnCounts, (start, turns) => {
        expect(play(start, turns)).toBe(literally(start, turns).at(-1));
      }),
      { numRuns: 300 },
    );
  });

  test("ends a game that never speaks a zero", () => {
    expect(play([1, 1], 300_000)).toBe(1);
    expect(play([0, 1, 1], 300_000)).toBe(1);
  });

  test("carries on across chunks and reports them", () => {
    const reports = [];
    const progress = (done, total) => reports.push(done / total);
    expect(play([140_000, 1, 140_000], 1_000_000, progress)).toBe(2);
    expect(reports.length).toBeGreaterThan(10);
    expect(reports).toEqual(reports.toSorted((a, b) => a - b));
    expect(reports.at(-1)).toBeCloseTo(1);
  });
});

test("tuned is right wherever its tiers begin", () => {
  const share = fc.integer({ min: 1, max: 40 }).map((divisor) => 1 / divisor);
  fc.assert(
    fc.property(starts, turnCounts, share, share, (start, turns, sparse, rareShareOfSparse) => {
      const shares = { rare: sparse * rareShareOfSparse, sparse, logged: 1 };
      expect(playInTiers(start, turns, shares)).toBe(literally(start, turns).at(-1));
    }),
    { numRuns: 2000 },
  );
});

test("tuned plays a full game, with starting numbers in the log", () => {
  const start = [...Array.from({ length: 400 }, (_, index) => 9_000_000 + index), 0];
  expect(playTuned(start, 30_000_000)).toBe(1452);
});

test("tuned is right even if its log fills up", () => {
  const shares = { rare: 0.001, sparse: 0.001, logged: 0 };
  expect(playInTiers([0, 3, 6], 1_000_000, shares)).toBe(playWithMap([0, 3, 6], 1_000_000));
});

test("a plain array of the longest length is no hash table to V8", () => {
  const isHashed = (length) => `%HasDictionaryElements(new Array(${length}))`;
  const script = `console.log(${isHashed(MAX_ARRAY_LENGTH)}, ${isHashed(MAX_ARRAY_LENGTH + 1)})`;
  const env = { NO_COLOR: "1" };
  const output = execFileSync(process.execPath, ["--allow-natives-syntax", "-e", script], { env });
  expect(String(output)).toBe("false true\n");
});

test("the trace speaks the same numbers, and shows its working", () => {
  fc.assert(
    fc.property(starts, (start) => {
      const rows = [...traceTurns(start, 90)];
      expect(rows.map(({ spoken }) => spoken)).toEqual(literally(start, 90));
    }),
  );
  const rows = [...traceTurns([0, 3, 6], 5)];
  expect(rows.slice(2)).toEqual([
    { turn: 3, considered: null, before: null, how: "starting number", spoken: 6 },
    { turn: 4, considered: 6, before: null, how: "new", spoken: 0 },
    { turn: 5, considered: 0, before: 1, how: "4 - 1", spoken: 3 },
  ]);
});

test("takes a million starting numbers, and no more", () => {
  expect(puzzle.parse("7,".repeat(1_000_000))).toHaveLength(1_000_000);
  expect(() => puzzle.parse("7,".repeat(1_000_001))).toThrow("limit of 1,000,000");
});
