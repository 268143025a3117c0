/**
 * `aoc check`. Several days run at once, but their output is shown in order: each day's is held
 * back until the day before it has been shown.
 */

import { readLetters } from "@aoc-workbench/core";
import { AocError, PARTS, rethrowUnlessExpected, usageError } from "@aoc-workbench/core/host";
import { chooseDays, type DayPlugin, type HostOptions, PluginHost } from "@aoc-workbench/runner";
import { type Invocation, pluralize, puzzleHeading, type Report } from "@aoc-workbench/terminal";
import { formatVerdicts, jobLabel } from "../../output/verdicts.ts";
import { hostOptionsOf } from "../../project.ts";
import type { JudgedResult } from "../../running/run-job.ts";
import { checkExamples } from "./examples.ts";
import { OutputBuffer } from "./output-buffer.ts";
import { checkStoredInput } from "./stored.ts";
import type { DayCheck } from "./strategies.ts";

export default async function check(invocation: Invocation): Promise<void> {
  const { args, flags, report } = invocation;
  if (flags.has("force") && !flags.has("record")) {
    throw usageError("--force only goes with --record.");
  }
  const options = hostOptionsOf(invocation);
  const days = chooseDays(options, args[0], (error) => report.fail(error));
  const cores = process.getBuiltinModule("node:os").availableParallelism();
  const concurrency = Math.min(days.length, cores);
  const counts = { passed: 0, failed: 0, unchecked: 0, unsolved: 0 };
  const buffers = days.map(() => new OutputBuffer());
  buffers[0]?.release();

  await forEachConcurrently(days, concurrency, async (day, index) => {
    const buffer = buffers[index]!;
    const onResults = (results: readonly JudgedResult[]): void => {
      buffer.write(() => printResults(report, day, results));
      for (const { status } of results) counts[status]++;
      const rows = results.map((result) => jsonRow(day, result));
      report.addResults(rows, index);
    };
    const observer = buffer.wrapObserver(report.status, day.name);
    await checkDay(
      { day, flags, report: buffer.wrapReport(report), onResults },
      { ...options, observer, capturesOutput: concurrency > 1 },
    );
    // The next day's output is released once all of this day's has been shown.
    buffer.write(() => buffers[index + 1]?.release());
  });

  // A day that fails to load has an error, but no failed run.
  const failed = Math.max(counts.failed, report.errors.length);
  const scope = days.length > 1 ? `, in ${pluralize(days.length, "day")}` : "";
  report.line(`\n${counts.passed} passed, ${failed} failed${scope}`);
}

/** Calls `work` on the items in their order, with up to `concurrency` calls under way. */
async function forEachConcurrently<Item>(
  items: readonly Item[],
  concurrency: number,
  work: (item: Item, index: number) => Promise<void>,
): Promise<void> {
  // The workers share one iterator, so each item goes to just one of them.
  const queue = items.entries();
  const worker = async (): Promise<void> => {
    for (const [index, item] of queue) await work(item, index);
  };
  await Promise.all(Array.from({ length: concurrency }, worker));
}

/** Checks a day's examples, and then its stored input. An expected error is reported. */
async function checkDay(
  setup: Omit<DayCheck, "host" | "puzzle">,
  options: HostOptions,
): Promise<void> {
  const { day, report } = setup;
  const fail = (error: unknown): void => report.fail(rethrowUnlessExpected(error));
  report.line(puzzleHeading(day));
  await PluginHost.use(day, options, async (host) => {
    const check = { ...setup, host, puzzle: await host.outline() };
    const failedParts = await checkExamples(check).catch((error: unknown) => {
      fail(error);
      // Examples that can't be read count against both parts.
      return PARTS;
    });
    await checkStoredInput(check, failedParts);
  }).catch(fail);
}

function printResults(report: Report, day: DayPlugin, results: readonly JudgedResult[]): void {
  report.line(formatVerdicts(results));
  for (const { job, reason } of results) {
    if (reason === undefined) continue;
    const advice = job.input.example?.pageAdvice;
    const subject = `${day.name} ${jobLabel(job)}`;
    const error = new AocError("WRONG_ANSWER", advice ? `${reason}.` : reason, { subject, advice });
    // Without `--json`, the verdict's line has given the reason already.
    if (report.isJson) report.fail(error);
    else report.addError(error);
  }
}

function jsonRow(day: DayPlugin, { job, status, expected, answer }: JudgedResult): object {
  return {
    puzzle: day.name,
    part: job.part,
    input: job.input.source,
    inputName: job.input.name,
    expected: expected ?? null,
    strategy: job.strategy,
    status,
    received: answer,
    letters: readLetters(answer ?? ""),
  };
}
