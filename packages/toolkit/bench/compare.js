// Times each helper of core and the toolkit beside the same work by hand:
//
//     pnpm bench:toolkit [WORD] [PAIRS]
//
// It takes the works whose names hold WORD. A pair is one run by hand and one with the helper, each
// in a fresh process. A figure is the helper's time ÷ the time by hand, as the median of the pairs.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";

const [word = "", pairCount = "5"] = process.argv.slice(2);
const CLI = join(import.meta.dirname, "../../../apps/cli/bin/aoc.cjs");
const PAIR = join(import.meta.dirname, "pair.ts");

/** @typedef {{ answer: string, ms: number }} Run */
/** @typedef {{ job: string, ratio: number, byHandMs: number }} Result */

/**
 * Runs both parts of `pair.ts` on an input.
 * @param {string} input
 * @returns {{ byHand: Run, helper: Run }}
 */
function runPair(input) {
  const output = execFileSync(process.execPath, [CLI, "run", PAIR, "--text", input, "--json"]);
  const [byHand, helper] = JSON.parse(output.toString()).results;
  return { byHand, helper };
}

/** @returns {string[]} */
function listWorks() {
  return JSON.parse(runPair("list").byHand.answer);
}

/**
 * @param {string} job A size and a work's name, such as "large gcd".
 * @returns {Result}
 */
function measure(job) {
  const pairs = Array.from({ length: Number(pairCount) }, () => runPair(job));
  for (const { byHand, helper } of pairs) {
    assert.equal(helper.answer, byHand.answer, `${job}: the answers differ`);
  }
  const ratio = median(pairs.map(({ byHand, helper }) => helper.ms / byHand.ms));
  const byHandMs = median(pairs.map(({ byHand }) => byHand.ms));
  return { job, ratio, byHandMs };
}

/** @param {number[]} values */
function median(values) {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? NaN;
}

/** @param {number[]} values */
function geometricMean(values) {
  const sumOfLogs = values.reduce((sum, value) => sum + Math.log(value), 0);
  return Math.exp(sumOfLogs / values.length);
}

/** @param {Result} result */
function formatResult({ ratio, byHandMs }) {
  return `${ratio.toFixed(2)} of ${byHandMs.toFixed(0).padStart(3)} ms`;
}

/**
 * @param {string} name
 * @param {string} small
 * @param {string} large
 */
function printRow(name, small, large) {
  console.log(name.padEnd(34) + small.padStart(20) + large.padStart(20));
}

const names = listWorks().filter((name) => name.includes(word));
assert(names.length > 0, `No work has "${word}" in its name.`);

printRow("Time ÷ by hand", "many small jobs", "one large job");
const results = [];
for (const name of names) {
  const small = measure(`small ${name}`);
  const large = measure(`large ${name}`);
  printRow(name, formatResult(small), formatResult(large));
  results.push(small, large);
}

const mean = geometricMean(results.map(({ ratio }) => ratio));
const worst = results.reduce((most, each) => (each.ratio > most.ratio ? each : most));
console.log(`\nGeometric mean ${mean.toFixed(2)}, worst ${worst.ratio.toFixed(2)} (${worst.job})`);
