/** The errors of the parse helpers: for a mistake in the input, and for a wrong argument. */
import { kindOf } from "../answer.ts";
import { InputError } from "../errors.ts";

/** An excerpt shows up to this many characters on each side of the mistake. */
const EXCERPT_REACH = 32;
const MAX_QUOTE_LENGTH = 40;
/** Control characters, and format characters such as the zero-width space. */
const INVISIBLE = /[\p{Cc}\p{Cf}]/gu;

/**
 * Makes an error that gives the line and column of `offset`, and shows that line with a caret under
 * the place.
 *
 * A helper may have been given just a piece of the input, such as one line. So the error has a
 * method `within`, which the runner calls with the whole input, for an error with the true place.
 */
export function errorAt(text: string, offset: number, reason: string): InputError {
  const line = lineNumber(text, offset);
  const column = offset - lineStart(text, offset) + 1;
  const message = `At line ${line}, column ${column}: ${reason}${excerpt(text, offset)}`;
  const within = (whole: string): InputError => errorWithin(whole, text, offset, reason);
  return Object.assign(new InputError(message), { within });
}

/** The error names no place unless the piece occurs just once in the whole input. */
function errorWithin(whole: string, piece: string, offset: number, reason: string): InputError {
  const start = whole.indexOf(piece);
  const occursOnce = start >= 0 && !whole.includes(piece, start + 1);
  if (occursOnce) return errorAt(whole, start + offset, reason);
  const sentence = reason[0]!.toUpperCase() + reason.slice(1);
  return new InputError(sentence + excerpt(piece, offset));
}

export function lineNumber(text: string, offset: number): number {
  const lineFeed = "\n".charCodeAt(0);
  let line = 1;
  for (let at = 0; at < offset; at++) {
    if (text.charCodeAt(at) === lineFeed) line++;
  }
  return line;
}

function lineStart(text: string, offset: number): number {
  return offset === 0 ? 0 : text.lastIndexOf("\n", offset - 1) + 1;
}

/** Returns two indented lines: the text around `offset`, and a caret under that place. */
function excerpt(text: string, offset: number): string {
  const start = lineStart(text, offset);
  const from = Math.max(start, offset - EXCERPT_REACH);
  const ellipsis = from > start ? "…" : "";
  const before = ellipsis + showInvisible(text.slice(from, offset));
  const [restOfLine = ""] = text.slice(offset, offset + EXCERPT_REACH + 1).split("\n");
  const after = showInvisible(shorten(restOfLine, EXCERPT_REACH));
  const indent = " ".repeat([...before].length);
  return `\n  ${before}${after}\n  ${indent}^`;
}

/** Quotes a piece of input for a message, shortened and with invisible characters spelled out. */
export function quote(piece: string): string {
  return `"${showInvisible(shorten(piece, MAX_QUOTE_LENGTH))}"`;
}

function shorten(piece: string, maxLength: number): string {
  return piece.length > maxLength ? `${piece.slice(0, maxLength)}…` : piece;
}

function showInvisible(piece: string): string {
  return piece.replace(INVISIBLE, (character) => {
    if (/[\t\r\n]/.test(character)) return " ";
    const hex = character.codePointAt(0)!.toString(16).toUpperCase();
    return `<U+${hex.padStart(4, "0")}>`;
  });
}

/**
 * Checks a parse helper's arguments, since a day runs without a type check, and returns the text.
 *
 * Other libraries' helpers take a callback or a separator as their second argument, which would be
 * ignored here, so those are refused. An index from `map`, or the context, is harmless.
 */
export function checkedText(text: unknown, second: unknown): string {
  if (typeof second === "function" || typeof second === "string" || second instanceof RegExp) {
    throw new TypeError(
      "A parse helper takes only the text. Map its result, as in lines(text).map(…).",
    );
  }
  if (typeof text === "string") return text;
  throw new TypeError(
    `A parse helper takes a string, and got ${kindOf(text)}. Give it the text, or one line.`,
  );
}
