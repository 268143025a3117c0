import { findExamples } from "@aoc-workbench/site";
import { type Invocation, oneLine, paint, printable } from "@aoc-workbench/terminal";
import { Connection } from "../../online/connection.ts";
import { eventPuzzle } from "../../online/event-puzzle.ts";
import { puzzlePage } from "../../online/page.ts";
import { openProject } from "../../project.ts";

export default async function example({ args, report }: Invocation): Promise<void> {
  const project = openProject(report);
  const { page, fault } = await puzzlePage(new Connection(report), project, eventPuzzle(project, args[0]));
  const examples = await findExamples(page);
  report.addFields({ examples });
  for (let part = 1; part <= page.parts.length; part++) {
    const found = examples.find((each) => each.part === part);
    const answer =
      found?.answer == null
        ? "with no answer found"
        : `with the answer ${paint(["bold", "yellow"], oneLine(found.answer))}`;
    const said = found
      ? `a guess, ${answer}\n${printable(found.input).trimEnd().replace(/^/gm, "    ")}`
      : "no example found";
    report.line(`${part > 1 ? "\n" : ""}${paint("bold", `Part ${part}`)}: ${said}`);
  }
  if (fault) report.status.warn(`Part 2 may be missing. ${fault.message}`);
}
