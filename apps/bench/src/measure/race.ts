import { join } from "node:path";
import { AocError, areSameAnswers, displayPath, exceededLimit, isAocError } from "@aoc-workbench/core/host";
import { isAdvisory } from "@aoc-workbench/runner";
import { inputHash, writeAtomically } from "@aoc-workbench/store";
import { summarizeAnswer, truncateLine } from "@aoc-workbench/terminal";
import type { BenchOptions } from "../options.ts";
import { type Contest, type Row, type RowKey, unrankedRow } from "../rows.ts";
import { median } from "../statistics/interval.ts";
import { findCloseCalls, rankAmong } from "../statistics/ranking.ts";
import type { ContestPlan, StrategyPlan } from "./plan.ts";
import { type ProfileSummary, summarizeProfile } from "./profile-summary.ts";
import { Sampler } from "./sampler.ts";
import { chooseMeasure, planRound, rankedTimes, slackOf } from "./schedule.ts";

/** A sweep spends less time on each size, since it has many and its curves show their own noise. */
const SWEEP_EFFORT = 0.4;
const MAX_ROUNDS = 30;

/** A contest under way. A strategy's failure is reported at once, and the rest go on. */
export class Race {
  readonly #unranked = new Map<StrategyPlan, Row>();
  #active: Sampler[] = [];

  constructor(
    private readonly plan: ContestPlan,
    private readonly options: BenchOptions,
  ) {}

  get runsMs(): number[] {
    return this.#active.map(({ runMs }) => runMs);
  }

  /** Makes each strategy's first call, which gives its answer and its cost. */
  async start(): Promise<void> {
    const { effort, sweep } = this.options;
    for (const each of this.plan.strategies) {
      const limit = exceededLimit(each.strategy, each.job.params);
      const sampler = new Sampler(each, effort * (sweep ? SWEEP_EFFORT : 1));
      if (limit !== undefined)
        this.#unranked.set(each, unrankedRow(keyOf(each), "over-limit", `past its limit of ${limit}`));
      else await this.#attempt(sampler, async () => (await sampler.start()) && this.#active.push(sampler));
    }
  }

  /** Measures the strategies in alternating rounds, until their order is clear or the time is up. */
  async finish(budgetMs: number): Promise<Contest> {
    const options = this.options;
    const dispute = findDispute(this.plan, this.#active);
    if (dispute) options.report.fail(dispute);
    else if (this.#active[0]?.answer === null)
      options.report.status.warn(
        `No answer was checked, since no rival solves part ${this.plan.job.part}. --part enters a script in another.`,
      );
    const { found } = this.plan.job.input.example ?? {};
    if (found && (dispute || this.#unranked.size > 0)) options.report.status.note(found.advice);
    const end = performance.now() + (dispute ? 0 : options.effort * budgetMs);
    for (let round = 0; round < MAX_ROUNDS; round++) {
      for (const { sampler, measure, isNeeded } of planRound(round, this.#active, options)) {
        if (this.#active.includes(sampler) && (isNeeded || performance.now() + sampler.runMs < end))
          await this.#attempt(sampler, () => sampler.time(measure));
      }
    }

    const profiles = new Map<Sampler, ProfileSummary>();
    for (const sampler of options.profile ? this.#active : [])
      await this.#attempt(sampler, async () => profiles.set(sampler, await storeProfile(sampler, options)));
    return this.#result(dispute !== undefined, profiles);
  }

  #result(isDisputed: boolean, profiles: ReadonlyMap<Sampler, ProfileSummary>): Contest {
    const { job, strategies } = this.plan;
    const rankedBy = chooseMeasure(this.#active, this.options);
    const times = new Map(this.#active.map((each) => [each.plan.label, rankedTimes(each, rankedBy)]));
    const rows = strategies.flatMap((each): Row | [] => {
      const sampler = this.#active.find(({ plan }) => plan === each);
      if (sampler === undefined) return this.#unranked.get(each) ?? [];
      const figures = { ...sampler.figures(), profile: profiles.get(sampler) };
      const { answer } = figures;
      const reason = answer === null ? "prints no agreed answer" : `answers ${summarizeAnswer(answer)}`;
      if (isDisputed) return { ...unrankedRow(keyOf(each), "disputed", reason), ...figures };
      const own = times.get(each.label)!;
      const ranking = {
        rankedBy,
        rankedMs: median(own),
        ...rankAmong(own, [...times.values()], slackOf(rankedBy)),
      };
      return { ...keyOf(each), status: "measured", ...figures, ...ranking };
    });
    return {
      part: job.part,
      params: job.params,
      inputName: job.input.name,
      rows,
      closeCalls: findCloseCalls(times, slackOf(rankedBy)),
      wasMachineBusy: this.#active.some(({ wasMachineBusy }) => wasMachineBusy),
    };
  }

  async #attempt(sampler: Sampler, work: () => Promise<unknown>): Promise<void> {
    try {
      await work();
    } catch (error) {
      if (!isAocError(error) || error.code === "BAD_INPUT") throw error;
      this.options.report.fail(error);
      this.#active = this.#active.filter((other) => other !== sampler);
      const reason = `failed: ${error.cause.split("\n")[0]}`;
      this.#unranked.set(sampler.plan, unrankedRow(keyOf(sampler.plan), "failed", reason));
    }
  }
}

/** Returns an error if the answers differ from each other or from the expected one, or if a script doesn't print them. */
function findDispute({ puzzle, job }: ContestPlan, samplers: readonly Sampler[]): AocError | undefined {
  const claims = samplers.flatMap(({ plan, answer }) =>
    answer === null ? [] : { prefix: `${plan.label} gives`, answer },
  );
  if (claims.length === 0) return undefined;
  if (job.expected !== undefined && !isAdvisory(job))
    claims.push({ prefix: `${job.input.name} expects`, answer: job.expected });
  if (areSameAnswers(claims.map(({ answer }) => answer)))
    return samplers.map(({ plan }) => plan.script?.confirm(claims[0]!.answer, job)).find(Boolean);
  const lines = claims.map(({ prefix, answer }) => `${prefix} ${truncateLine(summarizeAnswer(answer), 200)}`);
  return new AocError("WRONG_ANSWER", `the answers differ.\n  ${lines.join("\n  ")}`, {
    subject: `${puzzle} part ${job.part}`,
  });
}

function keyOf({ puzzle, label, strategy, job: { part, params, input } }: StrategyPlan): RowKey {
  return {
    puzzle,
    part,
    strategy: label,
    description: strategy.description,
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
