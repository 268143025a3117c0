import type { PartNumber } from "@aoc-workbench/core/host";
import type { JobFlags, Project, Report } from "@aoc-workbench/runner";

export interface BenchOptions extends JobFlags {
  readonly project: Project;
  readonly report: Report;
  /** No puzzle was named, so a day to which the flags don't apply is passed over. */
  readonly isAll: boolean;
  readonly part: PartNumber | undefined;
  /** Empty for all. */
  readonly strategies: readonly string[];
  readonly timeoutSeconds: number | undefined;
  readonly sweep: boolean;
  readonly profile: boolean;
  readonly html: string | undefined;
  readonly save: string | undefined;
  readonly compare: string | undefined;
}
