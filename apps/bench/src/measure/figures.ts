/** Sums up a strategy's rounds as the figures of its row. */

import { sum } from "@aoc-workbench/core";
import { median } from "../median.ts";
import type { Figures, Measure } from "../results.ts";
import type { FirstCall } from "./inside/first-call.ts";
import type { MachineLoad } from "./inside/machine-load.ts";
import type { WarmRound } from "./inside/warm-round.ts";

/** The timer can read zero, of which there is no ratio. */
const MIN_MS = 1e-6;

/** The system counts CPU time in coarse ticks, so shorter work says nothing of the load. */
const MIN_LOAD_MS = 100;
/** A solver that gets less CPU time than this share of the wall time was made to wait. */
const MIN_CPU_SHARE = 0.75;
/** With fewer cores than this idle on average, the machine is full. */
const MIN_IDLE_CORES = 0.1;
/** A full machine counts as busy only if other processes use more cores than this. */
const MAX_CORES_OF_OTHERS = 0.6;

/** All that has been measured of one strategy in one race. There is at least one first call. */
export interface Measurements {
  readonly measure: Measure;
  readonly answer: string | null;
  readonly isScript: boolean;
  readonly firstCalls: readonly FirstCall[];
  readonly warmRounds: readonly WarmRound[];
}

/** A round of either kind. A first call is a round with one sample. */
interface Round extends MachineLoad {
  readonly ms: number;
  readonly rankedMs: number;
  readonly spreadMs: number;
  readonly samples: number;
}

export function rankedMsOf({ topLevelMs, parseMs, ms }: FirstCall, measure: Measure): number {
  const rankedMs = measure.rankedBy === "whole-run" ? topLevelMs + parseMs + ms : ms;
  return Math.max(rankedMs, MIN_MS);
}

export function figuresOf(measurements: Measurements): Figures {
  const { answer, isScript, firstCalls } = measurements;
  const { peakRssBytes, ownBytes } = firstCalls[0]!;
  const rounds = roundsOf(measurements);
  const medianMs = median(rounds.map(({ ms }) => ms));
  // The single samples aren't kept. Their distance from the median is estimated for each round, as
  // the larger of the round's own spread and its distance from the median.
  const distances = rounds.map(({ ms, spreadMs }) => Math.max(spreadMs, Math.abs(ms - medianMs)));
  return {
    answer,
    medianMs,
    spreadMs: median(distances),
    coldMs: median(firstCalls.map(({ ms }) => ms)),
    parseMs: median(firstCalls.map(({ parseMs }) => parseMs)),
    topLevelMs: median(firstCalls.map(({ topLevelMs }) => topLevelMs)),
    samples: sum(rounds.map(({ samples }) => samples)),
    peakRssBytes,
    ownBytes,
    ...garbageFiguresOf(measurements),
    isScript,
    rounds: rounds.map(({ ms, rankedMs, referenceMs }) => ({ ms, rankedMs, referenceMs })),
  };
}

/** Whether the calls had to wait for a core, or other processes kept all remaining cores busy. */
export function wasMachineBusy(measurements: Measurements): boolean {
  const rounds = roundsOf(measurements);
  const total = (name: keyof MachineLoad): number => sum(rounds.map((round) => round[name]));
  const wallMs = total("wallMs");
  if (wallMs <= MIN_LOAD_MS) return false;

  // An async solver may wait of its own accord, and so may top-level code.
  const { firstCalls, measure } = measurements;
  const mayWait = firstCalls[0]!.isAsync || measure.rankedBy === "whole-run";
  const lackedCpu = !mayWait && total("cpuMs") < MIN_CPU_SHARE * wallMs;
  const wereCoresTaken =
    total("idleMs") < MIN_IDLE_CORES * wallMs && total("othersMs") > MAX_CORES_OF_OTHERS * wallMs;
  return lackedCpu || wereCoresTaken;
}

/** Returns the warm rounds if there are any, and otherwise the first calls. */
function roundsOf({ measure, firstCalls, warmRounds }: Measurements): Round[] {
  if (warmRounds.length > 0) return warmRounds.map((round) => ({ ...round, rankedMs: round.ms }));
  return firstCalls.map((call) => ({
    ...call,
    ms: Math.max(call.ms, MIN_MS),
    rankedMs: rankedMsOf(call, measure),
    spreadMs: 0,
    samples: 1,
  }));
}

/** The garbage is that of an average warm call if there were any, and else of the first call. */
function garbageFiguresOf({
  measure,
  firstCalls,
  warmRounds,
}: Measurements): Pick<Figures, "allocatedBytes" | "gcShare"> {
  const firstCall = firstCalls[0]!;
  const call = warmRounds[0]?.garbage ?? { ...firstCall, ms: rankedMsOf(firstCall, measure) };
  // Among warm calls, dead typed arrays are freed in the background, which hides new ones.
  const externalBytes = Math.max(call.externalBytes, firstCall.externalBytes);
  return {
    allocatedBytes: Math.round(call.heapBytes + externalBytes),
    gcShare: Math.min(1, call.collectingMs / call.ms),
  };
}
