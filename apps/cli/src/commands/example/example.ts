import { findExamples } from "@aoc-workbench/site";
import type { PageExample } from "@aoc-workbench/store";
import { type Invocation, oneLine, paint, printable } from "@aoc-workbench/terminal";
import { openConnection } from "../../online/connection.ts";
import { loadPage } from "../../online/page.ts";

export default async function example({ args, report }: Invocation): Promise<void> {
  const { page, error } = await loadPage(openConnection(report, args[0]));
  const examples = await findExamples(page);
  report.addFields({ examples });
  for (let part = 1; part <= page.parts.length; part++) {
    const description = describeExample(examples.find((each) => each.part === part));
    const gap = part > 1 ? "\n" : "";
    report.line(`${gap}${paint("bold", `Part ${part}`)}: ${description}`);
  }
  if (error) report.status.warn(`Part 2 may be missing. ${error.message}`);
}

function describeExample(example: PageExample | undefined): string {
  if (example === undefined) return "no example found";
  const indentedInput = printable(example.input).trimEnd().replace(/^/gm, "    ");
  if (example.answer == null) return `a guess, with no answer found\n${indentedInput}`;
  const answer = paint(["bold", "yellow"], oneLine(example.answer));
  return `a guess, with the answer ${answer}\n${indentedInput}`;
}
