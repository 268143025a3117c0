const MAX_NAMES = 8;

/** Returns advice for a file that has no parts, given the functions that it does export. */
export function partsAdvice(functions: readonly string[]): string {
  const contract = "each takes the input's text, and returns its answer";
  if (functions.length === 0) return `For answers and benchmarks, export part1 and part2: ${contract}.`;
  const names = functions
    .slice(0, MAX_NAMES)
    .map((name) => (name === "default" ? "a default function" : name));
  const list = `${names.join(", ")}${functions.length > MAX_NAMES ? " and more" : ""}`;
  return `It exports ${list}, but no function named part1 or part2. For answers and benchmarks, export its parts under those names: ${contract}.`;
}
