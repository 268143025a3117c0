import type { ParseContext } from "../contract.ts";
import { isDigit, MINUS } from "./digits.ts";
import { errorAt, lineNumber, quote } from "./input-errors.ts";

/** Skips the `#` comments and the one title that may stand above a list. Returns where the list starts. */
export function skipPreamble(text: string, context: Partial<ParseContext> | undefined): number {
  const first = text.charCodeAt(0);
  if (isDigit(first) || first === MINUS) return 0;
  const note = context?.note;
  const isWhole = (context?.input ?? text) === text;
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
    else if (title === undefined && following !== undefined && /^\p{L}{2}/u.test(line)) {
      if (labelsNumbers(line)) {
        throw errorAt(
          text,
          start,
          `${quote(line)} could be a title, or the start of the list. Remove its words, or the whole line.`,
        );
      }
      title = `Skipped ${isWhole ? `line ${lineNumber(text, start)}` : "a line"} as a title: ${quote(line)}`;
    } else break;
    start = following;
  }

  if (comments > 0) note?.(`Skipped ${comments} comment ${comments === 1 ? "line" : "lines"}.`);
  if (title !== undefined) note?.(title);
  return start ?? text.length;
}

/** Skipping `Input: 125` or `seeds 79 14` would give a wrong answer. In `Day 15 input`, the number is part of a name. */
function labelsNumbers(line: string): boolean {
  const end = line.slice(-100);
  const followsMark = /(?:[=>]|(?<!\d):|:(?!\d))\s*[[({"']*[+-]?\d/.test(line);
  const endsInList = /(?:\d\s?[,;]|(?:(?<![\d/-])\d+\s|\d[,;"'])[\s,;"']*[+-]?\d+[\])}"']*)$/.test(
    end,
  );
  const endsInValue = /\b(?:input|data|list|start|\p{L}+s)\s+[[({"']*[+-]?\d+[\])}"']*$/iu.test(
    end,
  );
  return followsMark || endsInList || endsInValue;
}
