import { AocError, isAocError, isSameAnswer } from "@aoc-workbench/core/host";
import type { CallInfo } from "@aoc-workbench/runner";
import type { Figures } from "../rows.ts";
import { median } from "../statistics/interval.ts";
import { COUNTING_FLAGS } from "./inside/compare-work.ts";
import { type FirstCall, LONG_CALL_MS } from "./inside/first-call.ts";
import type { CpuLoad } from "./inside/gauges.ts";
import type { profile } from "./inside/profile.ts";
import type { WarmRound } from "./inside/time-warm.ts";
import type { StrategyPlan } from "./plan.ts";

/** A second call that takes less than this share of the first one's time may have hit a memo. */
const MEMO_THRESHOLD = 0.7;

type Round = Pick<WarmRound, "ms" | "spreadMs" | "samples" | "referenceMs" | keyof CpuLoad>;

/** Takes and keeps the measurements of one strategy in one contest. Every measurement has a fresh process. */
export class Sampler {
  readonly plan: StrategyPlan;
  readonly #firstCalls: Round[] = [];
  readonly #warmRounds: Round[] = [];
  readonly #effort: number;
  #first!: FirstCall & { readonly answer: string };
  #garbage: WarmRound["garbage"];
  #keepsState = false;

  constructor(plan: StrategyPlan, effort: number) {
    this.plan = plan;
    this.#effort = effort;
  }

  get answer(): string {
    return this.#first.answer;
  }

  get coldTimes(): number[] {
    return this.#firstCalls.map(({ ms }) => ms);
  }

  get warmTimes(): number[] {
    return this.#warmRounds.map(({ ms }) => ms);
  }

  get callMs(): number {
    return this.#first.ms;
  }

  /** A long call needs no warm-up, and may be measured just once. */
  get isLong(): boolean {
    return this.#first.ms >= LONG_CALL_MS;
  }

  get keepsState(): boolean {
    return this.#keepsState;
  }

  get isColdOnly(): boolean {
    return this.#keepsState || this.isLong;
  }

  /** Whether the calls got far less CPU time than wall time, or other processes kept the remaining cores busy. */
  get wasMachineBusy(): boolean {
    const total = (name: keyof CpuLoad): number => this.#rounds.reduce((sum, round) => sum + round[name], 0);
    const wallMs = total("wallMs");
    // A solver that awaits may just be waiting.
    const lackedCpu = !this.#first.isAsync && total("cpuMs") < 0.75 * wallMs;
    return (
      wallMs > 100 && (lackedCpu || (total("idleMs") < 0.1 * wallMs && total("othersMs") > 0.6 * wallMs))
    );
  }

  /** Makes the first call, and finds out whether the solver keeps state. Returns `false` for an unsolved part. */
  async start(): Promise<boolean> {
    const first = await this.#firstCall(true);
    if (first.answer === null) return false;
    this.#first = { ...first, answer: first.answer };
    this.#keepsState = await this.#detectState(first);
    this.#firstCalls.push(toRound(first, first.ms));
    if (typeof first.again === "number") this.#warmRounds.push(toRound(first, first.again));
    return true;
  }

  async timeCold(): Promise<void> {
    const first = await this.#firstCall(false);
    if (!isSameAnswer(first.answer, this.answer)) {
      const cause = `Gave ${this.answer} at first and ${first.answer} later, each from a fresh start.`;
      throw new AocError("WRONG_ANSWER", cause, { subject: this.#subject.label });
    }
    this.#firstCalls.push(toRound(first, first.ms));
  }

  async timeWarm(): Promise<void> {
    const { answer, isAsync } = this.#first;
    const call = {
      ...this.plan.job,
      answer,
      isAsync,
      effort: this.#effort,
      wantsGarbage: !this.#garbage && !this.#first.again,
    };
    const round = await this.plan.host.call("timeWarm", call, this.#subject);
    // Some state shows only after many calls.
    if (round === null) this.#keepsState = true;
    else this.#warmRounds.push(round);
    this.#garbage ??= round?.garbage;
  }

  /** Records a CPU profile apart from the timing, because profiling slows the code down. */
  profile(): ReturnType<typeof profile> {
    return this.plan.host.call(
      "profile",
      { ...this.plan.job, effort: this.#keepsState ? 0 : this.#effort },
      this.#subject,
    );
  }

  figures(): Figures {
    const { answer, peakRssBytes, ownBytes, parseMs, externalBytes } = this.#first;
    const garbage = (!this.#keepsState && this.#garbage) || this.#first;
    const medianMs = median(this.#rounds.map(({ ms }) => ms));
    const spreads = this.#rounds.map(({ ms, spreadMs }) => Math.max(spreadMs, Math.abs(ms - medianMs)));
    return {
      answer,
      medianMs,
      spreadMs: median(spreads),
      coldMs: median(this.coldTimes),
      samples: this.#rounds.reduce((total, { samples }) => total + samples, 0),
      peakRssBytes,
      ownBytes,
      // Dead typed arrays are freed in the background, which hides new ones. A first call has none.
      allocatedBytes: Math.round(garbage.heapBytes + Math.max(garbage.externalBytes, externalBytes)),
      gcShare: Math.min(1, garbage.collectingMs / garbage.ms),
      parseMs,
      keepsState: this.#keepsState,
      rounds: this.#rounds.map(({ ms, referenceMs }) => ({ ms, referenceMs })),
    };
  }

  async #detectState({ ms, parseMs, again }: FirstCall): Promise<boolean> {
    if (again === "differs") return true;
    if (this.isLong) return again !== "cut off";
    if (typeof again === "number" && again > MEMO_THRESHOLD * ms) return false;
    const subject = { ...this.#subject, nodeFlags: COUNTING_FLAGS, timeoutSeconds: 10 + (ms + parseMs) / 20 };
    try {
      return (await this.plan.host.call("compareWork", this.plan.job, subject)).keepsState;
    } catch (error) {
      // The first call worked, so the state that it left must have made the second one throw or hang.
      if (isAocError(error)) return true;
      throw error;
    }
  }

  #firstCall(triesAgain: boolean): Promise<FirstCall> {
    return this.plan.host.call("firstCall", { ...this.plan.job, triesAgain }, this.#subject);
  }

  get #rounds(): readonly Round[] {
    return this.isColdOnly ? this.#firstCalls : this.#warmRounds;
  }

  get #subject(): CallInfo {
    const { host, job, sizeLabel } = this.plan;
    const { label, inputName } = host.describeJob(job);
    return { label: sizeLabel ? `${label} at ${sizeLabel}` : label, inputName };
  }
}

function toRound({ referenceMs, cpuMs, wallMs, idleMs, othersMs }: FirstCall, ms: number): Round {
  // The timer can read zero.
  return { ms: ms || 1e-6, spreadMs: 0, samples: 1, referenceMs, cpuMs, wallMs, idleMs, othersMs };
}
