// Measures how often the benchmark is fooled, and how often it finds a true difference. Too slow for CI.
//
//   node tooling/bench-rates.js [RUNS] [TIMES THE WORK]
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const [runs = 20, more = 1.5] = process.argv.slice(2).map(Number);
const cwd = mkdtempSync(join(tmpdir(), "aoc-rates-"));
const bin = join(import.meta.dirname, "..", "apps", "cli", "bin", "aoc.cjs");

/** The runs take these in turn: arithmetic, and work that allocates. */
const WORK = [
  "let state = 1; for (let step = 0; step < 3000 * size; step++) state = (Math.imul(state, 48271) + step) | 0; return state & 0;",
  `let total = 0;
   for (let pass = 0; pass < size; pass++) {
     const seen = new Map();
     for (let step = 0; step < 300; step++) seen.set(step * 7, { step, from: [step, pass] });
     total += seen.size;
   }
   return total & 0;`,
];

/** @type {(...words: string[]) => any} */
const bench = (...words) =>
  JSON.parse(
    execFileSync(process.execPath, [bin, "bench", ...words, "--text=-", "--json"], {
      cwd,
      encoding: "utf8",
      stdio: "pipe",
    }),
  );

const counts = {
  "A winner among twins": 0,
  "More work loses": 0,
  "A change where there is none": 0,
  "More work shows as a change": 0,
};
writeFileSync(join(cwd, "package.json"), "{}");
for (let run = 0; run < runs; run++) {
  /** @type {(file: string, size: number) => void} */
  const write = (file, size) =>
    writeFileSync(join(cwd, file), `export function part1(_, size = ${size}) { ${WORK[run % WORK.length]} }`);
  write("one.js", 1000);
  write("twin.js", 1000);
  write("more.js", 1000 * more);
  const [one, twin] = bench("one.js", "twin.js").results;
  counts["A winner among twins"] += Number(one.rank !== twin.rank);
  counts["More work loses"] += Number(bench("one.js", "more.js").results[1].rank === 2);

  const isChange = () => Number(!bench("one.js", "--compare=before.json").comparison.changes[0].withinNoise);
  bench("one.js", "--save=before.json");
  counts["A change where there is none"] += isChange();
  write("one.js", 1000 * more);
  counts["More work shows as a change"] += isChange();
  console.error(`Run ${run + 1}: ${Object.values(counts).join(", ")}`);
}
for (const [name, count] of Object.entries(counts)) console.log(`${name}: ${count} of ${runs}`);
rmSync(cwd, { recursive: true });
