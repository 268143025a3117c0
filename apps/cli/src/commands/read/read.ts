import type { Invocation } from "@aoc-workbench/terminal";
import { Connection } from "../../online/connection.ts";
import { eventPuzzle } from "../../online/event-puzzle.ts";
import { adoptTitle, puzzlePage } from "../../online/page.ts";
import { pageText } from "../../online/page-text.ts";
import { openProject } from "../../project.ts";

export default async function read({ args, flags, report }: Invocation): Promise<void> {
  const project = openProject(report);
  const id = eventPuzzle(project, args[0]);
  const { page, fault } = await puzzlePage(new Connection(report), project, id, flags.has("refresh"));
  report.line(await pageText(page));
  adoptTitle(project, id, page);
  if (fault) {
    report.status.warn(page.parts.length > 1 ? "The page may be out of date." : "Part 2 may be missing.");
    report.fail(fault);
  }
}
