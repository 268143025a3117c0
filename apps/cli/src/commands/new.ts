import { join } from "node:path";
import {
  asJson,
  oneLine,
  type PuzzleId,
  paint,
  puzzleName,
  readManifest,
  shown,
  storedInputPath,
  usageError,
  writeAtomically,
} from "@aoc-workbench/runner";
import type { Invocation } from "../commands.ts";
import { eventPuzzle } from "../event-puzzle.ts";
import { Connection } from "../online/connection.ts";
import { ensureInput } from "../online/input.ts";
import { puzzlePage } from "../online/page.ts";
import { createDay } from "../scaffold/create.ts";
import { isCheckout } from "../scaffold/files.ts";
import { linkDay } from "../scaffold/link.ts";

export default async function newDay(invocation: Invocation): Promise<void> {
  const { flags, project, report } = invocation;
  const id = eventPuzzle(invocation.puzzle!);
  const title = flags.one("title");
  if (flags.has("wait") && !flags.has("fetch")) throw usageError("--wait only goes with --fetch.");

  const folder = createDay(project, id, title ?? `Day ${id.day}`);
  if (isCheckout(project) && !linkDay(folder)) {
    report.status.warn(
      "pnpm could not add the day to the lockfile. The day works; run pnpm install before you commit.",
    );
  }
  printNextSteps(invocation, id, folder);
  if (!flags.has("fetch")) return;

  const connection = new Connection(report);
  await ensureInput(connection, project, id, flags.has("wait"));
  if (title !== undefined) return;
  const { page } = await puzzlePage(connection, project, id);
  if (page.title === undefined) return;
  const manifest = readManifest(folder);
  writeAtomically(
    join(folder, "package.json"),
    asJson({ ...manifest, aoc: { ...id, title: oneLine(page.title) } }),
  );
  report.line(`The title is ${paint("bold", oneLine(page.title))}`);
}

function printNextSteps({ project, report, flags }: Invocation, id: PuzzleId, folder: string): void {
  const input = shown(storedInputPath(project, id));
  report.line(`Made ${paint("bold", shown(folder))}

  Solve in     ${shown(join(folder, "src", "index.ts"))}
  Example in   ${shown(join(folder, "src", "example.txt"))}
  Input in     ${input}${flags.has("fetch") ? "" : paint("dim", `  (paste it, or: aoc fetch ${puzzleName(id)})`)}
  Then run     ${isCheckout(project) ? "pnpm" : "npx"} aoc run ${puzzleName(id)} --watch`);
}
