import { join } from "node:path";
import { type Plugin, Session } from "@aoc-workbench/runner";
import type { benchTasks } from "./inside/tasks.ts";
import type { BenchOptions } from "./options.ts";

export type BenchSession = Session<typeof benchTasks>;

/** Runs `work` with sandboxes that can measure and profile. */
export function withSession<Result>(
  plugin: Plugin,
  { project, report, timeoutSeconds }: BenchOptions,
  work: (session: BenchSession) => Promise<Result>,
): Promise<Result> {
  const program = { entry: join(import.meta.dirname, "inside", "program.ts"), nodeFlags: ["--expose-gc"] };
  return Session.use(plugin, { project, status: report.status, timeoutSeconds, program }, work);
}
