import { join } from "node:path";
import { AocError, areSameAnswers, displayPath, exceededLimit, isAocError } from "@aoc-workbench/core/host";
import { inputHash, writeAtomically } from "@aoc-workbench/store";
import { summarizeAnswer, truncateLine } from "@aoc-workbench/terminal";
import type { BenchOptions } from "../options.ts";
import { type Contest, type EmptyRow, emptyRow, type Row, type RowKey } from "../rows.ts";
import { findCloseCalls, rankAmong } from "../statistics/ranking.ts";
import type { ContestPlan, StrategyPlan } from "./plan.ts";
import { type ProfileSummary, summarizeProfile } from "./profile-summary.ts";
import { Sampler } from "./sampler.ts";
import { planRound, rankedTimes, ranksCold } from "./schedule.ts";

/** A sweep spends less time on each size, since it has many and its curves show their own noise. */
const SWEEP_EFFORT = 0.4;
const MAX_ROUNDS = 30;

/**
 * Measures the strategies in alternating rounds, until their order is clear or the time is up.
 * `budgetMs` is given the times of the first calls. A strategy's failure is reported at once, and the rest go on.
 */
export async function measureContest(
  plan: ContestPlan,
  options: BenchOptions,
  budgetMs: (callsMs: readonly number[]) => number,
): Promise<Contest> {
  const emptyRows = new Map<StrategyPlan, EmptyRow>();
  let active: Sampler[] = [];
  const attempt = async (sampler: Sampler, work: () => Promise<unknown>): Promise<void> => {
    try {
      await work();
    } catch (error) {
      if (!isAocError(error) || error.code === "BAD_INPUT") throw error;
      options.report.fail(error);
      active = active.filter((other) => other !== sampler);
      const reason = `failed: ${error.cause.split("\n")[0]}`;
      emptyRows.set(sampler.plan, emptyRow(keyOf(sampler.plan), "failed", reason));
    }
  };

  for (const each of plan.strategies) {
    const limit = exceededLimit(each.strategy, each.job.params);
    const sampler = new Sampler(each, options.effort * (options.sweep ? SWEEP_EFFORT : 1));
    if (limit !== undefined)
      emptyRows.set(each, emptyRow(keyOf(each), "over-limit", `past its limit of ${limit}`));
    else await attempt(sampler, async () => (await sampler.start()) && active.push(sampler));
  }

  const dispute = findDispute(plan, active);
  if (dispute) options.report.fail(dispute);
  const end =
    performance.now() + (dispute ? 0 : options.effort * budgetMs(active.map(({ callMs }) => callMs)));
  for (let round = 0; round < MAX_ROUNDS; round++) {
    for (const { sampler, isCold, isNeeded } of planRound(round, active, options)) {
      if (active.includes(sampler) && (isNeeded || performance.now() + sampler.callMs < end))
        await attempt(sampler, () => (isCold ? sampler.timeCold() : sampler.timeWarm()));
    }
  }

  const profiles = new Map<Sampler, ProfileSummary>();
  for (const sampler of options.profile ? active : []) {
    await attempt(sampler, async () => profiles.set(sampler, await storeProfile(sampler, options)));
  }

  const isCold = ranksCold(active, options);
  const times = new Map(active.map((each) => [each.plan.label, rankedTimes(each, isCold)]));
  const rows = plan.strategies.flatMap((each): Row | [] => {
    const sampler = active.find(({ plan }) => plan === each);
    if (sampler === undefined) return emptyRows.get(each) ?? [];
    const own = times.get(each.label)!;
    return {
      ...keyOf(each),
      status: dispute ? "disputed" : "measured",
      ...sampler.figures(),
      rankedBy: isCold ? "cold" : "warm",
      ...rankAmong(own, dispute ? [own] : [...times.values()]),
      profile: profiles.get(sampler),
    };
  });
  return {
    part: plan.job.part,
    params: plan.job.params,
    inputName: plan.job.input.name,
    isOwnSize: plan.isOwnSize,
    rows,
    closeCalls: findCloseCalls(times),
    wasMachineBusy: active.some(({ wasMachineBusy }) => wasMachineBusy),
  };
}

/** Returns an error if the strategies' answers differ from each other, or from the expected one. */
function findDispute({ puzzle, job }: ContestPlan, samplers: readonly Sampler[]): AocError | undefined {
  const claims = samplers.map(({ plan, answer }) => ({ prefix: `${plan.label} gives`, answer }));
  if (job.expected !== undefined) claims.push({ prefix: `${job.input.name} expects`, answer: job.expected });
  if (areSameAnswers(claims.map(({ answer }) => answer))) return undefined;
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
  const path = join(
    project.root,
    "profiles",
    `${escapeName(puzzle.replace("/", "-"))}-part${job.part}-${escapeName(label)}.cpuprofile`,
  );
  const profile = await sampler.profile();
  writeAtomically(path, JSON.stringify(profile));
  return summarizeProfile(profile, displayPath(path));
}
