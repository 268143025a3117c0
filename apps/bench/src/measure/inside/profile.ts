import type { Profiler, Runtime } from "node:inspector";
import { findSourceMap } from "node:module";
import type { Puzzle } from "@aoc-workbench/core/host";
import type { Call } from "@aoc-workbench/runner/inside";
import { Sample } from "./sample.ts";

const SHORTEST_PROFILE_MS = 1000;
const INTERVAL_MICROSECONDS = 250;

/** A CPU profile of repeated calls, whose frames point at the TypeScript sources. */
export async function profile(puzzle: Puzzle, call: Call): Promise<Profiler.Profile> {
  const { Session } = await import("node:inspector/promises");
  const inspector = new Session();
  inspector.connect();
  await inspector.post("Profiler.enable");
  await inspector.post("Profiler.setSamplingInterval", { interval: INTERVAL_MICROSECONDS });

  const sample = new Sample(puzzle, call);
  await inspector.post("Profiler.start");
  const start = performance.now();
  do {
    sample.prepare();
    const pending = sample.run();
    if (pending) await pending;
    sample.check();
  } while (performance.now() - start < SHORTEST_PROFILE_MS);
  const { profile: recorded } = await inspector.post("Profiler.stop");
  inspector.disconnect();

  // Ticks by line count lines of the bundle, and would mislead beside the sources.
  const nodes = recorded.nodes.map(({ positionTicks, ...node }) => ({
    ...node,
    callFrame: inSource(node.callFrame),
  }));
  return { ...recorded, nodes };
}

function inSource(frame: Runtime.CallFrame): Runtime.CallFrame {
  if (!frame.url.startsWith("file:")) return frame;
  const entry = findSourceMap(frame.url)?.findEntry(frame.lineNumber, frame.columnNumber);
  if (entry === undefined || !("originalSource" in entry)) return frame;
  return {
    ...frame,
    url: entry.originalSource,
    lineNumber: entry.originalLine,
    columnNumber: entry.originalColumn,
  };
}
