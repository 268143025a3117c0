// Times each helper of core and the toolkit beside the same work by hand: pnpm bench:toolkit [WORD] [PAIRS]
// A figure is the helper's time ÷ the hand's, as the median of alternating first calls, each in a fresh process.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";

const [word = "", pairs = "5"] = process.argv.slice(2);
const CLI = join(import.meta.dirname, "../../../apps/cli/bin/aoc.cjs");
const PAIR = join(import.meta.dirname, "pair.ts");

/**
 * @param {string} text
 * @returns {[byHand: { answer: string, ms: number }, helper: { answer: string, ms: number }]}
 */
function runPair(text) {
  const output = execFileSync(process.execPath, [CLI, "run", PAIR, "--text", text, "--json"]);
  return JSON.parse(output.toString()).results;
}

/** @param {string} text */
function measure(text) {
  const runs = Array.from({ length: Number(pairs) }, () => runPair(text));
  for (const [byHand, helper] of runs)
    assert.equal(helper.answer, byHand.answer, `${text}: the answers differ`);
  const ratios = runs.map(([byHand, helper]) => helper.ms / byHand.ms);
  return { text, ratio: median(ratios), byHandMs: median(runs.map(([byHand]) => byHand.ms)) };
}

/** @param {number[]} values */
function median(values) {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN;
}

/** @type {string[]} */
const names = JSON.parse(runPair("list")[0].answer).filter((/** @type {string} */ name) =>
  name.includes(word),
);
assert(names.length > 0, `No work has "${word}" in its name.`);
console.log(
  `${"Time ÷ by hand".padEnd(34)}${"many small jobs".padStart(20)}${"one large job".padStart(20)}`,
);
const results = [];
for (const name of names) {
  const row = [measure(`small ${name}`), measure(`large ${name}`)];
  const cells = row.map(
    ({ ratio, byHandMs }) => `${ratio.toFixed(2)} of ${byHandMs.toFixed(0).padStart(3)} ms`,
  );
  console.log(name.padEnd(34) + cells.map((cell) => cell.padStart(20)).join(""));
  results.push(...row);
}

const mean = Math.exp(
  results.reduce((total, { ratio }) => total + Math.log(ratio), 0) / results.length,
);
const worst = results.reduce((most, each) => (each.ratio > most.ratio ? each : most));
console.log(`\nGeometric mean ${mean.toFixed(2)}, worst ${worst.ratio.toFixed(2)} (${worst.text})`);
