import { resolveUserPath, usageError } from "@aoc-workbench/core/host";
import { findProject, type HostOptions, isYear, type JobFlags } from "@aoc-workbench/runner";
import { pageReader } from "@aoc-workbench/site";
import type { Invocation, Report } from "@aoc-workbench/terminal";

export interface BenchOptions extends JobFlags, HostOptions {
  readonly report: Report;
  /** Whether no puzzle was named. A day to which the flags don't apply is then skipped. */
  readonly isAll: boolean;
  /** The strategies to measure. An empty list means all of them. */
  readonly strategies: readonly string[];
  /** A factor on the time that is spent measuring. */
  readonly effort: number;
  readonly warm: boolean;
  readonly sweep: boolean;
  readonly profile: boolean;
  readonly html: string | undefined;
  readonly save: string | undefined;
  readonly compare: string | undefined;
}

export function benchOptions({ args, flags, report }: Invocation, effort: number): BenchOptions {
  const isAll = args.every(isYear);
  if (isAll && (flags.has("input") || flags.has("text"))) {
    throw usageError(
      "An input belongs to one puzzle. Name it, as in: aoc bench 2020/15 --input FILE",
    );
  }
  flags.assertExclusive("sweep", "profile");
  const path = (name: string): string | undefined =>
    flags.has(name) ? resolveUserPath(flags.one(name)!) : undefined;
  return {
    ...flags.job(),
    project: findProject((message) => report.status.note(message)),
    pageReader,
    observer: report.status,
    ignoresStdin: true,
    report,
    isAll,
    part: flags.part(),
    strategies: flags.all("strategy"),
    timeoutSeconds: flags.timeoutSeconds(),
    effort,
    warm: flags.has("warm"),
    sweep: flags.has("sweep"),
    profile: flags.has("profile"),
    html: path("html"),
    save: path("save"),
    compare: path("compare"),
  };
}
