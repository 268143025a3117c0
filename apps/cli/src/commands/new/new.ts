import { join } from "node:path";
import { displayPath, type PuzzleId, usageError } from "@aoc-workbench/core/host";
import type { Project } from "@aoc-workbench/runner";
import { puzzleName } from "@aoc-workbench/runner";
import { unlockTime } from "@aoc-workbench/site";
import { storedPath } from "@aoc-workbench/store";
import { type Invocation, paint } from "@aoc-workbench/terminal";
import { openConnection } from "../../online/connection.ts";
import { ensureInput } from "../../online/input.ts";
import { loadPage, updateTitle } from "../../online/page.ts";
import { createDay } from "./create.ts";
import { isCheckout } from "./files.ts";

export default async function newDay({ args, flags, report }: Invocation): Promise<void> {
  const connection = openConnection(report, args[0]);
  const { project, id } = connection;
  const title = flags.one("title");
  if (flags.has("wait") && !flags.has("fetch")) throw usageError("--wait only goes with --fetch.");

  const folder = await createDay(project, id, title ?? `Day ${id.day}`);
  report.line(nextStepsText(project, id, folder, flags.has("fetch")));
  if (!flags.has("fetch")) return;

  report.line(await ensureInput(connection, flags.has("wait")));
  if (title !== undefined) return;
  const { page } = await loadPage(connection);
  const newTitle = updateTitle(connection, page);
  if (newTitle !== undefined) report.line(`The title is ${paint("bold", newTitle)}`);
}

function nextStepsText(project: Project, id: PuzzleId, folder: string, willFetch: boolean): string {
  const input = displayPath(storedPath(project, id, "txt"));
  return `Made ${paint("bold", displayPath(folder))}

  Solve in     ${displayPath(join(folder, "src", "index.ts"))}
  Example in   ${displayPath(join(folder, "src", "example.txt"))}
  Input in     ${input}${willFetch ? "" : paint("dim", `  (paste it, or: aoc fetch ${puzzleName(id)}${unlockTime(id) > Date.now() ? " --wait" : ""})`)}
  Then run     ${isCheckout(project) ? "pnpm" : "npx"} aoc run ${puzzleName(id)} --watch`;
}
