import { parseSync } from "rolldown/utils";
import { expect, test } from "vitest";
import { analyzeSource } from "./analyze.ts";
import { describeEntry } from "./entry-info.ts";

function entryInfoOf(source) {
  const { nodes } = analyzeSource(parseSync("a.ts", source, { sourceType: "unambiguous" }));
  return describeEntry(nodes, nodes);
}

// Each row has a source, the guess about its parts and, optionally, its exported functions.
test.each([
  ["// part1\nconst part1 = () => 1; console.log('exports', part1());", "none", ""],
  [
    `const solve = () => 1;
    module.exports = { solve, size: 3 };
    if (require.main === module) solve();`,
    "none",
    "solve",
  ],
  ["exports.a = function () {}; module.exports.b = () => {}; typeof module;", "none", "a,b"],
  ["export = { solve() {} };", "none", "solve"],
  ["function solve() {} module.exports = solve; lines.map(solve);", "none", "default"],
  ["export default function solve() { return { part1: 1 }; } solve();", "unlikely", "default"],
  [
    "export type part1 = 1; export const size = 3; export function partOne() {}",
    "unlikely",
    "partOne",
  ],
  ["function part1() {} module.exports = { solve };", "none", "solve"],
  ["class Day { part1() {} } module.exports = Day;", "unlikely", ""],
  ["const part1 = 1; const day = { solve }; module.exports = day;", "unlikely"],
  ["export const part1 = 42; const part2 = 1 + 1; export { part2 };", "unlikely", ""],
  ["export default new Day();", "unlikely"],
  ["export * from './a';", "unlikely"],
  ["Object.assign(module.exports, a);", "unlikely"],
  ["export function part1() {}", "sure"],
  ["export const part1 = solve();", "unlikely"],
  ["export const part1 = rows.reduce((a, b) => a + b);", "unlikely"],
  ["function solve() {} export const part1 = timed(solve);", "likely"],
  ["export const part1 = _.memoize(() => 1);", "likely"],
  ["const make = (days) => (text) => days; exports.part1 = make(80);", "likely"],
  ["function make(days) { return (text) => days; } exports.part1 = make(80);", "likely"],
  ["const [part1, part2] = solve(); module.exports = { part1, part2 };", "unlikely"],
  ["Object.assign(module.exports, { part1 });", "likely"],
  ["export const part1 = solve.bind(null, 80);", "likely"],
  ["const day = { part1() {} }; export default day;", "sure"],
  ["export { a as part2 } from './a';", "likely"],
  ["export const { part1 } = make();", "likely"],
  ["export default { part1() {} };", "sure"],
  ["export default class { static part1() {} }", "sure"],
  ["export default definePuzzle({});", "likely"],
  ["import { part1 } from './a'; declare const module: any; module.exports = { part1 };", "likely"],
  ["exports.default = { 'part1': a };", "unlikely"],
  ["exports['part' + 1] = a;", "likely"],
  ["const day = {}; day.part1 = a; module.exports = day;", "likely"],
])("the parts of %j are %s", (source, parts, functions) => {
  const info = entryInfoOf(source);
  expect(info.parts).toBe(parts);
  if (functions !== undefined) expect(info.functions.toSorted().join()).toBe(functions);
});
