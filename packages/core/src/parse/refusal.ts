import { InputError, isAocError } from "../errors.ts";

const CONTEXT = 32;
const LONGEST_QUOTE = 40;

/** A parser may be given any piece of the input, so its refusal can be placed anew once the whole is known. */
interface Placeable extends InputError {
  within(whole: string): InputError;
}

/** An error that gives the line and column of `offset`, and shows that line with a caret under the place. */
export function refusalAt(text: string, offset: number, reason: string): InputError {
  const within = (whole: string): InputError => {
    const start = whole.indexOf(text);
    const isSure = start >= 0 && !whole.includes(text, start + 1);
    return isSure
      ? refusalAt(whole, start + offset, reason)
      : new InputError(`${reason[0]!.toUpperCase()}${reason.slice(1)}${excerpt(text, offset)}`);
  };
  const place = `line ${lineNumber(text, offset)}, column ${offset - lineStart(text, offset) + 1}`;
  return Object.assign(new InputError(`At ${place}: ${reason}${excerpt(text, offset)}`), {
    within,
  }) satisfies Placeable;
}

/** The same error, with its place given in the whole input or else left out. */
export function locateErrorIn(whole: string | undefined, error: unknown): unknown {
  return isAocError(error) && "within" in error ? (error as Placeable).within(whole ?? "") : error;
}

function lineStart(text: string, offset: number): number {
  return offset === 0 ? 0 : text.lastIndexOf("\n", offset - 1) + 1;
}

function excerpt(text: string, offset: number): string {
  const start = lineStart(text, offset);
  const from = Math.max(start, offset - CONTEXT);
  const before = (from > start ? "…" : "") + visible(text.slice(from, offset));
  const [rest = ""] = text.slice(offset, offset + CONTEXT + 1).split("\n");
  return `\n  ${before}${visible(shorten(rest, CONTEXT))}\n  ${" ".repeat([...before].length)}^`;
}

/** A piece of input fit for a message: short, in quotes, with invisible characters spelled out. */
export function quote(piece: string): string {
  return `"${visible(shorten(piece, LONGEST_QUOTE))}"`;
}

export function lineNumber(text: string, offset: number): number {
  let line = 1;
  for (let at = 0; at < offset; at++) if (text.charCodeAt(at) === 10) line++;
  return line;
}

function shorten(piece: string, longest: number): string {
  return piece.length > longest ? `${piece.slice(0, longest)}…` : piece;
}

function visible(piece: string): string {
  return piece.replace(/[\p{Cc}\p{Cf}]/gu, (character) =>
    /[\t\r\n]/.test(character)
      ? " "
      : `<U+${character.codePointAt(0)!.toString(16).toUpperCase().padStart(4, "0")}>`,
  );
}
