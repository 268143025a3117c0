import { join } from "node:path";
import { AocError, areSameAnswers, displayPath, exceededLimit, isAocError } from "@aoc-workbench/core/host";
import { inputHash, writeAtomically } from "@aoc-workbench/store";
import { type Report, summarizeAnswer, truncateLine } from "@aoc-workbench/terminal";
import type { BenchOptions } from "../options.ts";
import { type Contest, type EmptyRow, emptyRow, type Row, type RowKey } from "../rows.ts";
import { closeCalls, standingOf } from "../statistics/ranking.ts";
import { Contender } from "./contender.ts";
import type { ContestPlan, Entrant } from "./plan.ts";
import { type ProfileSummary, summarize } from "./profile-summary.ts";
import { measurementsOf, rankedTimes, ranksCold } from "./schedule.ts";

/** A sweep has many points, and its curves show their own noise. */
const SWEEP_EFFORT = 0.4;
const MOST_ROUNDS = 30;

export interface Outcome {
  readonly contest: Contest;
  readonly wasBusy: boolean;
}

/**
 * Measures the strategies in alternating rounds, until their order is clear or the time is up.
 * `allowanceMs` is given the times of the first calls.
 */
export async function holdContest(
  plan: ContestPlan,
  options: BenchOptions,
  allowanceMs: (callsMs: readonly number[]) => number,
): Promise<Outcome> {
  const empty = new Map<Entrant, EmptyRow>();
  const field = new Set<Contender>();
  const attempt = async (contender: Contender, work: () => Promise<unknown>): Promise<void> => {
    try {
      await work();
    } catch (error) {
      if (!isAocError(error) || error.code === "BAD_INPUT") throw error;
      options.report.fail(error);
      field.delete(contender);
      empty.set(
        contender.entrant,
        emptyRow(keyOf(contender.entrant), "failed", `failed: ${error.cause.split("\n")[0]}`),
      );
    }
  };

  for (const entrant of plan.entrants) {
    const limit = exceededLimit(entrant.strategy, entrant.job.params);
    const contender = new Contender(entrant, options.effort * (options.sweep ? SWEEP_EFFORT : 1));
    if (limit !== undefined)
      empty.set(entrant, emptyRow(keyOf(entrant), "over-limit", `past its limit of ${limit}`));
    else await attempt(contender, async () => (await contender.begin()) && field.add(contender));
  }

  const isDisputed = reportDispute(plan, [...field], options.report);
  const end =
    performance.now() +
    (isDisputed ? 0 : options.effort * allowanceMs([...field].map(({ callMs }) => callMs)));
  for (let round = 0; round < MOST_ROUNDS; round++) {
    for (const { contender, isCold, isNeeded } of measurementsOf(round, [...field], options)) {
      if (field.has(contender) && (isNeeded || performance.now() + contender.callMs < end))
        await attempt(contender, () => (isCold ? contender.timeCold() : contender.timeWarm()));
    }
  }

  const profiles = new Map<Contender, ProfileSummary>();
  for (const contender of options.profile ? field : []) {
    await attempt(contender, async () => profiles.set(contender, await storeProfile(contender, options)));
  }

  const isCold = ranksCold([...field], options);
  const times = new Map([...field].map((each) => [each.entrant.label, rankedTimes(each, isCold)]));
  const rows = plan.entrants.flatMap((entrant): Row | [] => {
    const contender = [...field].find((each) => each.entrant === entrant);
    if (contender === undefined) return empty.get(entrant) ?? [];
    const own = times.get(entrant.label)!;
    const status = isDisputed ? "disputed" : "measured";
    return {
      ...keyOf(entrant),
      status,
      ...contender.figures(),
      rankedBy: isCold ? "cold" : "warm",
      ...standingOf(own, isDisputed ? [own] : [...times.values()]),
      profile: profiles.get(contender),
    };
  });
  const { part, params, input } = plan.job;
  return {
    contest: {
      part,
      params,
      inputName: input.name,
      isOwnSize: plan.isOwnSize,
      rows,
      closeCalls: closeCalls(times),
    },
    wasBusy: [...field].some(({ wasCrowdedOut }) => wasCrowdedOut),
  };
}

function reportDispute({ puzzle, job }: ContestPlan, field: readonly Contender[], report: Report): boolean {
  if (
    areSameAnswers([
      ...field.map(({ answer }) => answer),
      ...(job.expected === undefined ? [] : [job.expected]),
    ])
  )
    return false;
  const said = field.map(
    ({ entrant, answer }) => `${entrant.label} gives ${truncateLine(summarizeAnswer(answer), 200)}`,
  );
  if (job.expected !== undefined)
    said.push(`${job.input.name} expects ${truncateLine(summarizeAnswer(job.expected), 200)}`);
  report.fail(
    new AocError("WRONG_ANSWER", `the answers differ.\n  ${said.join("\n  ")}`, {
      subject: `${puzzle} part ${job.part}`,
    }),
  );
  return true;
}

function keyOf({ puzzle, label, strategy, job: { part, params, input } }: Entrant): RowKey {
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

async function storeProfile(contender: Contender, { project }: BenchOptions): Promise<ProfileSummary> {
  const { puzzle, label, job } = contender.entrant;
  const safe = (name: string): string =>
    name.replace(/[^\w-]/gu, (character) => `%${character.codePointAt(0)!.toString(16)}`);
  const path = join(
    project.root,
    "profiles",
    `${safe(puzzle.replace("/", "-"))}-part${job.part}-${safe(label)}.cpuprofile`,
  );
  const profile = await contender.profile();
  writeAtomically(path, JSON.stringify(profile));
  return summarize(profile, displayPath(path));
}
