import { readLetters } from "@aoc-workbench/core";
import { AocError, PARTS, rethrowUnlessExpected, usageError } from "@aoc-workbench/core/host";
import { chooseDays, type DayPlugin, PluginHost } from "@aoc-workbench/runner";
import { type Invocation, pluralize, puzzleHeading, type Report } from "@aoc-workbench/terminal";
import { formatVerdicts, jobLabel } from "../../output/verdicts.ts";
import { hostOptionsOf } from "../../project.ts";
import type { JudgedResult } from "../../running/run-job.ts";
import { checkExamples } from "./examples.ts";
import { OutputBuffer } from "./output-buffer.ts";
import { checkStoredInput } from "./stored.ts";
import type { Check } from "./strategies.ts";

export default async function check(invocation: Invocation): Promise<void> {
  const { args, flags, report } = invocation;
  if (flags.has("force") && !flags.has("record"))
    throw usageError("--force only goes with --record.");
  const options = hostOptionsOf(invocation);
  const days = chooseDays(options, args[0], (error) => report.fail(error));
  const concurrency = Math.min(
    days.length,
    process.getBuiltinModule("node:os").availableParallelism(),
  );

  // Several days run at once, and each one's output is held until the day before it has been shown.
  const buffers = days.map(() => new OutputBuffer());
  buffers[0]?.flush();
  const counts = { passed: 0, failed: 0, unchecked: 0, unsolved: 0 };
  const queue = days.entries();
  const worker = async (): Promise<void> => {
    for (const [index, day] of queue) {
      const buffer = buffers[index]!;
      const dayReport = buffer.defer<Check["report"]>(report);
      const fail = (error: unknown): void => dayReport.fail(rethrowUnlessExpected(error));
      const onResults = (results: readonly JudgedResult[]): void => {
        buffer.write(() => printResults(report, day, results));
        for (const { status } of results) counts[status]++;
        const rows = results.map((result) => jsonRow(day, result));
        report.addResults(rows, index);
      };
      dayReport.line(puzzleHeading(day));
      const observer = buffer.observerFor(day.name, report.status);
      await PluginHost.use(
        day,
        { ...options, observer, capturesOutput: concurrency > 1 },
        async (host) => {
          const check = {
            day,
            host,
            puzzle: await host.outline(),
            flags,
            report: dayReport,
            onResults,
          };
          // Examples that can't be read count against both parts.
          const failedParts = (await checkExamples(check).catch(fail)) ?? PARTS;
          await checkStoredInput(check, failedParts);
        },
      ).catch(fail);
      buffer.write(() => buffers[index + 1]?.flush());
    }
  };
  await Promise.all(Array.from({ length: concurrency }, worker));

  const scope = days.length > 1 ? `, in ${pluralize(days.length, "day")}` : "";
  report.line(
    `\n${counts.passed} passed, ${Math.max(counts.failed, report.errors.length)} failed${scope}`,
  );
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
