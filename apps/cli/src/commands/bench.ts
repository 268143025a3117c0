import { bench } from "@aoc-workbench/bench";
import { fromUser, usageError } from "@aoc-workbench/runner";
import { choosePlugins } from "../choose-plugins.ts";
import type { Invocation } from "../commands.ts";

export default async function runBench(invocation: Invocation): Promise<void> {
  const { puzzle, flags, project, report } = invocation;
  const isAll = puzzle === undefined;
  if (isAll && (flags.has("input") || flags.has("text"))) {
    throw usageError("An input belongs to one puzzle. Name it, as in: aoc bench 2020/15 --input FILE");
  }
  flags.exclusive("sweep", "profile");
  const path = (name: string): string | undefined =>
    flags.has(name) ? fromUser(flags.one(name)!) : undefined;
  const options = {
    ...flags.job(),
    project,
    report,
    isAll,
    part: flags.part(),
    strategies: flags.all("strategy"),
    timeoutSeconds: flags.timeoutSeconds(),
    sweep: flags.has("sweep"),
    profile: flags.has("profile"),
    html: path("html"),
    save: path("save"),
    compare: path("compare"),
  };
  await bench(choosePlugins(invocation), options);
}
