import { join } from "node:path";
import { AocError, areSameAnswers, exceededLimit, isAocError, shown } from "@aoc-workbench/core/host";
import { inputHash, writeAtomically } from "@aoc-workbench/store";
import { clip, type Report } from "@aoc-workbench/terminal";
import type { BenchOptions } from "../options.ts";
import { type Contest, type EmptyRow, emptyRow, type Row, type RowKey } from "../rows.ts";
import { isOpen } from "../statistics/interval.ts";
import { standingOf } from "../statistics/ranking.ts";
import { Contender } from "./contender.ts";
import type { ContestPlan, Entrant } from "./plan.ts";
import { type ProfileSummary, summarize } from "./profile-summary.ts";

/** A sweep has many points, and its curves show their own noise. */
const SWEEP_EFFORT = 0.4;
const MOST_ROUNDS = 30;

export interface Outcome {
  readonly contest: Contest;
  readonly wasBusy: boolean;
}

/**
 * Measures the strategies in alternating rounds, until their order is clear or the time is up.
 * `allowanceMs` is asked once the first calls are made.
 */
export async function holdContest(
  plan: ContestPlan,
  options: BenchOptions,
  allowanceMs: () => number,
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
    const contender = new Contender(entrant, options.sweep ? SWEEP_EFFORT : 1);
    if (limit !== undefined)
      empty.set(entrant, emptyRow(keyOf(entrant), "over-limit", `past its limit of ${limit}`));
    else await attempt(contender, async () => (await contender.begin()) && field.add(contender));
  }

  const isDisputed = reportDispute(plan, [...field], options.report);
  const end = performance.now() + allowanceMs();
  for (let round = 0, lastMs = 0; round < MOST_ROUNDS; round++) {
    const start = performance.now();
    const hasTime = ({ callMs }: Contender): boolean => start + Math.max(lastMs / 2, callMs) < end;
    const due = [...field].filter(
      (each) =>
        each.rounds.length === round &&
        (isDisputed ? round === 0 : needsRound(each, field, hasTime(each), options)),
    );
    for (const contender of round % 2 ? due.reverse() : due)
      await attempt(contender, () => contender.timeRound());
    if (due.length > 0) lastMs = performance.now() - start;
  }

  const profiles = new Map<Contender, ProfileSummary>();
  for (const contender of options.profile ? field : []) {
    await attempt(contender, async () => profiles.set(contender, await storeProfile(contender, options)));
  }

  const times = new Map([...field].map((each) => [each, each.times]));
  const rows = plan.entrants.flatMap((entrant): Row | [] => {
    const contender = [...field].find((each) => each.entrant === entrant);
    if (contender === undefined) return empty.get(entrant) ?? [];
    const standing = standingOf(
      times.get(contender)!,
      isDisputed ? [times.get(contender)!] : [...times.values()],
    );
    const status = isDisputed ? "disputed" : "measured";
    return {
      ...keyOf(entrant),
      status,
      ...contender.figures(),
      ...standing,
      profile: profiles.get(contender),
    };
  });
  const { part, params, input } = plan.job;
  return {
    contest: { part, params, inputName: input.name, isOwnSize: plan.isOwnSize, rows },
    wasBusy: [...field].some(({ wasCrowdedOut }) => wasCrowdedOut),
  };
}

function needsRound(
  contender: Contender,
  field: ReadonlySet<Contender>,
  hasTime: boolean,
  options: BenchOptions,
): boolean {
  const { times, isLong } = contender;
  if (times.length < (isLong ? 1 : 2)) return true;
  if (!hasTime) return false;
  // With no rival at hand, only its own rounds can tell a later run how much it varies.
  const isKept = options.save !== undefined || options.compare !== undefined;
  const fewest = isKept && !options.sweep ? (isLong ? 3 : 10) : isLong ? 1 : 4;
  const rivals = [...field].filter((other) => other !== contender && other.rounds.length >= times.length);
  return times.length < fewest || rivals.some((other) => isOpen(times, other.times));
}

function reportDispute({ puzzle, job }: ContestPlan, field: readonly Contender[], report: Report): boolean {
  if (
    areSameAnswers([
      ...field.map(({ answer }) => answer),
      ...(job.expected === undefined ? [] : [job.expected]),
    ])
  )
    return false;
  const said = field.map(({ entrant, answer }) => `${entrant.label} gives ${clip(answer, 200)}`);
  if (job.expected !== undefined) said.push(`${job.input.name} expects ${job.expected}`);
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
  return summarize(profile, shown(path));
}
