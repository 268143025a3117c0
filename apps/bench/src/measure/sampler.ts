/**
 * Runs the rounds of one strategy in one race, each in a fresh process, and keeps what they give.
 *
 * Every strategy begins with a first call, its opening call, which gives its answer and its memory.
 * Each further round is another first call or, under a warm measure, a series of warm calls.
 */

import type { Profiler } from "node:inspector";
import { AocError, isSameAnswer, rethrowUnlessExpected } from "@aoc-workbench/core/host";
import type { CallInfo } from "@aoc-workbench/runner";
import type { Measure } from "../results.ts";
import { type Measurements, rankedMsOf } from "./figures.ts";
import type { ProfilerName } from "./inside/bench-program.ts";
import type { FirstCall } from "./inside/first-call.ts";
import type { WarmRound } from "./inside/warm-round.ts";
import type { StrategyPlan } from "./plan.ts";
import { LONG_CALL_MS, type Progress } from "./schedule.ts";

/** A CPU profile of warm calls covers this much solving. Any other covers one call. */
const WARM_PROFILE_MS = 1000;

export class Sampler implements Progress, Measurements {
  readonly firstCalls: FirstCall[] = [];
  readonly warmRounds: WarmRound[] = [];
  roundMs = 0;

  constructor(
    readonly plan: StrategyPlan,
    /** The race may replace a warm measure after `start`, once it knows how long a call takes. */
    public measure: Measure,
    private readonly timeScale: number,
  ) {}

  /** A script has no answer until another solution has given the one that it prints. */
  get answer(): string | null {
    return this.plan.solution.script?.answer ?? this.#openingCall.answer;
  }

  get isScript(): boolean {
    return this.plan.solution.script !== undefined;
  }

  /** A solver that is still a `todo` gives no answer. */
  get isSolved(): boolean {
    return this.isScript || this.#openingCall.answer !== null;
  }

  get hasLongCall(): boolean {
    const { ms, parseMs } = this.#openingCall;
    const callMs = this.measure.countsParse ? parseMs + ms : ms;
    return callMs >= LONG_CALL_MS;
  }

  /** Each round's time by the measure. A warm measure has none until a warm round has run. */
  get times(): number[] {
    if (this.#isWarm) return this.warmRounds.map(({ ms }) => ms);
    return this.firstCalls.map((call) => rankedMsOf(call, this.measure));
  }

  /** Makes the opening call, on which all other members rely. A script has already made it. */
  async start(): Promise<void> {
    const call = this.plan.solution.script?.firstRun ?? (await this.#timeFirstCall());
    this.firstCalls.push(call);
    this.roundMs = call.topLevelMs + call.parseMs + call.ms;
  }

  async runRound(): Promise<void> {
    const start = performance.now();
    if (this.#isWarm) {
      this.warmRounds.push(await this.#timeWarmCalls());
    } else {
      const call = await this.#timeFirstCall();
      this.#assertSameAnswer(call);
      this.firstCalls.push(call);
    }
    this.roundMs = performance.now() - start;
  }

  /** Profiles what is timed. This is no round, because profiling slows the code down. */
  recordCpuProfile(): Promise<Profiler.Profile> {
    const { script, host } = this.plan.solution;
    if (script) return script.recordCpuProfile();
    const job = {
      ...this.plan.job,
      countsParse: this.measure.countsParse,
      minSolvingMs: this.#isWarm ? this.timeScale * WARM_PROFILE_MS : 0,
    };
    return host.call("recordCpuProfile", job, this.#profiledCallInfo("cpu"));
  }

  get #openingCall(): FirstCall {
    return this.firstCalls[0]!;
  }

  get #isWarm(): boolean {
    return this.measure.rankedBy === "warm";
  }

  #timeFirstCall(): Promise<FirstCall> {
    const { script, host } = this.plan.solution;
    if (script) return script.timeRun();
    return host.call("timeFirstCall", this.plan.job, this.#profiledCallInfo("memory"));
  }

  #assertSameAnswer({ answer }: FirstCall): void {
    if (isSameAnswer(answer, this.answer)) return;
    const later = answer ?? "something else";
    const cause = `Gave ${this.answer} at first and ${later} later, each from a fresh start.`;
    throw new AocError("WRONG_ANSWER", cause, { subject: this.#callInfo().label });
  }

  async #timeWarmCalls(): Promise<WarmRound> {
    const job = {
      ...this.plan.job,
      countsParse: this.measure.countsParse,
      answer: this.#openingCall.answer,
      isAsync: this.#openingCall.isAsync,
      timeScale: this.timeScale,
      // Measuring garbage takes further calls, so only one round does it.
      measuresGarbage: this.warmRounds.length === 0,
    };
    try {
      return await this.plan.solution.host.call("timeWarmRound", job, this.#callInfo());
    } catch (error) {
      const { code, cause, subject } = rethrowUnlessExpected(error);
      const hint = "Its first call worked, so it may keep something for the next.";
      const advice = "Then leave out --warm and pure: true.";
      throw new AocError(code, `${cause}\n  ${hint} ${advice}`, { subject });
    }
  }

  /** Names the call in the progress line and in errors. */
  #callInfo(): CallInfo {
    const { solution, job, sizeLabel } = this.plan;
    const { label, inputName } = solution.host.describeJob(job);
    return { label: sizeLabel ? `${label} at ${sizeLabel}` : label, inputName };
  }

  /**
   * A whole run includes the top-level code, so the sandbox must start the profiler before it
   * loads the solution. Under any other measure the task starts the profiler itself.
   */
  #profiledCallInfo(profiler: ProfilerName): CallInfo {
    const info = this.#callInfo();
    return this.measure.rankedBy === "whole-run" ? { ...info, profiler } : info;
  }
}
