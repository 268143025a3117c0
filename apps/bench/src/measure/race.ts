import { dirname, join, resolve } from "node:path";
import {
  AocError,
  areSameAnswers,
  displayPath,
  exceededLimit,
  rethrowUnlessExpected,
} from "@aoc-workbench/core/host";
import { inputHash, writeAtomically } from "@aoc-workbench/store";
import { summarizeAnswer, truncateLine } from "@aoc-workbench/terminal";
import type { BenchOptions } from "../options.ts";
import { type Contest, type Row, type RowKey, SLACK_MS, unrankedRow } from "../rows.ts";
import { median } from "../statistics/interval.ts";
import { findCloseCalls, rankAmong } from "../statistics/ranking.ts";
import { asFailure } from "./entrants.ts";
import type { ContestPlan, StrategyPlan } from "./plan.ts";
import { type ProfileSummary, summarizeProfile } from "./profile-summary.ts";
import { Sampler } from "./sampler.ts";
import { budgetMs, chooseNext, LONG_CALL_MS, totalRoundMs } from "./schedule.ts";

/** A contest under way. A strategy's failure is reported at once, and the rest go on. */
export class Race {
  readonly #unranked = new Map<StrategyPlan, Row>();
  #active: Sampler[] = [];

  constructor(
    private readonly plan: ContestPlan,
    private readonly options: BenchOptions,
  ) {}

