import type { HostOptions, Plugin } from "@aoc-workbench/runner";
import { paint, puzzleHeading } from "@aoc-workbench/terminal";
import { runRound } from "../../solving/round.ts";
import type { RunOptions } from "../../solving/runs.ts";
import { watchRounds } from "../../solving/watching.ts";

export function watch(plugin: Plugin, options: RunOptions, hostOptions: HostOptions): Promise<void> {
  const { report } = options;
  let rounds = 0;
  return watchRounds(plugin, hostOptions, async (host, watched) => {
    report.line(
      `${rounds++ > 0 ? "\n" : ""}${puzzleHeading(host.plugin)}  ${paint("dim", new Date().toTimeString().slice(0, 8))}`,
    );
    await runRound(host, watched, options);
    report.status.note("Watching for changes. Ctrl-C ends.");
  });
}
