import { dirname, join, resolve } from "node:path";
import {
  type AocError,
  displayPath,
  exceededLimit,
  rethrowUnlessExpected,
} from "@aoc-workbench/core/host";
import { inputHash, writeAtomically } from "@aoc-workbench/store";
import { summarizeAnswer } from "@aoc-workbench/terminal";
import { median } from "../median.ts";
import type { BenchOptions } from "../options.ts";
import {
  type MeasuredRace,
  type MeasuredRow,
  minGapMsOf,
  type RowKey,
  type UnrankedRow,
  unrankedRow,
} from "../results.ts";
import { checkAnswers } from "./check-answers.ts";
import { figuresOf, wasMachineBusy } from "./figures.ts";
import type { RacePlan, StrategyPlan } from "./plan.ts";
import { type ProfileSummary, summarizeProfile } from "./profile-summary.ts";
import { Sampler } from "./sampler.ts";
import { budgetMs, chooseNext, LONG_CALL_MS, oneRoundEachMs } from "./schedule.ts";
import { blameSolution } from "./solutions.ts";

/**
 * A race under way. Call `start`, and then `finish`; other races may run in between. A strategy
 * that fails is reported at once and drops out, and the others go on.
 */
export class Race {
  /** One for each strategy that is still in the race. */
  #samplers: Sampler[] = [];
  /** The rows of the strategies that have failed, or are past their limit. */
  readonly #droppedOut = new Map<StrategyPlan, UnrankedRow>();
  readonly #profiles = new Map<Sampler, ProfileSummary>();
  #isDisputed = false;

  constructor(
    private readonly plan: RacePlan,
    private readonly options: BenchOptions,
  ) {}

