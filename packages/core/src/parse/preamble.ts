import type { ParseContext } from "../contract.ts";
import { lineNumber, quote } from "./refusal.ts";

/** Skips the `#` comments and the one title that may stand above a list. Returns where the list starts. */
export function skipPreamble(text: string, note: ParseContext["note"] | undefined): number {
  const nextWord = /\S/g;
  let comments = 0;
  let title: string | undefined;
  let start = nextWord.exec(text)?.index;

  while (start !== undefined && !/\d/.test(text[start]!)) {
    const end = text.indexOf("\n", start);
    if (end < 0) break;
    const line = text.slice(start, end).trimEnd();
    nextWord.lastIndex = end;
    const following = nextWord.exec(text)?.index;

    if (line.startsWith("#")) comments++;
    else if (title === undefined && following !== undefined && isTitle(line)) {
      title = `Skipped line ${lineNumber(text, start)} as a title: ${quote(line)}`;
    } else break;
    start = following;
  }

  if (comments > 0) note?.(`Skipped ${comments} comment ${comments === 1 ? "line" : "lines"}.`);
  if (title !== undefined) note?.(title);
  return start ?? text.length;
}

function isTitle(line: string): boolean {
  // "Numbers: 0,3," holds the start of the list, so skipping it would give a wrong answer.
  return /^\p{L}{2}/u.test(line) && !/\d\s?[,;]$/.test(line.slice(-3));
}
