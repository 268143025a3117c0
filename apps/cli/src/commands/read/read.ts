import type { Invocation } from "@aoc-workbench/terminal";
import { openConnection } from "../../online/connection.ts";
import { loadPage, updateTitle } from "../../online/page.ts";
import { renderParts } from "../../online/page-text.ts";

export default async function read({ args, flags, report }: Invocation): Promise<void> {
  const connection = openConnection(report, args[0]);
  const { page, error } = await loadPage(connection, { refresh: flags.has("refresh") });
  report.line((await renderParts(page)).join("\n\n"));
  updateTitle(connection, page);
  if (error) {
    const hasPart2 = page.parts.length > 1;
    report.status.warn(hasPart2 ? "The page may be out of date." : "Part 2 may be missing.");
    report.fail(error);
  }
}
