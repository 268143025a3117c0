import type { Profiler } from "node:inspector";
import { type LoadedPuzzle, sourceMapOf } from "@aoc-workbench/runner/inside";
import { type BenchJob, Calls, now } from "./calls.ts";

const TARGET_SOLVING_MS = 1000;
const MAX_PROFILE_MS = 4000;
const INTERVAL_MICROSECONDS = 250;

/** Profiles repeated calls, or one at an effort of 0. A whole run's profiler has started before the top level. */
export async function profile(
  puzzle: LoadedPuzzle,
  job: BenchJob & { readonly effort: number },
  stop: () => Profiler.Profile = startProfiler(),
): Promise<Profiler.Profile> {
  const calls = new Calls(puzzle, job);
  const end = now() + MAX_PROFILE_MS;
  let solvingMs = 0;
  do {
    calls.prepare();
    const start = now();
    const pending = calls.run();
    if (pending) await pending;
    solvingMs += now() - start;
  } while (solvingMs < job.effort * TARGET_SOLVING_MS && now() < end);
  return stop();
}

/** The profile has its frames mapped to the sources. A session on the same thread replies at once. */
export function startProfiler(): () => Profiler.Profile {
  const session = new (process.getBuiltinModule("node:inspector").Session)();
  session.connect();
  session.post("Profiler.enable");
  session.post("Profiler.setSamplingInterval", { interval: INTERVAL_MICROSECONDS });
  session.post("Profiler.start");
  return () => {
    let solving!: Profiler.Profile;
    session.post("Profiler.stop", (_, { profile }) => {
      solving = withoutParsing(profile);
    });
    session.disconnect();
    return { ...solving, nodes: solving.nodes.map(mapToSource) };
  };
}

/** Drops the samples in `Calls.prepare`. A garbage collection has no stack, so it goes with the sample before it. */
function withoutParsing({
  nodes,
  samples = [],
  timeDeltas = [],
  startTime,
}: Profiler.Profile): Profiler.Profile {
  const byId = new Map(nodes.map((node) => [node.id, node]));
  const parsing = new Set(
    nodes
      .filter(
        ({ callFrame: { functionName, url } }) =>
          functionName === "prepare" && url.endsWith("tool.cjs"),
      )
      .map(({ id }) => id),
  );
  for (const id of parsing) for (const child of byId.get(id)!.children ?? []) parsing.add(child);

  let isParsing = false;
  const isKept = samples.map((id) => {
    if (byId.get(id)!.callFrame.functionName !== "(garbage collector)") isParsing = parsing.has(id);
    if (isParsing) byId.get(id)!.hitCount!--;
    return !isParsing;
  });
  const keptDeltas = timeDeltas.filter((_, at) => isKept[at]);
  return {
    nodes: nodes
      .filter(({ id }) => !parsing.has(id))
      .map((node) => ({ ...node, children: node.children?.filter((id) => !parsing.has(id)) })),
    samples: samples.filter((_, at) => isKept[at]),
    timeDeltas: keptDeltas,
    startTime,
    endTime: keptDeltas.reduce((time, delta) => time + delta, startTime),
  };
}

function mapToSource({ positionTicks, ...node }: Profiler.ProfileNode): Profiler.ProfileNode {
  const { url, lineNumber, columnNumber } = node.callFrame;
  const map = sourceMapOf(url);
  if (map === undefined) return node;
  const origin = (line: number, column: number): { lineNumber: number; columnNumber: number } => {
    const entry = map.findEntry(line, column);
    return "originalLine" in entry
      ? { lineNumber: entry.originalLine, columnNumber: entry.originalColumn }
      : { lineNumber: 0, columnNumber: 0 };
  };
  return {
    ...node,
    callFrame: {
      ...node.callFrame,
      url: map.payload.sources[0]!,
      ...origin(lineNumber, columnNumber),
    },
    positionTicks: positionTicks?.map(({ line, ticks }) => ({
      line: origin(line - 1, 1e6).lineNumber + 1,
      ticks,
    })),
  };
}
