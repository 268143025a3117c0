import { join } from "node:path";
import { displayPath, type PuzzleId, usageError } from "@aoc-workbench/core/host";
import { type Project, puzzleName } from "@aoc-workbench/runner";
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
  const willFetch = flags.has("fetch");
  if (flags.has("wait") && !willFetch) throw usageError("--wait only goes with --fetch.");

  const folder = await createDay(project, id, title ?? `Day ${id.day}`);
  report.line(nextStepsText(project, id, folder, willFetch));
  if (!willFetch) return;

  report.line(await ensureInput(connection, { waitsForUnlock: flags.has("wait") }));
  if (title !== undefined) return;
  const { page } = await loadPage(connection);
  const newTitle = updateTitle(connection, page);
  if (newTitle !== undefined) report.line(`The title is ${paint("bold", newTitle)}`);
}

function nextStepsText(project: Project, id: PuzzleId, folder: string, willFetch: boolean): string {
  const inputPath = displayPath(storedPath(project, id, "txt"));
  const inputHint = willFetch ? "" : paint("dim", `  (paste it, or: ${fetchCommand(id)})`);
  const launcher = isCheckout(project) ? "pnpm" : "npx";
  return `Made ${paint("bold", displayPath(folder))}

  Solve in     ${displayPath(join(folder, "src", "index.ts"))}
  Example in   ${displayPath(join(folder, "src", "example.txt"))}
  Input in     ${inputPath}${inputHint}
  Then run     ${launcher} aoc run ${puzzleName(id)} --watch`;
}

function fetchCommand(id: PuzzleId): string {
  const command = `aoc fetch ${puzzleName(id)}`;
  return unlockTime(id) > Date.now() ? `${command} --wait` : command;
}
