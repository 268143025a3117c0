import type { Invocation } from "../commands.ts";
import { eventPuzzle } from "../event-puzzle.ts";
import { Connection } from "../online/connection.ts";
import { ensureInput } from "../online/input.ts";

export default async function fetchCommand({ puzzle, flags, project, report }: Invocation): Promise<void> {
  await ensureInput(new Connection(report), project, eventPuzzle(puzzle!), flags.has("wait"));
}
