import { join } from "node:path";
import {
  AocError,
  exceededLimit,
  isAocError,
  puzzleName,
  type StrategyOutline,
  shown,
} from "@aoc-workbench/core/host";
import { callOf, type Job } from "@aoc-workbench/runner";
import { inputHash, writeAtomically } from "@aoc-workbench/store";
import type { BenchOptions } from "../options.ts";
import { type Contest, emptyRow, hasFigures, type Row, type RowKey } from "../rows.ts";
import type { BenchHost } from "./bench-host.ts";
import type { ContestPlan } from "./plan.ts";
import { type ProfileSummary, summarize } from "./profile-summary.ts";

/** A sweep has many points, and its curves show their own noise. */
const SWEEP_EFFORT = 0.4;

/** Measures each strategy in a fresh process, one at a time, and checks their answers. */
export async function holdContest(
  host: BenchHost,
  { job, strategies }: ContestPlan,
  options: BenchOptions,
  onStep: () => void,
): Promise<Contest> {
  const rows: Row[] = [];
  for (const strategy of strategies) {
    onStep();
    const row = await measureRow(host, job, strategy, options);
    if (row) rows.push(row);
  }

  const measured = rows.filter(hasFigures);
  const answers = new Set([
    ...measured.map(({ answer }) => answer),
    ...(job.expected === undefined ? [] : [job.expected]),
  ]);
  if (answers.size > 1) {
    const said = measured.map(({ strategy, answer }) => `${strategy} gives ${answer}`);
    if (job.expected !== undefined) said.push(`${job.input.name} expects ${job.expected}`);
    const place = `${puzzleName(host.plugin)} part ${job.part}`;
    options.report.fail(
      new AocError("WRONG_ANSWER", `${place}: the answers differ.\n  ${said.join("\n  ")}`),
    );
  }
  return {
    part: job.part,
    params: job.params,
    inputName: job.input.name,
    rows: rows.map((row) => (answers.size > 1 && hasFigures(row) ? { ...row, status: "disputed" } : row)),
  };
}

async function measureRow(
  host: BenchHost,
  job: Job,
  strategy: StrategyOutline,
  options: BenchOptions,
): Promise<Row | undefined> {
  const { name } = strategy;
  const key: RowKey = {
    puzzle: puzzleName(host.plugin),
    part: job.part,
    strategy: name,
    params: job.params,
    input: job.input.source,
    inputHash: inputHash(job.input.text),
  };
  const limit = exceededLimit(strategy, job.params);
  if (limit !== undefined) return emptyRow(key, "over-limit", `past its limit of ${limit}`);

  try {
    const call = { ...callOf(job, name), effort: options.sweep ? SWEEP_EFFORT : 1 };
    const figures = await host.call("measure", call, host.subject(job, name));
    if (figures === null) return undefined;
    const profile = options.profile ? { profile: await profileRow(host, job, key, options) } : {};
    return { ...key, status: "measured", ...figures, ...profile };
  } catch (error) {
    if (!isAocError(error) || error.code === "BAD_INPUT") throw error;
    options.report.fail(error);
    const [cause] = error.cause.split("\n");
    return emptyRow(key, "failed", `failed: ${cause}`);
  }
}

/** In a process of its own, because profiling slows the code down. */
async function profileRow(
  host: BenchHost,
  job: Job,
  key: RowKey,
  { project }: BenchOptions,
): Promise<ProfileSummary> {
  const profile = await host.call("profile", callOf(job, key.strategy), host.subject(job, key.strategy));
  const safeName = key.strategy.replace(
    /[^\w-]/gu,
    (character) => `%${character.codePointAt(0)!.toString(16)}`,
  );
  const path = join(
    project.root,
    "profiles",
    `${key.puzzle.replace("/", "-")}-part${key.part}-${safeName}.cpuprofile`,
  );
  writeAtomically(path, JSON.stringify(profile));
  return summarize(profile, shown(path));
}
