import { existsSync } from "node:fs";
import type { Profiler } from "node:inspector";
import { fileURLToPath } from "node:url";
import { sum } from "@aoc-workbench/core";
import { displayPath, readText } from "@aoc-workbench/core/host";
import { isWorkbenchCode } from "@aoc-workbench/runner";

export interface ProfileSummary {
  readonly file: string;
  /** The number of samples that the shares are of. */
  readonly samples: number;
  readonly garbageShare: number;
  /** The functions with the most self time, hottest first. */
  readonly functions: readonly {
    readonly name: string;
    readonly place: string;
    readonly share: number;
  }[];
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
const HARNESS = /^node:|tool\.cjs$|^\((?:idle|program)\)$/;

export function summarizeProfile({ nodes }: Profiler.Profile, file: string): ProfileSummary {
  const own = nodes.filter(
    ({ callFrame }) => !HARNESS.test(callFrame.url || callFrame.functionName),
  );
  const total = sum(own.map(({ hitCount = 0 }) => hitCount));
  const functions = own.flatMap(
    ({ callFrame: { functionName, url, lineNumber }, hitCount: hits }) =>
      hits
        ? {
            name: functionName || "(anonymous)",
            place: placeOf(url, lineNumber),
            share: hits / total,
          }
        : [],
  );
  const lines = own.flatMap(({ callFrame: { url }, positionTicks = [] }) =>
    positionTicks.map(({ line, ticks }) => ({
      file: fileURLToPath(url),
      line,
      share: ticks / total,
    })),
  );
  return {
    file,
    samples: total,
    garbageShare: sum(functions.map(({ name, share }) => (name === GARBAGE ? share : 0))),
    functions: hottest(functions.filter(({ name }) => name !== GARBAGE)),
    lines: hottest(lines.filter(({ file }) => existsSync(file))).map(({ file, line, share }) => {
      const text = readText(file).split("\n")[line - 1]?.trim() ?? "";
      return { file: displayPath(file), line, text, share };
    }),
  };
}

/** A function has a node for each path that calls it, so the shares of one place are added up. */
function hottest<Place extends { share: number }>(places: readonly Place[]): Place[] {
  const totals = new Map<string, Place>();
  for (const place of places) {
    const key = JSON.stringify({ ...place, share: 0 });
    totals.set(key, { ...place, share: place.share + (totals.get(key)?.share ?? 0) });
  }
  const sorted = [...totals.values()].sort((a, b) => b.share - a.share);
  return sorted.filter(({ share }) => share >= MIN_SHARE).slice(0, MAX_ROWS);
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
