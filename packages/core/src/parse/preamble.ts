/** The preamble is what may stand above a list of integers: `#` comments, and one title. */
import type { ParseContext } from "../contract.ts";
import { isDigit, MINUS } from "./digits.ts";
import { errorAt, lineNumber, quote } from "./input-errors.ts";

/** A title starts with two letters, so that a slip such as `x6` isn't taken for one. */
const TITLE_START = /^\p{L}{2}/u;

/** Matches `Input: 125`, `input=[1]` and `start -> 3`, but not the time `05:00`. */
const NUMBER_AFTER_MARK = /(?:[=>]|(?<!\d):|:(?!\d))\s*[[({"']*[+-]?\d/;
/** Matches the ends of `my row 1 2` and `row 0,3,`, but not that of `Saved 2020-12-15 5`. */
const ENDS_IN_LIST = /(?:\d\s?[,;]|(?:(?<![\d/-])\d+\s|\d[,;"'])[\s,;"']*[+-]?\d+[\])}"']*)$/;
/** Matches a last number after a plural or a word such as "input", as in `Stones 125`. */
const ENDS_IN_VALUE = /\b(?:input|data|list|start|\p{L}+s)\s+[[({"']*[+-]?\d+[\])}"']*$/iu;
/** The two `ENDS_IN` patterns are slow on a long line, so they see only this much of its end. */
const MAX_TAIL_LENGTH = 100;

/** Returns the offset at which the list starts, and notes for the user what it has skipped. */
export function skipPreamble(text: string, context: Partial<ParseContext> | undefined): number {
  const first = text.charCodeAt(0);
  if (isDigit(first) || first === MINUS) return 0;

  let commentCount = 0;
  let titleNote: string | undefined;
  let start = skipSpace(text, 0);
  while (start < text.length && !isDigit(text.charCodeAt(start))) {
    const end = text.indexOf("\n", start);
    if (end < 0) break;
    const line = text.slice(start, end).trimEnd();
    const next = skipSpace(text, end);
    if (line.startsWith("#")) {
      commentCount++;
    } else {
      const isTitle = titleNote === undefined && next < text.length && TITLE_START.test(line);
      if (!isTitle) break;
      if (mayHoldListItems(line)) throw unclearTitleError(text, start, line);
      titleNote = `Skipped ${nameLine(text, start, context)} as a title: ${quote(line)}`;
    }
    start = next;
  }

  const note = context?.note;
  if (commentCount === 1) note?.("Skipped 1 comment line.");
  if (commentCount > 1) note?.(`Skipped ${commentCount} comment lines.`);
  if (titleNote !== undefined) note?.(titleNote);
  return start;
}

const NOT_SPACE = /\S/g;

/** Returns the first offset from `from` on that holds no white space, or else the text's length. */
function skipSpace(text: string, from: number): number {
  NOT_SPACE.lastIndex = from;
  return NOT_SPACE.exec(text)?.index ?? text.length;
}

/**
 * Whether a line's numbers may belong to the list. To skip `Input: 125` or `seeds 79 14` would give
 * a wrong answer, while in `Day 15 input` the number is part of a name.
 */
function mayHoldListItems(line: string): boolean {
  const tail = line.slice(-MAX_TAIL_LENGTH);
  return NUMBER_AFTER_MARK.test(line) || ENDS_IN_LIST.test(tail) || ENDS_IN_VALUE.test(tail);
}

function unclearTitleError(text: string, start: number, line: string): Error {
  const problem = `${quote(line)} could be a title, or the start of the list.`;
  return errorAt(text, start, `${problem} Remove its words, or the whole line.`);
}

/** A line's number would mislead if the text is only a piece of the input. */
function nameLine(text: string, start: number, context: Partial<ParseContext> | undefined): string {
  const isWholeInput = (context?.input ?? text) === text;
  return isWholeInput ? `line ${lineNumber(text, start)}` : "a line";
}
