/** One strategy in one contest, and all that is measured of it. Every measurement has a fresh process. */

import { AocError, isAocError, isSameAnswer } from "@aoc-workbench/core/host";
import type { Subject } from "@aoc-workbench/runner";
import type { Figures } from "../rows.ts";
import { median } from "../statistics/interval.ts";
import { COUNTING_FLAGS } from "./inside/compare-work.ts";
import { type FirstCall, LONG_CALL_MS } from "./inside/first-call.ts";
import type { Load } from "./inside/gauges.ts";
import type { profile } from "./inside/profile.ts";
import type { WarmRound } from "./inside/time-warm.ts";
import type { Entrant } from "./plan.ts";

/** A second call that takes less of the first one's time than this may owe that to a memo. */
const SUSPICIOUS_SHARE = 0.7;

type Round = Pick<WarmRound, "ms" | "spreadMs" | "samples" | "referenceMs" | keyof Load>;

export class Contender {
  readonly entrant: Entrant;
  readonly #firstCalls: Round[] = [];
  readonly #warmRounds: Round[] = [];
  readonly #effort: number;
  #first!: FirstCall & { readonly answer: string };
  #garbage: WarmRound["garbage"];
  #keepsState = false;

  constructor(entrant: Entrant, effort: number) {
    this.entrant = entrant;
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

  /** Such a call needs no warm-up, and may be measured just once. */
  get isLong(): boolean {
    return this.#first.ms >= LONG_CALL_MS;
  }

  get keepsState(): boolean {
    return this.#keepsState;
  }

  get isColdOnly(): boolean {
    return this.#keepsState || this.isLong;
  }

  /** Whether its calls got far less of a processor than they took time, or others kept all the rest busy. */
  get wasCrowdedOut(): boolean {
    const total = (name: keyof Load): number => this.#rounds.reduce((sum, round) => sum + round[name], 0);
    const wallMs = total("wallMs");
    // A solver that awaits may just be waiting.
    const fellShort = !this.#first.isAsync && total("cpuMs") < 0.75 * wallMs;
    return (
      wallMs > 100 && (fellShort || (total("idleMs") < 0.1 * wallMs && total("othersMs") > 0.6 * wallMs))
    );
  }

  /** The cold call, and whether calls may share a process. Gives `false` for an unsolved part. */
  async begin(): Promise<boolean> {
    const first = await this.#firstCall(true);
    if (first.answer === null) return false;
    this.#first = { ...first, answer: first.answer };
    this.#keepsState = await this.#findsState(first);
    this.#firstCalls.push(asRound(first, first.ms));
    if (typeof first.again === "number") this.#warmRounds.push(asRound(first, first.again));
    return true;
  }

  async timeCold(): Promise<void> {
    const first = await this.#firstCall(false);
    if (!isSameAnswer(first.answer, this.answer)) {
      const cause = `Gave ${this.answer} at first and ${first.answer} later, each from a fresh start.`;
      throw new AocError("WRONG_ANSWER", cause, { subject: this.#subject.label });
    }
    this.#firstCalls.push(asRound(first, first.ms));
  }

  async timeWarm(): Promise<void> {
    const { answer, isAsync } = this.#first;
    const call = {
      ...this.entrant.job,
      answer,
      isAsync,
      effort: this.#effort,
      wantsGarbage: !this.#garbage && !this.#first.again,
    };
    const round = await this.entrant.host.call("timeWarm", call, this.#subject);
    // Some state shows only after many calls.
    if (round === null) this.#keepsState = true;
    else this.#warmRounds.push(round);
    this.#garbage ??= round?.garbage;
  }

  /** In a process of its own, because profiling slows the code down. */
  profile(): ReturnType<typeof profile> {
    return this.entrant.host.call(
      "profile",
      { ...this.entrant.job, effort: this.#keepsState ? 0 : this.#effort },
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

  async #findsState({ ms, parseMs, again }: FirstCall): Promise<boolean> {
    if (again === "differs") return true;
    if (this.isLong) return again !== "cut off";
    if (typeof again === "number" && again > SUSPICIOUS_SHARE * ms) return false;
    const subject = { ...this.#subject, nodeFlags: COUNTING_FLAGS, timeoutSeconds: 10 + (ms + parseMs) / 20 };
    try {
      return (await this.entrant.host.call("compareWork", this.entrant.job, subject)).keepsState;
    } catch (error) {
      // The first call has worked, so it is what that left behind that made the second throw or hang.
      if (isAocError(error)) return true;
      throw error;
    }
  }

  #firstCall(triesAgain: boolean): Promise<FirstCall> {
    return this.entrant.host.call("firstCall", { ...this.entrant.job, triesAgain }, this.#subject);
  }

  get #rounds(): readonly Round[] {
    return this.isColdOnly ? this.#firstCalls : this.#warmRounds;
  }

  get #subject(): Subject {
    const { host, job, place } = this.entrant;
    const { label, inputName } = host.subject(job);
    return { label: place ? `${label} at ${place}` : label, inputName };
  }
}

function asRound({ referenceMs, cpuMs, wallMs, idleMs, othersMs }: FirstCall, ms: number): Round {
  // The timer can read zero.
  return { ms: ms || 1e-6, spreadMs: 0, samples: 1, referenceMs, cpuMs, wallMs, idleMs, othersMs };
}