  get isSlow(): boolean {
    return totalRoundMs(this.#active) >= LONG_CALL_MS;
  }

  /** Makes each strategy's first call, which gives its answer and its cost. */
  async start(): Promise<void> {
    const { strategies, methods } = this.plan;
    const refusals = new Map<StrategyPlan, AocError>();
    for (const each of strategies) {
      const limit = exceededLimit(each.strategy, each.job.params);
      const sampler = new Sampler(each, methods.wanted, this.options.effort);
      try {
        if (each.loadError) this.#markFailed(each, each.loadError);
        else if (limit !== undefined)
          this.#unranked.set(
            each,
            unrankedRow(keyOf(each), "over-limit", `past its limit of ${limit}`),
          );
        else if (await sampler.start()) this.#active.push(sampler);
      } catch (caught) {
        const error = rethrowUnlessExpected(caught);
        if (error.code === "BAD_INPUT") refusals.set(each, error);
        else this.#fail(each, error);
      }
    }
    // The input is at fault only if no strategy takes it.
    const [refusal] = refusals.values();
    if (refusal && this.#active.length === 0) throw refusal;
    for (const [each, error] of refusals) this.#fail(each, error);

    // A long call is only timed cold, and so are its rivals. In a sweep they stay warm, or their curves would jump.
    const long = this.#active.filter(({ isLong }) => isLong);
    const cold = long.length > 0 && !this.options.sweep ? this.#active : long;
    for (const sampler of cold) sampler.method = methods.first;
  }

  /** Measures the strategies in turns, until their order is clear or the time is up. */
  async finish(spareMs: number): Promise<Contest> {
    const options = this.options;
    const dispute = findDispute(this.plan, this.#active);
    if (dispute) options.report.fail(dispute);
    else if (this.#active[0]?.answer === null)
      options.report.status.warn(
        `No answer was checked, since no rival gave one for part ${this.plan.job.part}. --part enters a script in another.`,
      );
    const { pageAdvice } = this.plan.job.input.example ?? {};
    if (pageAdvice && (dispute || this.#unranked.size > 0)) options.report.status.note(pageAdvice);
    if (!dispute) await this.#runRounds(spareMs);

    const profiles = new Map<Sampler, ProfileSummary>();
    for (const sampler of options.profile ? this.#active : [])
      await this.#attempt(sampler, async () =>
        profiles.set(sampler, await storeProfile(sampler, options)),
      );
    return this.#result(dispute !== undefined, profiles);
  }

  async #runRounds(spareMs: number): Promise<void> {
    const { save, compare, sweep, effort } = this.options;
    const isSaved = (save ?? compare) !== undefined && !sweep;
    const end = performance.now() + effort * budgetMs(this.#active, spareMs, isSaved);
    for (;;) {
      const next = chooseNext(this.#active, {
        leftMs: end - performance.now(),
        slackMs: this.#slackMs,
        isSaved,
      });
      if (next === undefined) return;
      await this.#attempt(next, () => next.runRound());
    }
  }

  get #slackMs(): number {
    return Math.min(...this.#active.map(({ method }) => SLACK_MS[method.rankedBy]));
  }

  #result(isDisputed: boolean, profiles: ReadonlyMap<Sampler, ProfileSummary>): Contest {
    const { job, strategies, methods } = this.plan;
    const times = new Map(this.#active.map(({ plan, times }) => [plan.label, times]));
    const rows = strategies.flatMap((each): Row | [] => {
      const sampler = this.#active.find(({ plan }) => plan === each);
      if (sampler === undefined) return this.#unranked.get(each) ?? [];
      const figures = { ...sampler.figures(), profile: profiles.get(sampler) };
      const { answer } = figures;
      const reason =
        answer === null ? "prints no agreed answer" : `answers ${summarizeAnswer(answer)}`;
      if (isDisputed) return { ...unrankedRow(keyOf(each), "disputed", reason), ...figures };
      const own = times.get(each.label)!;
      const ranking = {
        rankedMs: median(own),
        ...rankAmong(own, [...times.values()], this.#slackMs),
      };
      return { ...keyOf(each), status: "measured", ...figures, ...sampler.method, ...ranking };
    });
    return {
      part: job.part,
      params: job.params,
      inputName: job.input.name,
      wantedMeasure: methods.wanted.rankedBy,
      rows,
      closeCalls: isDisputed ? [] : findCloseCalls(times, this.#slackMs),
      wasMachineBusy: this.#active.some(({ wasMachineBusy }) => wasMachineBusy),
    };
  }

  async #attempt(sampler: Sampler, work: () => Promise<unknown>): Promise<void> {
    await work().catch((error: unknown) => this.#fail(sampler.plan, rethrowUnlessExpected(error)));
  }

  #fail(plan: StrategyPlan, error: AocError): void {
    this.options.report.fail(asFailure(error, plan.host.describeJob(plan.job).label));
    this.#active = this.#active.filter((sampler) => sampler.plan !== plan);
    this.#markFailed(plan, error);
  }

  #markFailed(plan: StrategyPlan, { cause }: AocError): void {
    this.#unranked.set(plan, unrankedRow(keyOf(plan), "failed", `failed: ${cause.split("\n")[0]}`));
  }
}

/** Returns an error if the answers differ from each other or from the expected one, or if a script doesn't print them. */
function findDispute(
  { puzzle, job }: ContestPlan,
  samplers: readonly Sampler[],
): AocError | undefined {
  const claims = samplers.flatMap(({ plan, answer }) =>
    answer === null ? [] : { prefix: `${plan.label} gives`, answer },
  );
  if (claims.length === 0) return undefined;
  if (job.expected !== undefined)
    claims.push({ prefix: `${job.input.name} expects`, answer: job.expected });
  if (areSameAnswers(claims.map(({ answer }) => answer)))
    return samplers.map(({ plan }) => plan.script?.confirm(claims[0]!.answer, job)).find(Boolean);
  const lines = claims.map(
    ({ prefix, answer }) => `${prefix} ${truncateLine(summarizeAnswer(answer), 200)}`,
  );
  return new AocError("WRONG_ANSWER", `the answers differ.\n  ${lines.join("\n  ")}`, {
    subject: `${puzzle} part ${job.part}`,
  });
}

function keyOf({
  host,
  puzzle,
  label,
  step,
  strategy,
  job: { part, params, input },
}: StrategyPlan): RowKey {
  const { entry } = host.plugin;
  return {
    puzzle,
    part,
    strategy: label,
    description: strategy.description,
    source: displayPath(strategy.source ? resolve(dirname(entry), strategy.source) : entry),
    step,
    params,
    input: input.source,
    inputHash: inputHash(input.text),
  };
}

async function storeProfile(sampler: Sampler, { project }: BenchOptions): Promise<ProfileSummary> {
  const { puzzle, label, job } = sampler.plan;
  const escapeName = (name: string): string =>
    name.replace(/[^\w-]/gu, (character) => `%${character.codePointAt(0)!.toString(16)}`);
  const name = `${escapeName(puzzle.replace("/", "-"))}-part${job.part}-${escapeName(label)}`;
  const path = join(project.root, "profiles", `${name}.cpuprofile`);
  const profile = await sampler.profile();
  writeAtomically(path, JSON.stringify(profile));
  return summarizeProfile(profile, displayPath(path));
}
