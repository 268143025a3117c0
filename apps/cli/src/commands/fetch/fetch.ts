import type { Invocation } from "@aoc-workbench/terminal";
import { Connection } from "../../online/connection.ts";
import { eventPuzzle } from "../../online/event-puzzle.ts";
import { ensureInput } from "../../online/input.ts";
import { openProject } from "../../project.ts";

export default async function fetch({ args, flags, report }: Invocation): Promise<void> {
  const project = openProject(report);
  await ensureInput(new Connection(report), project, eventPuzzle(project, args[0]), flags.has("wait"));
}
