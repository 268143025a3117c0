import { findProject } from "@aoc-workbench/runner";
import { LAST_STAR_ANSWER, type PuzzlePage, renderText } from "@aoc-workbench/site";
import {
  type Invocation,
  oneLine,
  paint,
  printable,
  type Report,
  showsColour,
} from "@aoc-workbench/terminal";
import { Connection } from "../../online/connection.ts";
import { eventPuzzle } from "../../online/event-puzzle.ts";
import { adoptTitle, puzzlePage } from "../../online/page.ts";

const WIDEST = 80;

export default async function read({ args, flags, report }: Invocation): Promise<void> {
  const [project, id] = [findProject(), eventPuzzle(args[0])];
  const { page, fault } = await puzzlePage(new Connection(report), project, id, flags.has("refresh"));
  await showPage(page, report);
  adoptTitle(project, id, page);
  if (fault) {
    report.status.warn(page.parts.length > 1 ? "The page may be out of date." : "Part 2 may be missing.");
    report.fail(fault);
  }
}

/** With no colour, the marks are Markdown's. */
export async function showPage({ parts, accepted }: PuzzlePage, report: Report, from = 0): Promise<void> {
  const width = Math.min(process.stdout.columns || WIDEST, WIDEST);
  const inColour = showsColour();
  const marks: Parameters<typeof renderText>[3] = {
    emphasis: (text, isInBlock) => (inColour || isInBlock ? paint("bold", text) : `*${text}*`),
    code: (text) => (inColour ? paint("cyan", text) : `\`${text}\``),
    address: (url) => paint("dim", `<${url}>`),
  };
  for (const [index, part] of [...parts.entries()].slice(from)) {
    const text = await renderText(part, width, printable, marks);
    report.line(
      `${index > 0 ? "\n" : ""}${text.replace(/^--- .* ---$/m, (heading) => paint("bold", heading))}`,
    );
    const answer = accepted[index];
    if (answer !== undefined && !(index === 1 && answer === LAST_STAR_ANSWER))
      report.line(paint("green", `\nYour puzzle answer was ${oneLine(answer)}.`));
  }
}
