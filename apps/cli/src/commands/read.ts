import { oneLine, paint, printable } from "@aoc-workbench/runner";
import { renderText } from "@aoc-workbench/site";
import type { Invocation } from "../commands.ts";
import { eventPuzzle } from "../event-puzzle.ts";
import { Connection } from "../online/connection.ts";
import { puzzlePage } from "../online/page.ts";

const WIDEST = 80;

export default async function read({ puzzle, project, report }: Invocation): Promise<void> {
  const { page, fault } = await puzzlePage(new Connection(report), project, eventPuzzle(puzzle!));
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
