import type { Invocation } from "@aoc-workbench/terminal";
import { ensureInput } from "../../online/input.ts";
import { openConnection } from "../../online/open.ts";

export default async function fetch({ args, flags, report }: Invocation): Promise<void> {
  report.line(await ensureInput(openConnection(report, args[0]), flags.has("wait")));
}
