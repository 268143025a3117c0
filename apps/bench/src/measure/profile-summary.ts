import { existsSync } from "node:fs";
import type { Profiler } from "node:inspector";
import { fileURLToPath } from "node:url";
import { displayPath, readText } from "@aoc-workbench/core/host";
import { isWorkbenchCode } from "@aoc-workbench/runner";

export interface ProfileSummary {
  readonly file: string;
  readonly garbageShare: number;
  /** The functions with the most self time, hottest first. */
  readonly functions: readonly { readonly name: string; readonly place: string; readonly share: number }[];
  /** The source lines with the most time, hottest first. */
  readonly lines: readonly {
    readonly file: string;
    readonly line: number;
    readonly text: string;
    readonly share: number;
  }[];
}

const MAX_ROWS = 5;
const MIN_SHARE = 0.005;
const GARBAGE = "(garbage collector)";
const SOURCE_HEADING = /^\/\/ (?:.*(?:packages|node_modules)\/|(?:\.\.\/)*)(\S+\.[jt]s)$/;
const HARNESS = /^node:|tool\.cjs$/;

export function summarizeProfile({ nodes }: Profiler.Profile, file: string): ProfileSummary {
  const hits = new Map<string, { name: string; place: string; count: number }>();
  for (const { callFrame, hitCount = 0 } of nodes) {
    const { functionName, url, lineNumber } = callFrame;
    if (hitCount === 0 || HARNESS.test(url) || functionName === "(idle)" || functionName === "(program)")
      continue;
    const name = functionName || "(anonymous)";
    const place = placeOf(url, lineNumber);
    // A function has a node for each path that calls it.
    const key = `${name} ${place}`;
    hits.set(key, { name, place, count: hitCount + (hits.get(key)?.count ?? 0) });
  }

  const total = [...hits.values()].reduce((sum, { count }) => sum + count, 0);
  const shares = [...hits.values()]
    .sort((a, b) => b.count - a.count)
    .map(({ name, place, count }) => ({ name, place, share: count / total }));
  return {
    file,
    garbageShare: shares.find(({ name }) => name === GARBAGE)?.share ?? 0,
    functions: shares.filter(({ name, share }) => name !== GARBAGE && share >= MIN_SHARE).slice(0, MAX_ROWS),
    lines: hottestLines(nodes, total),
  };
}

function placeOf(url: string, lineIndex: number): string {
  if (!url.startsWith("file:")) return url.startsWith("wasm:") ? "WebAssembly" : "built in";
  const path = fileURLToPath(url);
  if (!isWorkbenchCode(path)) return `${displayPath(path)}:${lineIndex + 1}`;
  // Core and the toolkit run as a bundle, in which a comment above each source's code names it.
  const headings = readText(path)
    .split("\n", lineIndex)
    .map((line) => SOURCE_HEADING.exec(line));
  return headings.findLast(Boolean)?.[1] ?? "aoc-workbench";
}

function hottestLines(nodes: Profiler.Profile["nodes"], total: number): ProfileSummary["lines"] {
  const hits = new Map<string, { path: string; line: number; count: number }>();
  for (const { callFrame, positionTicks = [] } of nodes) {
    for (const { line, ticks } of positionTicks) {
      const key = `${callFrame.url}:${line}`;
      hits.set(key, { path: fileURLToPath(callFrame.url), line, count: ticks + (hits.get(key)?.count ?? 0) });
    }
  }
  return [...hits.values()]
    .filter(({ path, count }) => count / total >= MIN_SHARE && existsSync(path))
    .sort((a, b) => b.count - a.count)
    .slice(0, MAX_ROWS)
    .map(({ path, line, count }) => ({
      file: displayPath(path),
      line,
      text: readText(path).split("\n")[line - 1]?.trim() ?? "",
      share: count / total,
    }));
}
