import { findExamples } from "@aoc-workbench/site";
import { type Invocation, oneLine, paint, printable } from "@aoc-workbench/terminal";
import { openConnection } from "../../online/connection.ts";
import { loadPage } from "../../online/page.ts";

export default async function example({ args, report }: Invocation): Promise<void> {
  const { page, error } = await loadPage(openConnection(report, args[0]));
  const examples = await findExamples(page);
  report.addFields({ examples });
  for (let part = 1; part <= page.parts.length; part++) {
    const found = examples.find((each) => each.part === part);
    const answer =
      found?.answer == null
        ? "with no answer found"
        : `with the answer ${paint(["bold", "yellow"], oneLine(found.answer))}`;
    const description = found
      ? `a guess, ${answer}\n${printable(found.input).trimEnd().replace(/^/gm, "    ")}`
      : "no example found";
    report.line(`${part > 1 ? "\n" : ""}${paint("bold", `Part ${part}`)}: ${description}`);
  }
  if (error) report.status.warn(`Part 2 may be missing. ${error.message}`);
}
