import { sum } from "@aoc-workbench/core";
import { AocError, isAocError, isSameAnswer } from "@aoc-workbench/core/host";
import type { CallInfo } from "@aoc-workbench/runner";
import { type Figures, isWarm, type Measure, type WarmMeasure } from "../rows.ts";
import { median } from "../statistics/interval.ts";
import { COUNTING_FLAGS, type Work } from "./inside/compare-work.ts";
import { type FirstCall, LONG_CALL_MS } from "./inside/first-call.ts";
import type { CpuLoad } from "./inside/gauges.ts";
import type { profile } from "./inside/profile.ts";
import type { Round } from "./inside/time-warm.ts";
import type { StrategyPlan } from "./plan.ts";

/** A second call that takes less than this share of the first one's time may have hit a memo. */
const MEMO_THRESHOLD = 0.7;
/**
 * A top level does real work if it passes a floor, and this share of a call. Blocks show a short loop, and
 * time shows the work of built-ins. A day's floor is higher, since it loads all its strategies at once.
 */
const REAL_WORK = { share: 0.1, blocks: 200, fileMs: 3, dayMs: 150 };

/** Takes and keeps the measurements of one strategy in one contest. Every measurement has a fresh process. */
export class Sampler {
  readonly #firstCalls: FirstCall[] = [];
  readonly #warmRounds = { warm: [] as Round[], "warm-with-parse": [] as Round[] };
  #garbage: Round["garbage"];
  #work: Work | undefined;
  keepsState = false;

  constructor(
    readonly plan: StrategyPlan,
    private readonly effort: number,
  ) {}

  /** A script has none until its rivals confirm one. */
  get answer(): string | null {
    return this.plan.script?.answer ?? this.#first.answer;
  }

  /** The time of the first whole run, which is about the least that a round can take. */
  get runMs(): number {
    const { topLevelMs, parseMs, ms } = this.#first;
    return topLevelMs + parseMs + ms;
  }

