import type { PartNumber } from "@aoc-workbench/core/host";
import type { Candidates } from "@aoc-workbench/site";
import type { PageExample } from "@aoc-workbench/store";
import { clip, paint, type Report, WIDTH } from "@aoc-workbench/terminal";

const MOST_CHOICES = 9;
const PREVIEW_LINES = 3;

/** Asks for a block and then an answer, a key each. Gives `undefined` if the user backs out. */
export async function pickExample(
  part: PartNumber,
  { inputs, answers }: Candidates,
  report: Report,
  ask: (prompt: string) => Promise<string>,
): Promise<PageExample | undefined> {
  const choose = async (what: string, all: readonly string[]): Promise<string | null | undefined> => {
    for (let from = 0; ; from = from + MOST_CHOICES < all.length ? from + MOST_CHOICES : 0) {
      const choices = all.slice(from, from + MOST_CHOICES);
      report.line(
        `\n${choices.map((text, index) => `  ${paint(["bold", "cyan"], String(index + 1))}  ${preview(text)}`).join("\n")}`,
      );
      const more = all.length > MOST_CHOICES ? ", m for more" : "";
      const key = await ask(
        `Part ${part}'s ${what}: its number${more}, 0 for no example, any other key to keep it`,
      );
      if (key !== "m" || !more)
        return key === "0" ? null : /\d/.test(key) ? choices[Number(key) - 1] : undefined;
    }
  };
  const input = await choose("example", inputs);
  const answer = typeof input === "string" ? await choose("answer", answers) : input;
  if (answer === undefined) return undefined;
  return { part, input: answer === null ? "" : input!, answer };
}

function preview(text: string): string {
  const lines = text.trimEnd().split("\n");
  const rest = lines.length > PREVIEW_LINES ? [paint("dim", `… ${lines.length} lines in all`)] : [];
  return [...lines.slice(0, PREVIEW_LINES).map((line) => clip(line, WIDTH - 6)), ...rest].join("\n     ");
}
