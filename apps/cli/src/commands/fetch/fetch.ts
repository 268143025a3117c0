import type { Invocation } from "@aoc-workbench/terminal";
import { openConnection } from "../../online/connection.ts";
import { ensureInput } from "../../online/input.ts";

export default async function fetch({ args, flags, report }: Invocation): Promise<void> {
  const connection = openConnection(report, args[0]);
  report.line(await ensureInput(connection, { waitsForUnlock: flags.has("wait") }));
}