  /** A long call needs no warm-up, and may be measured just once. */
  get isLong(): boolean {
    return (this.plan.countsTopLevel ? this.runMs : this.#first.ms) >= LONG_CALL_MS;
  }

  get isColdOnly(): boolean {
    return this.keepsState || this.#first.ms >= LONG_CALL_MS || this.plan.script !== undefined;
  }

  /** The measure behind `medianMs`. */
  get ownMeasure(): Measure {
    return this.isColdOnly ? "cold" : "warm";
  }

  /** The quickest load counts, so that one which was interrupted decides nothing. */
  get worksAtTopLevel(): boolean {
    const { share, blocks, fileMs, dayMs } = REAL_WORK;
    const { topLevelBlocks = 0, callBlocks = 0 } = this.#work ?? {};
    const floorMs = Math.max(this.plan.host.plugin.isFile ? fileMs : dayMs, share * this.#callMs);
    return (
      this.#first.readsAtTopLevel ||
      topLevelBlocks > Math.max(blocks, share * callBlocks) ||
      this.#firstCalls.every(({ topLevelMs }) => topLevelMs > floorMs)
    );
  }

  /** Whether the calls got far less CPU time than wall time, or other processes kept the remaining cores busy. */
  get wasMachineBusy(): boolean {
    const total = (name: keyof CpuLoad): number =>
      sum(this.#roundsOf(this.ownMeasure).map((round) => round[name]));
    const wallMs = total("wallMs");
    // A solver that awaits may just be waiting.
    const lackedCpu = !this.#first.isAsync && total("cpuMs") < 0.75 * wallMs;
    return (
      wallMs > 100 && (lackedCpu || (total("idleMs") < 0.1 * wallMs && total("othersMs") > 0.6 * wallMs))
    );
  }

  timesOf(measure: Measure): number[] {
    return this.#roundsOf(measure).map(({ ms }) => ms);
  }

  /** Makes the first call, and finds out whether the solver keeps state. Returns `false` for an unsolved part. */
  async start(): Promise<boolean> {
    const { script, job } = this.plan;
    const first = script?.firstRun ?? (await this.#firstCall(true));
    this.#firstCalls.push(first);
    if (script || first.answer === null) return script !== undefined;
    this.keepsState = await this.#detectState(first);
    if (typeof first.again === "number")
      this.#warmRounds[job.countsParse ? "warm-with-parse" : "warm"].push(toRound(first, first.again));
    return true;
  }

  async time(measure: Measure): Promise<void> {
    if (isWarm(measure)) return this.#timeWarm(measure);
    const first = await (this.plan.script?.time() ?? this.#firstCall(false));
    if (!isSameAnswer(first.answer, this.answer)) {
      const cause = `Gave ${this.answer} at first and ${first.answer ?? "something else"} later, each from a fresh start.`;
      throw new AocError("WRONG_ANSWER", cause, { subject: this.#subject.label });
    }
    this.#firstCalls.push(first);
  }

  /** Records a CPU profile apart from the timing, because profiling slows the code down. */
  profile(): ReturnType<typeof profile> {
    const { script, host, job } = this.plan;
    const effort = this.keepsState ? 0 : this.effort;
    return script?.profile() ?? host.call("profile", { ...job, effort }, this.#subject);
  }

  figures(): Figures {
    const { peakRssBytes, ownBytes, parseMs, externalBytes } = this.#first;
    const garbage = (!this.keepsState && this.#garbage) || this.#first;
    const rounds = this.#roundsOf(this.ownMeasure);
    const medianMs = median(this.timesOf(this.ownMeasure));
    return {
      answer: this.answer,
      medianMs,
      spreadMs: median(rounds.map(({ ms, spreadMs }) => Math.max(spreadMs, Math.abs(ms - medianMs)))),
      coldMs: median(this.timesOf("cold")),
      samples: sum(rounds.map(({ samples }) => samples)),
      peakRssBytes,
      ownBytes,
      // Dead typed arrays are freed in the background, which hides new ones. A first call has none.
      allocatedBytes: Math.round(garbage.heapBytes + Math.max(garbage.externalBytes, externalBytes)),
      gcShare: Math.min(1, garbage.collectingMs / garbage.ms),
      parseMs,
      topLevelMs: median(this.#firstCalls.map(({ topLevelMs }) => topLevelMs)),
      keepsState: this.keepsState,
      isScript: this.plan.script !== undefined,
      rounds: rounds.map(({ ms, referenceMs }) => ({ ms, referenceMs })),
    };
  }

  async #timeWarm(measure: WarmMeasure): Promise<void> {
    const { answer, isAsync, again } = this.#first;
    const countsParse = measure === "warm-with-parse";
    const wantsGarbage = !this.#garbage && !again && !countsParse;
    const call = { ...this.plan.job, countsParse, answer, isAsync, effort: this.effort, wantsGarbage };
    const round = await this.plan.host.call("timeWarm", call, this.#subject);
    // Some state shows only after many calls.
    if (round === null) this.keepsState = true;
    else this.#warmRounds[measure].push(round);
    this.#garbage ??= round?.garbage;
  }

  async #detectState({ again }: FirstCall): Promise<boolean> {
    if (again === "differs") return true;
    const isSuspect = typeof again === "number" && again < MEMO_THRESHOLD * this.#callMs;
    if (this.#callMs >= LONG_CALL_MS || (typeof again === "number" && !isSuspect)) return isSuspect;
    const subject = { ...this.#subject, nodeFlags: COUNTING_FLAGS, timeoutSeconds: 10 + this.runMs / 20 };
    try {
      this.#work = await this.plan.host.call("compareWork", this.plan.job, subject);
      return this.#work.keepsState;
    } catch (error) {
      // The first call worked, so the state that it left must have made the second one throw or hang.
      if (isAocError(error)) return true;
      throw error;
    }
  }

  #firstCall(triesAgain: boolean): Promise<FirstCall> {
    return this.plan.host.call("firstCall", { ...this.plan.job, triesAgain }, this.#subject);
  }

  #roundsOf(measure: Measure): readonly Round[] {
    if (isWarm(measure)) return this.#warmRounds[measure];
    // What a day does at its top level, short of real work, is to load and compile all its strategies.
    const countsTopLevel = measure === "whole-run" && (this.plan.host.plugin.isFile || this.worksAtTopLevel);
    const extraMs = ({ parseMs, topLevelMs }: FirstCall): number =>
      (measure === "cold" ? 0 : parseMs) + (countsTopLevel ? topLevelMs : 0);
    return this.#firstCalls.map((call) => toRound(call, call.ms + extraMs(call)));
  }

  get #first(): FirstCall {
    return this.#firstCalls[0]!;
  }

  get #callMs(): number {
    return this.timesOf(this.plan.job.countsParse ? "cold-with-parse" : "cold")[0]!;
  }

  get #subject(): CallInfo {
    const { host, job, sizeLabel } = this.plan;
    const { label, inputName } = host.describeJob(job);
    return { label: sizeLabel ? `${label} at ${sizeLabel}` : label, inputName };
  }
}

function toRound(load: CpuLoad, ms: number): Round {
  // The timer can read zero.
  return { ...load, ms: ms || 1e-6, spreadMs: 0, samples: 1 };
}
