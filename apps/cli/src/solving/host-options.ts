import { findProject, type HostOptions } from "@aoc-workbench/runner";
import type { Invocation } from "@aoc-workbench/terminal";

export function hostOptionsOf({ flags, report }: Invocation): HostOptions {
  return { project: findProject(), observer: report.status, timeoutSeconds: flags.timeoutSeconds() };
}
