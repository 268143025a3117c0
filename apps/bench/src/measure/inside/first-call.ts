import { runInNewContext } from "node:vm";
import { errorCode, isSameAnswer } from "@aoc-workbench/core/host";
import { type LoadedPuzzle, timeCall } from "@aoc-workbench/runner/inside";
import { type BenchJob, Calls, now } from "./calls.ts";
import { type Costs, startGauges } from "./gauges.ts";

/** A call this long has warmed the JIT by itself. */
export const LONG_CALL_MS = 1000;
/** Counting the work of a call this long is slow, so a second call is timed first to see whether it is needed. */
const COSTLY_CALL_MS = 100;
/** After a long call, only a second one that is this quick shows a memo. */
const MEMO_CALL_MS = 300;

export interface FirstCall extends Costs {
  readonly answer: string | null;
  readonly ms: number;
  readonly parseMs: number;
  readonly topLevelMs: number;
  readonly readsAtTopLevel?: boolean;
  readonly isAsync: boolean;
  /** The time of the second call, or why it has none. It is absent if no second call was tried. */
  readonly again?: number | "differs" | "cut off";
}

/** Times one call from a fresh start, as `aoc run` makes it. */
export async function firstCall(
  puzzle: LoadedPuzzle,
  job: BenchJob & { readonly triesAgain: boolean },
): Promise<FirstCall> {
  const { answer, ms, parseMs, isAsync, reading: costs } = await timeCall(puzzle, job, startGauges);
  const callMs = job.countsParse ? parseMs + ms : ms;
  const again =
    job.triesAgain && callMs > COSTLY_CALL_MS
      ? await timeSecondCall(new Calls(puzzle, job), { answer, ms: callMs })
      : undefined;
  const { topLevelMs = 0, readsAtTopLevel } = puzzle;
  return { ...costs, answer, ms, parseMs, topLevelMs, readsAtTopLevel, isAsync, again };
}

async function timeSecondCall(
  calls: Calls,
  first: Pick<FirstCall, "answer" | "ms">,
): Promise<FirstCall["again"]> {
  const timeout = Math.ceil(first.ms < LONG_CALL_MS ? 3 * first.ms : MEMO_CALL_MS);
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
