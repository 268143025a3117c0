import { findProject, type HostOptions, type Project } from "@aoc-workbench/runner";
import { pageReader } from "@aoc-workbench/site";
import type { Invocation, Report } from "@aoc-workbench/terminal";

export function openProject({ status }: Report): Project {
  return findProject((message) => status.note(message));
}

/** Returns the options with which a command's `PluginHost` finds, runs and reports on a plugin. */
export function hostOptionsOf({ flags, report }: Invocation): HostOptions {
  return {
    project: openProject(report),
    pageReader,
    observer: report.status,
    timeoutSeconds: flags.timeoutSeconds(),
  };
}
