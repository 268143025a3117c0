import { sum } from "@aoc-workbench/core";
import { AocError, isSameAnswer, rethrowUnlessExpected } from "@aoc-workbench/core/host";
import type { CallInfo } from "@aoc-workbench/runner";
import type { Figures, Method } from "../rows.ts";
import { median, type Times } from "../statistics/interval.ts";
import type { FirstCall } from "./inside/first-call.ts";
import type { CpuLoad } from "./inside/gauges.ts";
import type { profile } from "./inside/profile.ts";
import type { Round } from "./inside/time-warm.ts";
import type { StrategyPlan } from "./plan.ts";
import { LONG_CALL_MS, type Standing } from "./schedule.ts";

/** The timer can read zero, of which there is no ratio. */
const MIN_MS = 1e-6;
const WARM_ADVICE =
  "Its first call worked, so it may keep something for the next. Then leave out --warm and pure: true.";

/** Takes and keeps the measurements of one strategy in one contest. Every measurement has a fresh process. */
export class Sampler implements Standing {
  readonly #firstCalls: FirstCall[] = [];
  readonly #warmRounds: Round[] = [];
  roundMs = 0;

  constructor(
    readonly plan: StrategyPlan,
    public method: Method,
    private readonly effort: number,
  ) {}

  /** A script has none until its rivals confirm one. */
  get answer(): string | null {
    return this.plan.script?.answer ?? this.#first.answer;
  }

  get isLong(): boolean {
    const { ms, parseMs } = this.#first;
    return ms + (this.method.countsParse ? parseMs : 0) >= LONG_CALL_MS;
  }

  /** The times on which the strategy is ranked. */
  get times(): Times {
    if (this.method.rankedBy === "warm") return this.#warmRounds.map(({ ms }) => ms);
    return this.#firstCalls.map((call) => this.#rankedMs(call));
  }

  /** Whether the calls got far less CPU time than wall time, or other processes kept the remaining cores busy. */
  get wasMachineBusy(): boolean {
    const total = (name: keyof CpuLoad): number => sum(this.#rounds.map((round) => round[name]));
    const wallMs = total("wallMs");
    // A solver that awaits, or a top level, may just be waiting.
    const mayWait = this.#first.isAsync || this.method.rankedBy === "whole-run";
    const lackedCpu = !mayWait && total("cpuMs") < 0.75 * wallMs;
    const hadNoIdleCore = total("idleMs") < 0.1 * wallMs && total("othersMs") > 0.6 * wallMs;
    return wallMs > 100 && (lackedCpu || hadNoIdleCore);
  }

  /** Makes the first call. Returns `false` for an unsolved part. */
  async start(): Promise<boolean> {
    const { script } = this.plan;
    const first = script?.firstRun ?? (await this.#callFirst());
    this.#firstCalls.push(first);
    this.roundMs = first.topLevelMs + first.parseMs + first.ms;
    return script !== undefined || first.answer !== null;
  }

  async runRound(): Promise<void> {
    const start = performance.now();
    if (this.method.rankedBy === "warm") this.#warmRounds.push(await this.#callWarm());
    else this.#firstCalls.push(await this.#callFirstAgain());
    this.roundMs = performance.now() - start;
  }

  /** Records a CPU profile of what is timed. It has a process of its own, because profiling slows the code down. */
  profile(): ReturnType<typeof profile> {
    const { script, host, job } = this.plan;
    if (script) return script.profile();
    const { rankedBy, countsParse } = this.method;
    const effort = rankedBy === "warm" ? this.effort : 0;
    return host.call("profile", { ...job, countsParse, effort }, this.#callInfo("profile"));
  }

  figures(): Figures {
    const first = this.#first;
    const rounds = this.#rounds;
    const medianMs = median(rounds.map(({ ms }) => ms));
    const garbage = this.#warmRounds[0]?.garbage ?? { ...first, ms: this.#rankedMs(first) };
    const medianOfFirstCalls = (name: "ms" | "parseMs" | "topLevelMs"): number =>
      median(this.#firstCalls.map((call) => call[name]));
    return {
      answer: this.answer,
      medianMs,
      spreadMs: median(
        rounds.map(({ ms, spreadMs }) => Math.max(spreadMs, Math.abs(ms - medianMs))),
      ),
      coldMs: medianOfFirstCalls("ms"),
      parseMs: medianOfFirstCalls("parseMs"),
      topLevelMs: medianOfFirstCalls("topLevelMs"),
      samples: sum(rounds.map(({ samples }) => samples)),
      peakRssBytes: first.peakRssBytes,
      ownBytes: first.ownBytes,
      // Dead typed arrays are freed in the background, which hides new ones. A first call has none.
      allocatedBytes: Math.round(
        garbage.heapBytes + Math.max(garbage.externalBytes, first.externalBytes),
      ),
      gcShare: Math.min(1, garbage.collectingMs / garbage.ms),
      isScript: this.plan.script !== undefined,
      rounds: rounds.map(({ ms, rankedMs, referenceMs }) => ({ ms, rankedMs, referenceMs })),
    };
  }

  #callFirst(): Promise<FirstCall> {
    return this.plan.host.call("firstCall", this.plan.job, this.#callInfo("costs"));
  }

  async #callFirstAgain(): Promise<FirstCall> {
    const call = await (this.plan.script?.time() ?? this.#callFirst());
    if (isSameAnswer(call.answer, this.answer)) return call;
    const cause = `Gave ${this.answer} at first and ${call.answer ?? "something else"} later, each from a fresh start.`;
    throw new AocError("WRONG_ANSWER", cause, { subject: this.#callInfo().label });
  }

  async #callWarm(): Promise<Round> {
    const { answer, isAsync } = this.#first;
    const { countsParse } = this.method;
    const wantsGarbage = this.#warmRounds.length === 0;
    const job = {
      ...this.plan.job,
      countsParse,
      answer,
      isAsync,
      effort: this.effort,
      wantsGarbage,
    };
    try {
      return await this.plan.host.call("timeWarm", job, this.#callInfo());
    } catch (error) {
      const { code, cause, subject } = rethrowUnlessExpected(error);
      throw new AocError(code, `${cause}\n  ${WARM_ADVICE}`, { subject });
    }
  }

  get #first(): FirstCall {
    return this.#firstCalls[0]!;
  }

  /** The warm rounds if there are any, and otherwise the first calls. */
  get #rounds(): (Round & { rankedMs: number })[] {
    if (this.#warmRounds.length > 0)
      return this.#warmRounds.map((round) => ({ ...round, rankedMs: round.ms }));
    return this.#firstCalls.map((call) => ({
      ...call,
      ms: Math.max(call.ms, MIN_MS),
      rankedMs: this.#rankedMs(call),
      spreadMs: 0,
      samples: 1,
    }));
  }

  #rankedMs({ topLevelMs, parseMs, ms }: FirstCall): number {
    return Math.max(this.method.rankedBy === "whole-run" ? topLevelMs + parseMs + ms : ms, MIN_MS);
  }

  /** In a whole run, `profiler` starts before the top level. */
  #callInfo(profiler?: "costs" | "profile"): CallInfo {
    const { host, job, sizeLabel } = this.plan;
    const { label, inputName } = host.describeJob(job);
    return {
      label: sizeLabel ? `${label} at ${sizeLabel}` : label,
      inputName,
      profiler: this.method.rankedBy === "whole-run" ? profiler : undefined,
    };
  }
}
