import { type PluginHost, partsAdvice } from "@aoc-workbench/runner";
import { formatDuration } from "@aoc-workbench/terminal";
import type { RunOptions } from "./runs.ts";

/** Runs a user's file as a script, unless it has parts or a flag asks for answers. Gives whether it did. */
export async function tryAsScript(
  host: PluginHost,
  { report, input, text, example }: RunOptions,
): Promise<boolean> {
  const { isFile, trims } = host.plugin;
  const wantsAnswers = trims || [input, text, example].some((flag) => flag !== undefined);
  const result = isFile && !wantsAnswers ? await host.runScript() : undefined;
  if (result?.kind !== "ran") return false;
  report.line(`  Ran as a script, in ${formatDuration(result.ms)}`);
  report.status.note(partsAdvice(result.functions));
  return true;
}
