import { findProject } from "@aoc-workbench/runner";
import type { Invocation } from "@aoc-workbench/terminal";
import { Connection } from "../../online/connection.ts";
import { eventPuzzle } from "../../online/event-puzzle.ts";
import { ensureInput } from "../../online/input.ts";

export default async function fetch({ args, flags, report }: Invocation): Promise<void> {
  await ensureInput(new Connection(report), findProject(), eventPuzzle(args[0]), flags.has("wait"));
}
