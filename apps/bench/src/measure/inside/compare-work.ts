import { isSameAnswer } from "@aoc-workbench/core/host";
import { type LoadedPuzzle, sourceMapOf } from "@aoc-workbench/runner/inside";
import { type BenchJob, Calls } from "./calls.ts";

/** These flags turn the optimiser off, because optimised code leaves some calls uncounted. */
export const COUNTING_FLAGS: readonly string[] = ["--max-optimized-bytecode-size=0", "--no-maglev"];

const WORK_TOLERANCE = 0.02;

export interface Work {
  readonly keepsState: boolean;
  readonly callBlocks: number;
  /** The blocks that ran in the day's own sources while they loaded. */
  readonly topLevelBlocks: number;
}

/** Compares two calls by V8's count of the blocks that run, since timing can't tell a memo from the JIT. */
export async function compareWork(puzzle: LoadedPuzzle, job: BenchJob): Promise<Work> {
  const topLevelBlocks = await takeCount((url) => sourceMapOf(url) !== undefined);
  const calls = new Calls(puzzle, job);
  const countWork = async (): Promise<{ answer: string | null; work: number }> => {
    seed = 1;
    calls.prepare();
    await takeCount();
    await calls.run();
    return { answer: calls.answer, work: await takeCount() };
  };
  const first = await countWork();
  const second = await countWork();
  const keepsState =
    !isSameAnswer(first.answer, second.answer) ||
    Math.abs(first.work - second.work) > WORK_TOLERANCE * first.work;
  return { keepsState, callBlocks: first.work, topLevelBlocks };
}

/** The state of the seeded `Math.random`, which each counted call resets. */
let seed = 1;
let session: import("node:inspector/promises").Session | undefined;

/** Counting must start before the day loads, because code that is already compiled has no counters. */
export function startCounting(): void {
  // Both calls draw the same numbers, or a solver that guesses at random would seem to keep state.
  Math.random = () => {
    seed = (seed * 48_271) % 0x7fff_ffff;
    return seed / 0x7fff_ffff;
  };
  session = new (process.getBuiltinModule("node:inspector/promises").Session)();
  session.connect();
  void session.post("Profiler.enable");
  void session.post("Profiler.startPreciseCoverage", { callCount: true, detailed: true });
}

/** Returns how many blocks of the day's code have run, and resets the count. */
async function takeCount(isCounted = (_url: string): boolean => true): Promise<number> {
  const { result } = await session!.post("Profiler.takePreciseCoverage");
  const ranges = result
    .filter(({ url }) => url !== "" && !/^node:|tool\.cjs$/.test(url) && isCounted(url))
    .flatMap(({ functions }) => functions.flatMap((each) => each.ranges));
  return ranges.reduce((total, { count }) => total + count, 0);
}
