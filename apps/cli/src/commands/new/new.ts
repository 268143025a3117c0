import { join } from "node:path";
import { displayPath, type PuzzleId, puzzleName, usageError } from "@aoc-workbench/core/host";
import type { Project } from "@aoc-workbench/runner";
import { unlockTime } from "@aoc-workbench/site";
import { storedInputPath } from "@aoc-workbench/store";
import { type Invocation, paint } from "@aoc-workbench/terminal";
import { Connection } from "../../online/connection.ts";
import { eventPuzzle } from "../../online/event-puzzle.ts";
import { ensureInput } from "../../online/input.ts";
import { adoptTitle, puzzlePage } from "../../online/page.ts";
import { openProject } from "../../project.ts";
import { createDay } from "./create.ts";
import { isCheckout } from "./files.ts";

export default async function newDay(invocation: Invocation): Promise<void> {
  const { args, flags, report } = invocation;
  const project = openProject(report);
  const id = eventPuzzle(project, args[0]!);
  const title = flags.one("title");
  if (flags.has("wait") && !flags.has("fetch")) throw usageError("--wait only goes with --fetch.");

  const folder = await createDay(project, id, title ?? `Day ${id.day}`);
  printNextSteps(invocation, project, id, folder);
  if (!flags.has("fetch")) return;

  const connection = new Connection(report);
  await ensureInput(connection, project, id, flags.has("wait"));
  if (title !== undefined) return;
  const { page } = await puzzlePage(connection, project, id);
  const adopted = adoptTitle(project, id, page);
  if (adopted !== undefined) report.line(`The title is ${paint("bold", adopted)}`);
}

function printNextSteps({ report, flags }: Invocation, project: Project, id: PuzzleId, folder: string): void {
  const input = displayPath(storedInputPath(project, id));
  report.line(`Made ${paint("bold", displayPath(folder))}

  Solve in     ${displayPath(join(folder, "src", "index.ts"))}
  Example in   ${displayPath(join(folder, "src", "example.txt"))}
  Input in     ${input}${flags.has("fetch") ? "" : paint("dim", `  (paste it, or: aoc fetch ${puzzleName(id)}${unlockTime(id) > Date.now() ? " --wait" : ""})`)}
  Then run     ${isCheckout(project) ? "pnpm" : "npx"} aoc run ${puzzleName(id)} --watch`);
}