  get isSlow(): boolean {
    return oneRoundEachMs(this.#samplers) >= LONG_CALL_MS;
  }

  /** Makes each strategy's first call, which gives its answer and shows how long it takes. */
  async start(): Promise<void> {
    const inputErrors = new Map<StrategyPlan, AocError>();
    for (const strategy of this.plan.strategies) {
      try {
        await this.#startStrategy(strategy);
      } catch (caught) {
        const error = rethrowUnlessExpected(caught);
        if (error.code === "BAD_INPUT") inputErrors.set(strategy, error);
        else this.#fail(strategy, error);
      }
    }
    // The input is at fault only if no strategy takes it.
    const [firstInputError] = inputErrors.values();
    if (firstInputError && this.#samplers.length === 0) throw firstInputError;
    for (const [strategy, error] of inputErrors) this.#fail(strategy, error);
    this.#avoidWarmingLongCalls();
  }

  /** Measures the strategies in turns, until their order is clear or the time is up. */
  async finish(spareMs: number): Promise<MeasuredRace> {
    this.#checkAnswers();
    if (!this.#isDisputed) await this.#runRounds(spareMs);
    if (this.options.profile) await this.#recordProfiles();

    const { job, measures, strategies } = this.plan;
    const rows = strategies.map((strategy) => this.#rowOf(strategy));
    return {
      part: job.part,
      params: job.params,
      inputName: job.input.name,
      wantedRankedBy: measures.wanted.rankedBy,
      rows: rows.filter((row) => row !== undefined),
      wasMachineBusy: this.#samplers.some(wasMachineBusy),
    };
  }

  async #startStrategy(strategy: StrategyPlan): Promise<void> {
    const { loadError } = strategy.solution;
    const limit = exceededLimit(strategy.outline, strategy.job.params);
    if (loadError) {
      // The error was reported when the file was loaded.
      this.#dropOut(strategy, "failed", describeFailure(loadError));
    } else if (limit !== undefined) {
      this.#dropOut(strategy, "over-limit", `past its limit of ${limit}`);
    } else {
      const sampler = new Sampler(strategy, this.plan.measures.wanted, this.options.timeScale);
      await sampler.start();
      if (sampler.isSolved) this.#samplers.push(sampler);
    }
  }

  /**
   * A strategy with a long call takes the fallback measure. So do the others, so that all have the
   * same measure. But in a sweep the others stay warm, or their curves would jump at that size.
   */
  #avoidWarmingLongCalls(): void {
    const long = this.#samplers.filter((sampler) => sampler.hasLongCall);
    if (long.length === 0) return;
    const affected = this.options.sweep ? long : this.#samplers;
    for (const sampler of affected) sampler.measure = this.plan.measures.fallback;
  }

  #checkAnswers(): void {
    const { report } = this.options;
    const { part, input } = this.plan.job;
    const error = checkAnswers(this.plan, this.#samplers);
    if (error) {
      this.#isDisputed = true;
      report.fail(error);
    } else if (this.#samplers.some(({ answer }) => answer === null)) {
      const problem = `No answer was checked, since only scripts were measured in part ${part}.`;
      report.status.warn(`${problem} To race a script in another part, use --part.`);
    }
    // A page example may itself be the cause, if the wrong text was taken from the page.
    const pageAdvice = input.example?.pageAdvice;
    const hasTrouble = this.#isDisputed || this.#droppedOut.size > 0;
    if (pageAdvice && hasTrouble) report.status.note(pageAdvice);
  }

  async #runRounds(spareMs: number): Promise<void> {
    const { savePath, comparePath, sweep, timeScale } = this.options;
    // A sweep has too many races to give each the further rounds of a saved one.
    const isSaved = !sweep && (savePath !== undefined || comparePath !== undefined);
    const deadline = performance.now() + timeScale * budgetMs(this.#samplers, { spareMs, isSaved });
    while (true) {
      const next = chooseNext(this.#samplers, {
        timeLeftMs: deadline - performance.now(),
        minGapMs: minGapMsOf(this.#samplers.map(({ measure }) => measure)),
        isSaved,
      });
      if (next === undefined) return;
      try {
        await next.runRound();
      } catch (error) {
        this.#fail(next.plan, rethrowUnlessExpected(error));
      }
    }
  }

  async #recordProfiles(): Promise<void> {
    for (const sampler of this.#samplers) {
      const path = join(this.options.project.root, "profiles", profileFileName(sampler.plan));
      try {
        const profile = await sampler.recordCpuProfile();
        writeAtomically(path, JSON.stringify(profile));
        this.#profiles.set(sampler, summarizeProfile(profile, displayPath(path)));
      } catch (error) {
        this.#fail(sampler.plan, rethrowUnlessExpected(error));
      }
    }
  }

  /** A strategy that is not solved yet has no row. */
  #rowOf(strategy: StrategyPlan): MeasuredRow | UnrankedRow | undefined {
    const sampler = this.#samplers.find(({ plan }) => plan === strategy);
    if (sampler === undefined) return this.#droppedOut.get(strategy);

    const key = rowKeyOf(strategy);
    const figures = { ...figuresOf(sampler), profile: this.#profiles.get(sampler) };
    if (this.#isDisputed) {
      return { ...unrankedRow(key, "disputed", describeAnswer(sampler.answer)), ...figures };
    }
    const rankedMs = median(sampler.times);
    return { ...key, status: "measured", ...figures, ...sampler.measure, rankedMs };
  }

  #fail(strategy: StrategyPlan, error: AocError): void {
    const { label } = strategy.solution.host.describeJob(strategy.job);
    this.options.report.fail(blameSolution(error, label));
    this.#dropOut(strategy, "failed", describeFailure(error));
  }

  #dropOut(strategy: StrategyPlan, status: UnrankedRow["status"], reason: string): void {
    this.#samplers = this.#samplers.filter(({ plan }) => plan !== strategy);
    this.#droppedOut.set(strategy, unrankedRow(rowKeyOf(strategy), status, reason));
  }
}

function describeFailure({ cause }: AocError): string {
  return `failed: ${cause.split("\n")[0]}`;
}

function describeAnswer(answer: string | null): string {
  return answer === null ? "prints no agreed answer" : `answers ${summarizeAnswer(answer)}`;
}

function rowKeyOf({ solution, outline, puzzle, label, step, job }: StrategyPlan): RowKey {
  const { entry } = solution.host.plugin;
  const source = outline.source ? resolve(dirname(entry), outline.source) : entry;
  return {
    puzzle,
    part: job.part,
    strategy: label,
    description: outline.description,
    source: displayPath(source),
    step,
    params: job.params,
    input: job.input.source,
    inputHash: inputHash(job.input.text),
  };
}

/** Returns, for example, `2020-15-part2-map.cpuprofile`. */
function profileFileName({ puzzle, part, label }: StrategyPlan): string {
  return `${escapeName(puzzle.replace("/", "-"))}-part${part}-${escapeName(label)}.cpuprofile`;
}

/** A strategy can have any name, such as `../odd`, and its file must still lie in the folder. */
function escapeName(name: string): string {
  return name.replace(/[^\w-]/gu, (character) => `%${character.codePointAt(0)!.toString(16)}`);
}
