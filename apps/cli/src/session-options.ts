import type { SessionOptions } from "@aoc-workbench/runner";
import type { Invocation } from "./commands.ts";

export function sessionOptionsOf({ flags, project, report }: Invocation): SessionOptions {
  return { project, status: report.status, timeoutSeconds: flags.timeoutSeconds() };
}
