import { resolveUserPath, usageError } from "@aoc-workbench/core/host";
import { findProject, type HostOptions, isYear, type JobFlags } from "@aoc-workbench/runner";
import { pageReader } from "@aoc-workbench/site";
import type { Invocation, Report } from "@aoc-workbench/terminal";

export interface BenchOptions extends JobFlags, HostOptions {
  readonly report: Report;
  /** Whether no puzzle or file was named. A day to which the flags don't apply is then skipped. */
  readonly isAllDays: boolean;
  /** The strategies to measure. An empty list means all of them. */
  readonly strategies: readonly string[];
  /** A factor on the time that is spent measuring. Tests and most of a sweep lower it. */
  readonly timeScale: number;
  readonly warm: boolean;
  readonly sweep: boolean;
  readonly profile: boolean;
  readonly htmlPath: string | undefined;
  readonly savePath: string | undefined;
  readonly comparePath: string | undefined;
}

export function benchOptions({ args, flags, report }: Invocation, timeScale: number): BenchOptions {
  const isAllDays = args.every(isYear);
  if (isAllDays && (flags.has("input") || flags.has("text"))) {
    throw usageError(
      "An input belongs to one puzzle. Name it, as in: aoc bench 2020/15 --input FILE",
    );
  }
  flags.assertExclusive("sweep", "profile");
  const pathOf = (flag: string): string | undefined =>
    flags.has(flag) ? resolveUserPath(flags.one(flag)!) : undefined;
  return {
    ...flags.job(),
    project: findProject((message) => report.status.note(message)),
    pageReader,
    observer: report.status,
    ignoresStdin: true,
    report,
    isAllDays,
    part: flags.part(),
    strategies: flags.all("strategy"),
    timeoutSeconds: flags.timeoutSeconds(),
    timeScale,
    warm: flags.has("warm"),
    sweep: flags.has("sweep"),
    profile: flags.has("profile"),
    htmlPath: pathOf("html"),
    savePath: pathOf("save"),
    comparePath: pathOf("compare"),
  };
}
