import { type Format, PART_NAME } from "@aoc-workbench/loader/load";

const MAX_NAMES = 8;
const SHAPES: Readonly<Record<Format, string>> = {
  module: "export function part1(text) { … }",
  commonjs: "module.exports.part1 = (text) => { … };",
};

/** Returns advice for a file that has no parts, given the functions that it does export. */
export function partsAdvice(exported: readonly string[], format: Format): string {
  const shape = `A part takes the input's text, and returns its answer:\n  ${SHAPES[format]}`;
  // The syntax may list `part1` as a function, but in a file with no parts it can only be data.
  const functions = exported.filter((name) => !PART_NAME.test(name));
  if (functions.length === 0) return `For answers, export part1 and part2. ${shape}`;

  let list = functions
    .slice(0, MAX_NAMES)
    .map((name) => (name === "default" ? "a default function" : name))
    .join(", ");
  if (functions.length > MAX_NAMES) list += " and more";
  return `It exports ${list}, but no function named part1 or part2. ${shape}`;
}
