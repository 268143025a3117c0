/** Times a solver as a plain loop would call it. No collection is forced, since that throws optimised code away. */

import { AocError, isSameAnswer } from "@aoc-workbench/core/host";
import type { LoadedPuzzle } from "@aoc-workbench/runner/inside";
import { type BenchJob, Calls, now } from "./calls.ts";
import { type CpuLoad, type Garbage, startGarbageGauge, startLoadGauge } from "./gauges.ts";

const WARM_UP_MS = 150;
const SAMPLING_MS = 100;
const MAX_SAMPLES = 2000;
/** A shorter sample would mostly measure the timer. */
const MIN_SAMPLE_MS = 0.02;
const MAX_BATCH = 1000;

export interface WarmJob extends BenchJob {
  readonly answer: string | null;
  readonly isAsync: boolean;
  /** A factor on the time that is spent warming up and sampling. */
  readonly effort: number;
  readonly wantsGarbage: boolean;
}

export interface Round extends CpuLoad {
  readonly ms: number;
  readonly spreadMs: number;
  readonly samples: number;
  /** The garbage of an average call. */
  readonly garbage?: Garbage & { readonly ms: number };
}

export async function timeWarm(puzzle: LoadedPuzzle, job: WarmJob): Promise<Round> {
  const { Bench } = await import("tinybench");
  const calls = new Calls(puzzle, job);
  const { callMs, parseMs, batch } = await warmUp(calls, job);
  const minSamples = callMs + parseMs > SAMPLING_MS ? 1 : 3;
  const affordable = Math.round((job.effort * SAMPLING_MS) / (batch * (callMs + parseMs)));
  const iterations = Math.min(Math.max(affordable, minSamples), MAX_SAMPLES);

  // The number of samples is fixed here, because tinybench's own time budget leaves out the hooks.
  const bench = new Bench({ iterations, time: 0, warmup: false, throws: true });
  bench.add(job.strategy, () => calls.run(), {
    async: job.isAsync,
    beforeEach: () => calls.prepare(batch),
    afterEach: () => {
      if (!isSameAnswer(calls.answer, job.answer))
        throw new AocError("WRONG_ANSWER", "Its answer changes from one call to the next.");
    },
  });
  const readLoad = startLoadGauge();
  const [task] = await bench.run();
  const load = readLoad();
  if (task?.result.state !== "completed") throw new Error("tinybench gave no result.");
  const { p50, mad, samplesCount } = task.result.latency;
  const round = { ...load, ms: p50 / batch, spreadMs: mad / batch, samples: samplesCount };
  return job.wantsGarbage
    ? { ...round, garbage: await measureGarbage(calls, iterations, batch) }
    : round;
}

/** Lets the JIT settle, and finds how many calls make a sample. */
async function warmUp(
  calls: Calls,
  { answer, effort }: WarmJob,
): Promise<{ callMs: number; parseMs: number; batch: number }> {
  const end = now() + effort * WARM_UP_MS;
  let [callMs, parseMs, batch, mayBatch] = [0, 0, 1, true];
  do {
    const start = now();
    calls.prepare(batch);
    const parsed = now();
    const pending = calls.run();
    if (pending) await pending;
    [parseMs, callMs] = [(parsed - start) / batch, (now() - parsed) / batch];
    // A batch is parsed ahead, which won't do if `parse` resets something for the solver.
    mayBatch &&= isSameAnswer(calls.answer, answer);
    const wanted = Math.min(MIN_SAMPLE_MS / callMs, SAMPLING_MS / 20 / parseMs, MAX_BATCH);
    batch = mayBatch ? Math.max(1, Math.floor(wanted)) : 1;
  } while (now() < end);
  return { callMs, parseMs, batch };
}

/** Measures garbage in calls of its own, so that the gauge doesn't affect the timing. Parsing is left out. */
async function measureGarbage(
  calls: Calls,
  iterations: number,
  batch: number,
): Promise<Round["garbage"]> {
  const total = { heapBytes: 0, externalBytes: 0, collectingMs: 0, ms: 0 };
  const tries = Math.min(iterations, 100);
  const count = tries * batch;
  for (let done = 0; done < tries; done++) {
    calls.prepare(batch);
    const [read, start] = [startGarbageGauge(), now()];
    const pending = calls.run();
    if (pending) await pending;
    const cost = { ms: now() - start, ...read() };
    for (const name of Object.keys(total) as (keyof typeof total)[])
      total[name] += cost[name] / count;
  }
  return total;
}
