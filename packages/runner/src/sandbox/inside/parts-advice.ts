import { basename } from "node:path";
import type { Loader } from "../../loader/load/loader.ts";
import { PART_NAME } from "../../loader/snapshot.ts";

const MAX_NAMES = 8;
const CONTRACT = "A part takes the input's text, and returns its answer.";
/** These match the names that people give to parts, such as `partOne`, `solve2` and `solveB`. */
const PART_NAMES = [
  /(?:1|One|[fF]irst|A|(?:^|_|part)(?:one|a))$/,
  /(?:2|Two|[sS]econd|B|(?:^|_|part)(?:two|b))$/,
];

/** Returns advice for a file that has no parts, given the functions that it does export. */
export function partsAdvice(exported: readonly string[], loader: Loader): string {
  // A name such as `part1` has turned out to be data.
  const functions = exported.filter((name) => !PART_NAME.test(name));
  if (functions.length === 0) return `For answers, export part1 and part2. ${CONTRACT}`;
  const names = functions
    .slice(0, MAX_NAMES)
    .map((name) => (name === "default" ? "a default function" : name));
  const list = `${names.join(", ")}${functions.length > MAX_NAMES ? " and more" : ""}`;
  return `It exports ${list}, but no function named part1 or part2. ${CONTRACT} Add a line such as:\n  ${exportLine(functions, loader)}`;
}

function exportLine(functions: readonly string[], { entry }: Loader): string {
  const guesses = PART_NAMES.map((pattern) => functions.find((name) => pattern.test(name)));
  if (!guesses.some(Boolean))
    guesses[0] = functions.find((name) => !/^(?:parse|read)/.test(name)) ?? functions[0];
  const format = (write: (name: string, part: string) => string): string[] =>
    guesses.flatMap((name, at) => (name ? write(name, `part${at + 1}`) : []));

  if (entry.format === "commonjs") {
    const member = (name: string): string =>
      name === "default" ? "module.exports" : `module.exports.${name}`;
    return format((name, part) => `${member(part)} = ${member(name)};`).join(" ");
  }
  // A default export may have no name, but a module can import from itself.
  const from = guesses.includes("default") ? ` from ${JSON.stringify(`./${basename(entry.path)}`)}` : "";
  return `export { ${format((name, part) => `${name} as ${part}`).join(", ")} }${from};`;
}
