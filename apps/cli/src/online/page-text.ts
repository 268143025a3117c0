import { LAST_STAR_ANSWER, type PuzzlePage, renderText, type Styles } from "@aoc-workbench/site";
import { oneLine, paint, printable, showsColour, WIDTH } from "@aoc-workbench/terminal";

/** Renders each part of the puzzle for a terminal. Without colour, it uses Markdown. */
export async function renderParts({ parts, accepted }: PuzzlePage): Promise<string[]> {
  const width = Math.min(process.stdout.columns || WIDTH, WIDTH);
  const inColour = showsColour();
  const styles: Styles = {
    blockEmphasis: (text) => paint("bold", text),
    emphasis: (text) => (inColour ? paint("bold", text) : `*${text}*`),
    code: (text) => (inColour ? paint("cyan", text) : `\`${text}\``),
    address: (url) => paint("dim", `<${url}>`),
  };
  const render = async (html: string, index: number): Promise<string> => {
    const plain = await renderText(html, width, printable, styles);
    const text = plain.replace(/^--- .* ---$/m, (heading) => paint("bold", heading));
    const answer = accepted[index];
    const isLastStar = index === 1 && answer === LAST_STAR_ANSWER;
    if (answer === undefined || isLastStar) return text;
    return `${text}\n\n${paint("green", `Your puzzle answer was ${oneLine(answer)}.`)}`;
  };
  return Promise.all(parts.map(render));
}
