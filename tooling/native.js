// Compares the speed of both days' default strategies with that of native.c. It needs gcc.
//
//   node tooling/native.js [PAIRS]
//
// A pair is one fresh process of each. For each day, this prints the median of our time divided by
// C's, and the lowest and highest of those ratios.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** @typedef {{ label: string, input: string, aocArgs: string, nativeArgs: string }} Comparison */
/** @typedef {{ answer: string, ms: number }} Timing */

/**
 * `nativeArgs` are the day, its turns or blinks, and the number of runs.
 * @type {Comparison[]}
 */
const COMPARISONS = [
  {
    label: "Day 15 part 2, first call",
    input: "0 3 6",
    aocArgs: "run 2020/15",
    nativeArgs: "15 30000000 1",
  },
  {
    label: "Day 11 part 2, warm",
    input: "7310 52 0 4861207 903318 9 40275 611",
    aocArgs: "bench 2024/11 --strategy tuned",
    nativeArgs: "11 75 1000",
  },
];

const pairs = Number(process.argv[2] ?? 11);
const folder = mkdtempSync(join(tmpdir(), "aoc-native-"));
const native = join(folder, "native");
const aoc = join(import.meta.dirname, "..", "apps", "cli", "bin", "aoc.cjs");

execFileSync("gcc", ["-O3", "-march=native", join(import.meta.dirname, "native.c"), "-o", native]);
for (const comparison of COMPARISONS) {
  const ratios = Array.from({ length: pairs }, (_, pair) => ratioOfPair(comparison, pair));
  const sorted = ratios.sort((a, b) => a - b).map((ratio) => ratio.toFixed(2));
  const median = sorted[Math.floor(pairs / 2)];
  console.log(`${comparison.label} ÷ C: ${median} (${sorted[0]} to ${sorted.at(-1)})`);
}
rmSync(folder, { recursive: true });

/** @type {(comparison: Comparison, pair: number) => number} */
function ratioOfPair(comparison, pair) {
  let ours;
  let inC;
  // The two take turns to go first, so that the order favours neither.
  if (pair % 2 === 0) {
    ours = timeOurs(comparison);
    inC = timeNative(comparison);
  } else {
    inC = timeNative(comparison);
    ours = timeOurs(comparison);
  }
  if (inC.answer !== ours.answer) {
    throw new Error(`${comparison.label}: C gives ${inC.answer}, and we give ${ours.answer}.`);
  }
  return ours.ms / inC.ms;
}

/** @type {(comparison: Comparison) => Timing} */
function timeOurs({ aocArgs, input }) {
  const args = [aoc, ...aocArgs.split(" "), "--part=2", "--json", "--text", input];
  const [result] = JSON.parse(execFileSync(process.execPath, args, { encoding: "utf8" })).results;
  // `aoc bench` gives a median, and `aoc run` the time of its one call.
  return { answer: result.answer, ms: result.medianMs ?? result.ms };
}

/** @type {(comparison: Comparison) => Timing} */
function timeNative({ nativeArgs, input }) {
  const args = `${nativeArgs} ${input}`.split(" ");
  const [answer = "", ms] = execFileSync(native, args, { encoding: "utf8" }).split(" ");
  return { answer, ms: Number(ms) };
}
