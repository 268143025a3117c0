/** Records the profile of `--profile`, without the parsing, and pointing at the source files. */

import type { Profiler } from "node:inspector";
import type { SourceMap } from "node:module";
import { type LoadedPuzzle, sourceMapOf } from "@aoc-workbench/runner/inside";
import { type BenchJob, Calls, now } from "./calls.ts";

/** Calls are not repeated beyond this time, however much of it has gone to parsing. */
const MAX_PROFILE_MS = 4000;
const INTERVAL_MICROSECONDS = 250;
/** A column beyond any real one. */
const END_OF_LINE = 1e6;

export interface CpuProfileJob extends BenchJob {
  /** Calls are repeated until they have taken this long. There is always one. */
  readonly minSolvingMs: number;
}

/**
 * In a whole run the profiler is already running, and the sandbox passes `stopProfiler`. Otherwise
 * that parameter's default starts it.
 */
export async function recordCpuProfile(
  puzzle: LoadedPuzzle,
  job: CpuProfileJob,
  stopProfiler: () => Profiler.Profile = startCpuProfiler(),
): Promise<Profiler.Profile> {
  const calls = new Calls(puzzle, job);
  const deadline = now() + MAX_PROFILE_MS;
  let solvingMs = 0;
  do {
    calls.prepare();
    const start = now();
    const pending = calls.run();
    if (pending) await pending;
    solvingMs += now() - start;
  } while (solvingMs < job.minSolvingMs && now() < deadline);
  return stopProfiler();
}

/** Returns a function that stops the profiler and gives its profile. */
export function startCpuProfiler(): () => Profiler.Profile {
  const { Session } = process.getBuiltinModule("node:inspector");
  const session = new Session();
  session.connect();
  session.post("Profiler.enable");
  session.post("Profiler.setSamplingInterval", { interval: INTERVAL_MICROSECONDS });
  session.post("Profiler.start");
  return () => {
    let recorded!: Profiler.Profile;
    // A session on the same thread calls back before `post` returns.
    session.post("Profiler.stop", (_, { profile }) => {
      recorded = profile;
    });
    session.disconnect();
    const solving = withoutParsing(recorded);
    return { ...solving, nodes: solving.nodes.map(mapToSource) };
  };
}

/** Drops the samples that were taken in `Calls.prepare`, since the times leave that out too. */
function withoutParsing(profile: Profiler.Profile): Profiler.Profile {
  const nodesById = new Map(profile.nodes.map((node) => [node.id, node]));
  const parsingIds = findParsingNodes(nodesById);

  const samples: number[] = [];
  const timeDeltas: number[] = [];
  let isParsing = false;
  for (const [index, id] of (profile.samples ?? []).entries()) {
    const node = nodesById.get(id)!;
    // A garbage collection has no stack, so it goes with the sample before it.
    if (node.callFrame.functionName !== "(garbage collector)") isParsing = parsingIds.has(id);
    if (isParsing) {
      node.hitCount!--;
    } else {
      samples.push(id);
      timeDeltas.push(profile.timeDeltas![index]!);
    }
  }

  const nodes = profile.nodes
    .filter(({ id }) => !parsingIds.has(id))
    .map((node) => ({ ...node, children: node.children?.filter((id) => !parsingIds.has(id)) }));
  const { startTime } = profile;
  const endTime = timeDeltas.reduce((time, delta) => time + delta, startTime);
  return { nodes, samples, timeDeltas, startTime, endTime };
}

/** Returns the ids of the nodes of `Calls.prepare`, and of all that it calls. */
function findParsingNodes(nodesById: ReadonlyMap<number, Profiler.ProfileNode>): Set<number> {
  const ids = new Set<number>();
  for (const { id, callFrame } of nodesById.values()) {
    // `tool.cjs` is the bundle of the sandbox's program.
    if (callFrame.functionName === "prepare" && callFrame.url.endsWith("tool.cjs")) ids.add(id);
  }
  // A loop over a set also visits what is added on the way.
  for (const id of ids) {
    for (const child of nodesById.get(id)!.children ?? []) ids.add(child);
  }
  return ids;
}

/** Points a node at its source file. One with no source map loses its lines' ticks. */
function mapToSource({ positionTicks, ...node }: Profiler.ProfileNode): Profiler.ProfileNode {
  const { url, lineNumber, columnNumber } = node.callFrame;
  const map = sourceMapOf(url);
  if (map === undefined) return node;
  const position = sourcePosition(map, lineNumber, columnNumber);
  return {
    ...node,
    callFrame: { ...node.callFrame, url: map.payload.sources[0]!, ...position },
    // These lines count from 1, and those of frames and source maps from 0.
    positionTicks: positionTicks?.map(({ line, ticks }) => ({
      line: sourcePosition(map, line - 1, END_OF_LINE).lineNumber + 1,
      ticks,
    })),
  };
}

function sourcePosition(
  map: SourceMap,
  line: number,
  column: number,
): { lineNumber: number; columnNumber: number } {
  const mapping = map.findEntry(line, column);
  if (!("originalLine" in mapping)) return { lineNumber: 0, columnNumber: 0 };
  return { lineNumber: mapping.originalLine, columnNumber: mapping.originalColumn };
}
