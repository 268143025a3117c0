import { runInNewContext } from "node:vm";
import type { Job } from "@aoc-workbench/core/host";
import { answerOrUnsolved, errorCode, isSameAnswer, solverOf } from "@aoc-workbench/core/host";
import { type LoadedPuzzle, parseInput, progressReporter, solveContext } from "@aoc-workbench/runner/inside";
import { Calls, now } from "./calls.ts";
import { type CpuLoad, type Garbage, startGarbageGauge, startLoadGauge, startMemoryGauge } from "./gauges.ts";
import { timeReferenceLoop } from "./reference.ts";

/** A call this long has warmed the JIT by itself. */
export const LONG_CALL_MS = 1000;
/** Counting the work of a call this long is slow, so a second call is timed first to see whether it is needed. */
const COSTLY_CALL_MS = 100;

export interface FirstCall extends Garbage, CpuLoad {
  readonly answer: string | null;
  readonly ms: number;
  readonly parseMs: number;
  readonly isAsync: boolean;
  readonly peakRssBytes: number;
  readonly ownBytes: number;
  /** The time of the second call, or why it has none. It is absent if no second call was tried. */
  readonly again?: number | "differs" | "cut off";
  readonly referenceMs: number;
}

/** Times one call from a fresh start, as `aoc run` makes it. */
export async function firstCall(
  puzzle: LoadedPuzzle,
  job: Job & { readonly triesAgain: boolean },
): Promise<FirstCall> {
  const solver = solverOf(puzzle, job.part, job.strategy);
  const parseStart = now();
  const input = parseInput(puzzle, job.input);
  const parseMs = now() - parseStart;
  const context = solveContext(job, progressReporter());

  const [readLoad, readMemory, readGarbage] = [startLoadGauge(), startMemoryGauge(), startGarbageGauge()];
  const start = now();
  const returned = solver(input, context);
  const isAsync = typeof returned === "object";
  const settled = isAsync ? await returned : returned;
  const ms = now() - start;
  const first = {
    ...readGarbage(),
    ...readMemory(),
    ...readLoad(),
    answer: answerOrUnsolved(settled),
    ms,
    parseMs,
    isAsync,
  };

  const again =
    job.triesAgain && ms > COSTLY_CALL_MS ? await timeSecondCall(new Calls(puzzle, job), first) : undefined;
  return { ...first, again, referenceMs: timeReferenceLoop() };
}

/** Times a second call. After a long first call it is cut off early, since only a very quick one shows a memo. */
async function timeSecondCall(
  calls: Calls,
  first: Pick<FirstCall, "answer" | "ms">,
): Promise<FirstCall["again"]> {
  const timeout = Math.ceil(first.ms < LONG_CALL_MS ? 3 * first.ms : Math.min(first.ms / 3, LONG_CALL_MS));
  try {
    calls.prepare();
    const start = now();
    const pending = runInNewContext("calls.run()", { calls }, { timeout });
    const late =
      pending &&
      (await Promise.race([pending, new Promise((resolve) => setTimeout(resolve, timeout, "late"))]));
    const ms = now() - start;
    if (late) return "cut off";
    return isSameAnswer(calls.answer, first.answer) ? ms : "differs";
  } catch (error) {
    return errorCode(error) === "ERR_SCRIPT_EXECUTION_TIMEOUT" ? "cut off" : "differs";
  }
}
