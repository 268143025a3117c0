/**
 * Times a solver as a plain loop would call it: first a warm-up, then samples. A sample is a batch
 * of calls, since one quick call is too short for the timer. No garbage collection is forced,
 * because that throws optimised code away.
 */

import { AocError, isSameAnswer } from "@aoc-workbench/core/host";
import type { LoadedPuzzle } from "@aoc-workbench/runner/inside";
import { type BenchJob, Calls, now } from "./calls.ts";
import { type MachineLoad, startLoadProfiler } from "./machine-load.ts";
import { type Garbage, startGarbageProfiler } from "./memory-profiler.ts";

const WARM_UP_MS = 150;
const SAMPLING_MS = 100;
const MIN_SAMPLES = 3;
const MAX_SAMPLES = 2000;
const MAX_GARBAGE_SAMPLES = 100;
/** A shorter sample would mostly measure the timer. */
const MIN_SAMPLE_MS = 0.02;
/** Parsing the inputs of a batch may take this long, which leaves time for twenty samples. */
const MAX_BATCH_PARSE_MS = SAMPLING_MS / 20;
const MAX_BATCH_SIZE = 1000;

export interface WarmJob extends BenchJob {
  /** The first call's answer, which every warm call must give too. */
  readonly answer: string | null;
  readonly isAsync: boolean;
  /** A factor on the time that is spent warming up and sampling. */
  readonly timeScale: number;
  readonly measuresGarbage: boolean;
}

export interface WarmRound extends MachineLoad {
  /** The median time of a call. */
  readonly ms: number;
  /** The samples' median distance from that. */
  readonly spreadMs: number;
  readonly samples: number;
  readonly garbage?: GarbagePerCall;
}

/** The garbage of an average call, and the time of that call. */
interface GarbagePerCall extends Garbage {
  readonly ms: number;
}

/** What the warm-up has learnt. The times are those of one call. */
interface Pace {
  readonly callMs: number;
  readonly parseMs: number;
  readonly batchSize: number;
}

export async function timeWarmRound(puzzle: LoadedPuzzle, job: WarmJob): Promise<WarmRound> {
  const { Bench } = await import("tinybench");
  const calls = new Calls(puzzle, job);
  const pace = await warmUp(calls, job);
  const { batchSize } = pace;
  const samples = countSamples(pace, job.timeScale);

  // The number of samples is fixed here, because tinybench's own time budget leaves out the hooks.
  const bench = new Bench({ iterations: samples, time: 0, warmup: false, throws: true });
  bench.add(job.strategy, () => calls.run(), {
    async: job.isAsync,
    beforeEach: () => calls.prepare(batchSize),
    afterEach: () => {
      if (isSameAnswer(calls.answer, job.answer)) return;
      throw new AocError("WRONG_ANSWER", "Its answer changes from one call to the next.");
    },
  });
  const stopLoadProfiler = startLoadProfiler();
  const [task] = await bench.run();
  const load = stopLoadProfiler();
  if (task?.result.state !== "completed") throw new Error("tinybench gave no result.");

  const { p50, mad, samplesCount } = task.result.latency;
  const round = { ...load, ms: p50 / batchSize, spreadMs: mad / batchSize, samples: samplesCount };
  if (!job.measuresGarbage) return round;
  const garbage = await measureGarbage(calls, Math.min(samples, MAX_GARBAGE_SAMPLES), batchSize);
  return { ...round, garbage };
}

/** Lets the JIT settle, and finds how many calls make a sample. */
async function warmUp(calls: Calls, { answer, timeScale }: WarmJob): Promise<Pace> {
  const deadline = now() + timeScale * WARM_UP_MS;
  let callMs: number;
  let parseMs: number;
  let batchSize = 1;
  let canBatch = true;
  do {
    const start = now();
    calls.prepare(batchSize);
    const parsedAt = now();
    const pending = calls.run();
    if (pending) await pending;
    callMs = (now() - parsedAt) / batchSize;
    parseMs = (parsedAt - start) / batchSize;
    // A batch's inputs are all parsed before its first call. If `parse` resets some state of the
    // solver's, the later calls miss that reset and go wrong, so each batch must be one call.
    if (!isSameAnswer(calls.answer, answer)) canBatch = false;
    batchSize = canBatch ? chooseBatchSize(callMs, parseMs) : 1;
  } while (now() < deadline);
  return { callMs, parseMs, batchSize };
}

function chooseBatchSize(callMs: number, parseMs: number): number {
  const size = Math.min(MIN_SAMPLE_MS / callMs, MAX_BATCH_PARSE_MS / parseMs, MAX_BATCH_SIZE);
  return Math.max(1, Math.floor(size));
}

/** Returns how many samples fit in the time. One is enough if a single call takes longer. */
function countSamples({ callMs, parseMs, batchSize }: Pace, timeScale: number): number {
  const parseAndCallMs = callMs + parseMs;
  const fewest = parseAndCallMs > SAMPLING_MS ? 1 : MIN_SAMPLES;
  const fitting = Math.round((timeScale * SAMPLING_MS) / (batchSize * parseAndCallMs));
  return Math.min(Math.max(fitting, fewest), MAX_SAMPLES);
}

/** Makes further calls, so that the profiler doesn't affect the timed ones. */
async function measureGarbage(
  calls: Calls,
  batches: number,
  batchSize: number,
): Promise<GarbagePerCall> {
  const callCount = batches * batchSize;
  const average = { heapBytes: 0, externalBytes: 0, collectingMs: 0, ms: 0 };
  for (let batch = 0; batch < batches; batch++) {
    calls.prepare(batchSize);
    const stopProfiler = startGarbageProfiler();
    const start = now();
    const pending = calls.run();
    if (pending) await pending;
    const ms = now() - start;
    const garbage = stopProfiler();
    average.ms += ms / callCount;
    average.heapBytes += garbage.heapBytes / callCount;
    average.externalBytes += garbage.externalBytes / callCount;
    average.collectingMs += garbage.collectingMs / callCount;
  }
  return average;
}
