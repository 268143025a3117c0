import { parseSync } from "rolldown/utils";
import { expect, test } from "vitest";
import { analyzeSource } from "./analyze.ts";
import { analyzeExports } from "./exports.ts";
import { findMainGuards } from "./main-guard.ts";

const analyze = (source) => analyzeSource(parseSync("a.ts", source, { sourceType: "unambiguous" }));

test.each([
  ["// part1\nconst part1 = () => 1; console.log('exports', part1());", "none", ""],
  [
    "const solve = () => 1; module.exports = { solve, size: 3 }; if (require.main === module) solve();",
    "none",
    "solve",
  ],
  ["exports.a = function () {}; module.exports.b = () => {}; typeof module;", "none", "a,b"],
  ["export default function solve() { return { part1: 1 }; } solve();", "none", "default"],
  ["export default class Day { part1() {} } new Day();", "none", "default"],
  ["const day = { partOne() {} } satisfies Day; export default day; day.partOne();", "none", "partOne"],
  ["export type part1 = 1; export const size = 3; export function partOne() {}", "none", "partOne"],
  ["export = { solve() {} };", "none", "solve"],
  ["export const part1 = 42; class A { b() { return this; } }", "none", ""],
  ["for (const module of all) seen.add(module); all.map(({ a: [exports] }) => b(exports));", "none", ""],
  ["Array.prototype.last = function () { return this[this.length - 1]; };", "none", ""],
  ["function solve() {} module.exports = solve; lines.map(solve);", "none", "default"],
  ["Object.defineProperty(exports, '__esModule', { value: true }); exports.a = a;", "none", "a"],
  ["exports = module.exports = { solve };", "none", "solve"],
  ["function solve() {} Object.assign(solve, parts); module.exports = solve;", "unknown"],
  ["export function part1() {}", "named"],
  ["export let part1 = null; part1 = a;", "named"],
  ["declare const module: any; module.exports = { part1 };", "named"],
  ["for (const module of all) a(module); module.exports.part1 = a;", "named"],
  ["const day = { init() { this.part1 = a; } }; day.init(); module.exports = day;", "unknown"],
  ["var day = {}; var day = { part1 }; module.exports = day;", "unknown"],
  ["function day() {} namespace day { export const part1 = a; } export default day;", "unknown"],
  ["export { a as part2 } from './a';", "named"],
  ["export const { part1 } = make();", "unknown"],
  ["export default { part1() {} };", "named"],
  ["export default class { static part1() {} }", "named"],
  ["exports.default = { 'part1': a };", "named"],
  ["this.part1 = a;", "named"],
  ["export default definePuzzle({});", "named"],
  ["export * from './a';", "unknown"],
  ["export { default } from './a';", "unknown"],
  ["export default new Day();", "unknown"],
  ["export default { ...a };", "unknown"],
  ["export default function a() {} a.part1 = b;", "unknown"],
  ["const a = {}; Object.assign(a, b); module.exports = a;", "unknown"],
  ["let a = {}; a = b; export default a;", "unknown"],
  ["exports[name] = a;", "unknown"],
  ["Object.assign(module.exports, a);", "unknown"],
  ["const all = (module.exports = {}); all.part1 = a;", "unknown"],
  ["(function (home) { home.exports = a; })(module);", "unknown"],
])("the parts of %j are %s", (source, parts, functions) => {
  const entryInfo = analyzeExports(analyze(source));
  expect(entryInfo.parts).toBe(parts);
  if (functions !== undefined) expect(entryInfo.functions.toSorted().join()).toBe(functions);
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
  ["if (esMain(import.meta)) a();", true],
  ["if (isMain(import.meta.url)) a();", true],
  ["const script = resolve(argv[1]); const name = basename(script); if (name === own) a();", true],
  ["const { href } = pathToFileURL(process.argv[1]); if (href === import.meta.url) a();", true],
  ["const { main } = require; if (main === module) a();", true],
  ["if (process.argv.some((word) => word.endsWith('a.ts'))) a();", true],
  ["for (const module of all) if (!seen.has(module) && module.parent) a();", false],
  ["const folder = process.argv[1] ? dirname(process.argv[1]) : '.';", false],
  ["const file = argv[1].replace('.js', '.txt'); const text = read(file); if (text[0] === '#') a();", false],
  ["// require.main === module\nconsole.log('import.meta.main');", false],
  ["const folder = dirname(process.argv[1]); const [, , name] = process.argv; if (name) a();", false],
  ["if (process.argv[2] === 'x' || process.argv.includes('-x')) a();", false],
  ["if (existsSync(new URL('a', import.meta.url)) && typeof module !== 'undefined') a();", false],
])("%j has a main guard: %s", (source, isGuarded) =>
  expect(findMainGuards(analyze(source)).anywhere).toBe(isGuarded),
);

test("no word in a comment, a string or a type rules out the vm linker", () => {
  const { loadsDynamically, mayStartChildren } = analyze(
    "// required: import(x), fork\nconst a: Function = () => 'eval worker_threads';",
  );
  expect([loadsDynamically, mayStartChildren]).toEqual([false, false]);
});
