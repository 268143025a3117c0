/** Finds the hottest functions and lines in a CPU profile. */

import { existsSync } from "node:fs";
import type { Profiler } from "node:inspector";
import { fileURLToPath } from "node:url";
import { sum } from "@aoc-workbench/core";
import { displayPath, readText } from "@aoc-workbench/core/host";
import { isWorkbenchCode } from "@aoc-workbench/runner";

interface HotFunction {
  readonly name: string;
  /** Where it is defined, such as `src/index.ts:12` or `built in`. */
  readonly place: string;
  readonly share: number;
}

interface HotLine {
  readonly file: string;
  readonly line: number;
  readonly text: string;
  readonly share: number;
}

export interface ProfileSummary {
  /** The path of the `.cpuprofile` file. */
  readonly file: string;
  /** The number of samples that the shares are of. */
  readonly samples: number;
  readonly garbageShare: number;
  /** The functions with the most self time, hottest first. */
  readonly functions: readonly HotFunction[];
  /** The source lines with the most time, hottest first. */
  readonly lines: readonly HotLine[];
}

const MAX_LISTED = 5;
const MIN_LISTED_SHARE = 0.005;
const GARBAGE_COLLECTOR = "(garbage collector)";
/** Matches the frames that are not the solution's: Node's, the sandbox's bundle, and V8's own. */
const FOREIGN_FRAME = /^node:|tool\.cjs$|^\((?:idle|program)\)$/;
/** Matches the comment that names a source file in a bundle, and takes the end of its path. */
const SOURCE_HEADING = /^\/\/ (?:.*(?:packages|node_modules)\/|(?:\.\.\/)*)(\S+\.[jt]s)$/;

export function summarizeProfile(profile: Profiler.Profile, file: string): ProfileSummary {
  const nodes = profile.nodes.filter(
    ({ callFrame }) => !FOREIGN_FRAME.test(callFrame.url || callFrame.functionName),
  );
  const samples = sum(nodes.map(({ hitCount = 0 }) => hitCount));
  const functions = functionShares(nodes, samples);
  const collectorShares = functions.filter(({ name }) => name === GARBAGE_COLLECTOR);
  const lines = lineShares(nodes, samples).filter((line) => existsSync(line.file));
  return {
    file,
    samples,
    garbageShare: sum(collectorShares.map(({ share }) => share)),
    functions: hottest(functions.filter(({ name }) => name !== GARBAGE_COLLECTOR)),
    lines: hottest(lines).map(withText),
  };
}

function functionShares(nodes: readonly Profiler.ProfileNode[], samples: number): HotFunction[] {
  return nodes
    .filter(({ hitCount }) => hitCount)
    .map(({ callFrame, hitCount }) => ({
      name: callFrame.functionName || "(anonymous)",
      place: placeOf(callFrame.url, callFrame.lineNumber),
      share: hitCount! / samples,
    }));
}

type LineShare = Omit<HotLine, "text">;

function lineShares(nodes: readonly Profiler.ProfileNode[], samples: number): LineShare[] {
  const shares: LineShare[] = [];
  for (const { callFrame, positionTicks = [] } of nodes) {
    for (const { line, ticks } of positionTicks) {
      shares.push({ file: fileURLToPath(callFrame.url), line, share: ticks / samples });
    }
  }
  return shares;
}

function withText({ file, line, share }: LineShare): HotLine {
  const text = readText(file).split("\n")[line - 1]?.trim() ?? "";
  return { file: displayPath(file), line, text, share };
}

/**
 * Returns the few functions or lines with the largest shares. It first adds up the entries that
 * differ only in their share, since a function has a node for each path that calls it.
 */
function hottest<Place extends { share: number }>(places: readonly Place[]): Place[] {
  const totals = new Map<string, Place>();
  for (const place of places) {
    const { share, ...identity } = place;
    const key = JSON.stringify(identity);
    const shareSoFar = totals.get(key)?.share ?? 0;
    totals.set(key, { ...place, share: shareSoFar + share });
  }
  return [...totals.values()]
    .filter(({ share }) => share >= MIN_LISTED_SHARE)
    .sort((a, b) => b.share - a.share)
    .slice(0, MAX_LISTED);
}

function placeOf(url: string, lineIndex: number): string {
  if (url.startsWith("wasm:")) return "WebAssembly";
  if (!url.startsWith("file:")) return "built in";
  const path = fileURLToPath(url);
  if (!isWorkbenchCode(path)) return `${displayPath(path)}:${lineIndex + 1}`;

  // Core and the toolkit run as a bundle, in which a comment above each source's code names it.
  const linesAbove = readText(path).split("\n").slice(0, lineIndex);
  for (const line of linesAbove.reverse()) {
    const heading = SOURCE_HEADING.exec(line);
    if (heading) return heading[1]!;
  }
  return "aoc-workbench";
}
