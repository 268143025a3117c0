import { LAST_STAR_ANSWER, type Marks, type PuzzlePage, renderText } from "@aoc-workbench/site";
import { oneLine, paint, printable, showsColour, WIDTH } from "@aoc-workbench/terminal";

/** Renders the puzzle for a terminal, without its first `skipped` parts. Without colour, it uses Markdown. */
export async function renderPage({ parts, accepted }: PuzzlePage, skipped = 0): Promise<string> {
  const width = Math.min(process.stdout.columns || WIDTH, WIDTH);
  const inColour = showsColour();
  const marks: Marks = {
    emphasis: (text, isInBlock) => (inColour || isInBlock ? paint("bold", text) : `*${text}*`),
    code: (text) => (inColour ? paint("cyan", text) : `\`${text}\``),
    address: (url) => paint("dim", `<${url}>`),
  };
  const blocks: string[] = [];
  for (const [index, part] of [...parts.entries()].slice(skipped)) {
    const text = await renderText(part, width, printable, marks);
    blocks.push(text.replace(/^--- .* ---$/m, (heading) => paint("bold", heading)));
    const answer = accepted[index];
    if (answer !== undefined && !(index === 1 && answer === LAST_STAR_ANSWER))
      blocks.push(paint("green", `Your puzzle answer was ${oneLine(answer)}.`));
  }
  return blocks.join("\n\n");
}
