import { findProject } from "@aoc-workbench/runner";
import { renderText } from "@aoc-workbench/site";
import { type Invocation, oneLine, paint, printable } from "@aoc-workbench/terminal";
import { Connection } from "../../online/connection.ts";
import { eventPuzzle } from "../../online/event-puzzle.ts";
import { puzzlePage } from "../../online/page.ts";

const WIDEST = 80;

export default async function read({ args, report }: Invocation): Promise<void> {
  const { page, fault } = await puzzlePage(new Connection(report), findProject(), eventPuzzle(args[0]!));
  const width = Math.min(process.stdout.columns || WIDEST, WIDEST);

  for (const [index, part] of page.parts.entries()) {
    const text = printable(await renderText(part, width));
    report.line(
      `${index > 0 ? "\n" : ""}${text.replace(/^--- .* ---$/m, (heading) => paint("bold", heading))}`,
    );
    const answer = page.accepted[index];
    if (answer !== undefined) report.line(paint("green", `\nYour puzzle answer was ${oneLine(answer)}.`));
  }
  if (fault) {
    report.status.warn("Part 2 may be missing.");
    report.fail(fault);
  }
}
