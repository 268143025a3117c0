import { kindOf } from "../answer.ts";
import { InputError } from "../errors.ts";

const CONTEXT_LENGTH = 32;
const MAX_QUOTE_LENGTH = 40;

/** Makes an error that gives the line and column of `offset`, and shows that line with a caret under the place. */
export function errorAt(text: string, offset: number, reason: string): InputError {
  // A parser may be given a piece of the input, so the runner calls `within` with the whole.
  const within = (whole: string): InputError => {
    const start = whole.indexOf(text);
    const isUnique = start >= 0 && !whole.includes(text, start + 1);
    return isUnique
      ? errorAt(whole, start + offset, reason)
      : new InputError(`${reason[0]!.toUpperCase()}${reason.slice(1)}${excerpt(text, offset)}`);
  };
  const place = `line ${lineNumber(text, offset)}, column ${offset - lineStart(text, offset) + 1}`;
  return Object.assign(new InputError(`At ${place}: ${reason}${excerpt(text, offset)}`), {
    within,
  });
}

function lineStart(text: string, offset: number): number {
  return offset === 0 ? 0 : text.lastIndexOf("\n", offset - 1) + 1;
}

function excerpt(text: string, offset: number): string {
  const start = lineStart(text, offset);
  const from = Math.max(start, offset - CONTEXT_LENGTH);
  const before = (from > start ? "…" : "") + showInvisible(text.slice(from, offset));
  const [rest = ""] = text.slice(offset, offset + CONTEXT_LENGTH + 1).split("\n");
  return `\n  ${before}${showInvisible(shorten(rest, CONTEXT_LENGTH))}\n  ${" ".repeat([...before].length)}^`;
}

/** Quotes a piece of input for a message, shortened and with invisible characters spelled out. */
export function quote(piece: string): string {
  return `"${showInvisible(shorten(piece, MAX_QUOTE_LENGTH))}"`;
}

export function lineNumber(text: string, offset: number): number {
  let line = 1;
  for (let at = 0; at < offset; at++) if (text.charCodeAt(at) === 10) line++;
  return line;
}

function shorten(piece: string, maxLength: number): string {
  return piece.length > maxLength ? `${piece.slice(0, maxLength)}…` : piece;
}

function showInvisible(piece: string): string {
  return piece.replace(/[\p{Cc}\p{Cf}]/gu, (character) =>
    /[\t\r\n]/.test(character)
      ? " "
      : `<U+${character.codePointAt(0)!.toString(16).toUpperCase().padStart(4, "0")}>`,
  );
}

/** Nothing checks a day's types. Other libraries' helpers take a callback or a separator, which would be ignored here. */
export function textIn(text: unknown, second: unknown): string {
  if (typeof second === "function" || typeof second === "string" || second instanceof RegExp)
    throw new TypeError(
      "A parse helper takes only the text. Map its result, as in lines(text).map(…).",
    );
  if (typeof text === "string") return text;
  throw new TypeError(
    `A parse helper takes a string, and got ${kindOf(text)}. Give it the text, or one line.`,
  );
}
