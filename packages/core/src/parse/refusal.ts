import { InputError } from "../errors.ts";

const CONTEXT = 32;
const LONGEST_QUOTE = 40;

/** An error that gives the line and column of `offset`, and shows that line with a caret under the place. */
export function refusalAt(text: string, offset: number, reason: string): InputError {
  const start = offset === 0 ? 0 : text.lastIndexOf("\n", offset - 1) + 1;
  const from = Math.max(start, offset - CONTEXT);
  const before = (from > start ? "…" : "") + visible(text.slice(from, offset));
  const [rest = ""] = text.slice(offset, offset + CONTEXT + 1).split("\n");
  const after = visible(shorten(rest, CONTEXT));
  const place = `line ${lineNumber(text, offset)}, column ${offset - start + 1}`;
  return new InputError(`At ${place}: ${reason}\n  ${before}${after}\n  ${" ".repeat([...before].length)}^`);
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
