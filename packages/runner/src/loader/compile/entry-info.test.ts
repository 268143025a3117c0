import { parseSync } from "rolldown/utils";
import { expect, test } from "vitest";
import { analyzeSource } from "./analyze.ts";
import { describeEntry } from "./entry-info.ts";

const analyze = (source) => analyzeSource(parseSync("a.ts", source, { sourceType: "unambiguous" }));
const describe = (source) => describeEntry(analyze(source).nodes, analyze(source).nodes);

test.each([
  ["// part1\nconst part1 = () => 1; console.log('exports', part1());", "none", ""],
  [
    "const solve = () => 1; module.exports = { solve, size: 3 }; if (require.main === module) solve();",
    "none",
    "solve",
  ],
  ["exports.a = function () {}; module.exports.b = () => {}; typeof module;", "none", "a,b"],
  ["export = { solve() {} };", "none", "solve"],
  ["function solve() {} module.exports = solve; lines.map(solve);", "none", "default"],
  ["export default function solve() { return { part1: 1 }; } solve();", "unlikely", "default"],
  ["export type part1 = 1; export const size = 3; export function partOne() {}", "unlikely", "partOne"],
  ["function part1() {} module.exports = { solve };", "none", "solve"],
  ["class Day { part1() {} } module.exports = Day;", "unlikely", ""],
  ["const part1 = 1; const day = { solve }; module.exports = day;", "unlikely"],
  ["export const part1 = 42; const part2 = 1 + 1; export { part2 };", "unlikely", ""],
  ["export default new Day();", "unlikely"],
  ["export * from './a';", "unlikely"],
  ["Object.assign(module.exports, a);", "unlikely"],
  ["export function part1() {}", "sure"],
  ["export const part1 = make();", "likely"],
  ["export { a as part2 } from './a';", "likely"],
  ["export const { part1 } = make();", "likely"],
  ["export default { part1() {} };", "sure"],
  ["export default class { static part1() {} }", "sure"],
  ["export default definePuzzle({});", "likely"],
  ["declare const module: any; module.exports = { part1 };", "likely"],
  ["exports.default = { 'part1': a };", "likely"],
  ["exports['part' + 1] = a;", "likely"],
  ["const day = {}; day.part1 = a; module.exports = day;", "likely"],
])("the parts of %j are %s", (source, parts, functions) => {
  expect(describe(source).parts).toBe(parts);
  if (functions !== undefined) expect(describe(source).functions.toSorted().join()).toBe(functions);
});

test.each([
  ["if (require.main === module) a();", true],
  ["module.parent || a();", true],
  ["if (import.meta.main) a();", true],
  ["const isMain = resolve(process.argv[1]) === fileURLToPath(import.meta.url);", true],
  ["if (import.meta.url === 'file://' + argv[1]) a();", true],
  ["const [, script] = process.argv; script.endsWith('a.ts') && a();", true],
  ["if (process.argv.at(1) === __filename) a();", true],
  ["if (process.argv.includes(import.meta.filename)) a();", true],
  ["esMain(import.meta) && a();", true],
  ["if (process.argv.includes('-v')) a();", false],
  ["if (isMain(import.meta.url)) a();", true],
  ["const script = resolve(argv[1]); const name = basename(script); if (name === own) a();", true],
  ["const { href } = pathToFileURL(process.argv[1]); if (href === import.meta.url) a();", true],
  ["const { main } = require; if (main === module) a();", true],
  ["if (process.argv.some((word) => word.endsWith('a.ts'))) a();", true],
  ["const folder = dirname(process.argv[1]);", true],
  ["const [, , name] = process.argv; const { url } = import.meta;", false],
  ["// require.main === module\nconsole.log('import.meta.main');", false],
  ["if (process.argv[2] === 'x') a(process.argv.slice(2));", false],
])("%j can tell whether it is the main module: %s", (source, isGuarded) =>
  expect(describe(source).asksIfMain).toBe(isGuarded),
);

test("no word in a comment, a string or a type rules out the vm linker", () => {
  const { loadsDynamically, mayStartChildren } = analyze(
    "// required: import(x), fork\nconst a: Function = () => 'eval worker_threads'; class A { constructor() {} }",
  );
  expect([loadsDynamically, mayStartChildren]).toEqual([false, false]);
});
