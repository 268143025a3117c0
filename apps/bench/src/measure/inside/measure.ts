import { readFileSync } from "node:fs";
import type { Puzzle } from "@aoc-workbench/core/host";
import { type Call, progressReporter, solveTimed } from "@aoc-workbench/runner/inside";
import type { Figures } from "../../rows.ts";
import { sampleCount } from "./budget.ts";
import { Sample } from "./sample.ts";

const WARM_UP_MS = 250;
/** A full collection takes milliseconds, and a call shorter than this leaves only young garbage. */
const FULL_COLLECTION_FROM_MS = 20;

/** One cold call, then samples. Gives `null` for an unsolved part. */
export async function measure(
  puzzle: Puzzle,
  { effort, ...call }: Call & { effort: number },
): Promise<Figures | null> {
  const { answer, ms: coldMs, isAsync } = await solveTimed(puzzle, call);
  const peakRssBytes = peakMemory();
  if (answer === null) return null;

  const { Bench } = await import("tinybench");
  const sample = new Sample(puzzle, call, answer);
  // A long cold call has warmed the JIT by itself.
  const costMs = coldMs > WARM_UP_MS ? coldMs : await warmUp(sample, effort * WARM_UP_MS);
  const iterations = sampleCount(costMs, effort);
  const progress = progressReporter();
  let done = 0;

  // The count is ours, because tinybench's own time budget leaves the hooks out.
  const bench = new Bench({ iterations, time: 0, warmup: false, throws: true });
  bench.add(call.strategy, () => sample.run(), {
    async: isAsync,
    beforeEach: () => {
      sample.prepare();
      collectGarbage(costMs);
    },
    afterEach: () => {
      sample.check();
      progress(++done, iterations);
    },
  });
  const [task] = await bench.run();
  if (task?.result.state !== "completed") throw new Error("tinybench gave no result.");
  const { p50, mad, samplesCount } = task.result.latency;
  return { answer, medianMs: p50, spreadMs: mad, coldMs, samples: samplesCount, peakRssBytes };
}

/** Lets the JIT settle, and returns what a sample costs with its hooks. */
async function warmUp(sample: Sample, milliseconds: number): Promise<number> {
  const start = performance.now();
  let calls = 0;
  do {
    sample.prepare();
    collectGarbage(0);
    await sample.run();
    sample.check();
    calls++;
  } while (performance.now() - start < milliseconds);
  return (performance.now() - start) / calls;
}

function collectGarbage(costMs: number): void {
  if (costMs >= FULL_COLLECTION_FROM_MS) gc!();
  else gc!({ type: "minor" });
}

function peakMemory(): number {
  // On Linux, `maxRSS` starts at the size of the parent process.
  const own =
    process.platform === "linux" ? /^VmHWM:\s+(\d+)/m.exec(readFileSync("/proc/self/status", "utf8")) : null;
  return 1024 * (own ? Number(own[1]) : process.resourceUsage().maxRSS);
}
