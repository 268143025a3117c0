// Pairs both days' default strategies with native.c, in alternating fresh processes. Needs gcc.
//
//   node tooling/native.js [PAIRS]
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const pairs = Number(process.argv[2] ?? 11);
const folder = mkdtempSync(join(tmpdir(), "aoc-native-"));
const native = join(folder, "native");
const aoc = join(import.meta.dirname, "..", "apps", "cli", "bin", "aoc.cjs");
/** @type {(file: string, ...words: string[]) => string} */
const output = (file, ...words) => execFileSync(file, words, { encoding: "utf8" });

/** @type {[label: string, command: string, input: string, nativeWords: string][]} */
const MEASURES = [
  ["Day 15 part 2, cold", "run 2020/15", "0 3 6", "15 30000000 1"],
  [
    "Day 11 part 2, warm",
    "bench 2024/11 --strategy tuned",
    "7310 52 0 4861207 903318 9 40275 611",
    "11 75 1000",
  ],
];

output("gcc", "-O3", "-march=native", join(import.meta.dirname, "native.c"), "-o", native);
for (const [label, command, input, nativeWords] of MEASURES) {
  const timeNative = () => output(native, ...`${nativeWords} ${input}`.split(" ")).split(" ");
  const ratios = Array.from({ length: pairs }, (_, pair) => {
    const before = pair % 2 ? timeNative() : undefined;
    const [ours] = JSON.parse(
      output(process.execPath, aoc, ...command.split(" "), "--part=2", "--json", "--text", input),
    ).results;
    const [answer, ms] = before ?? timeNative();
    if (answer !== ours.answer)
      throw new Error(`${label}: C gives ${answer}, and we give ${ours.answer}.`);
    return (ours.medianMs ?? ours.ms) / Number(ms);
  }).sort((a, b) => a - b);
  console.log(
    `${label} ÷ C: ${ratios[pairs >> 1]?.toFixed(2)} (${ratios[0]?.toFixed(2)} to ${ratios.at(-1)?.toFixed(2)})`,
  );
}
rmSync(folder, { recursive: true });
