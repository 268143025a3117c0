import { readFileSync } from "node:fs";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { withLineFeeds } from "../characters.ts";
import { AocError } from "../errors.ts";

/** Matches control characters that no text has, and U+FFFD, to which invalid bytes decode. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are the sign of binary data
const NOT_TEXT = /[\x00-\x08\x0e-\x19\ufffd]/;

/** Reads UTF-8, and UTF-16 with a byte order mark. */
export const decodeBytes: (bytes: Uint8Array) => string = legacyHookDecode;

export function readText(path: string): string {
  return decodeBytes(readFileSync(path));
}

/** Decodes an input to text with LF line ends. Throws on binary data and on invalid text. */
export function decodeText(bytes: Uint8Array, subject?: string): string {
  const text = decodeBytes(bytes);
  if (!NOT_TEXT.test(text)) return withLineFeeds(text);
  const cause = "This is binary data, invalid text, or UTF-16 without a byte order mark.";
  const advice = "Save the input as plain UTF-8 text.";
  throw new AocError("BAD_INPUT", cause, { subject, advice });
}

export function isBlank(text: string): boolean {
  return !/\S/.test(text);
}

/**
 * Turns every line end into LF, and drops those at the end of the text. Spaces stay, because some
 * grids begin or end with them.
 */
export function normalizeText(text: string): string {
  let end = text.length;
  while (text[end - 1] === "\n" || text[end - 1] === "\r") end--;
  return withLineFeeds(text.slice(0, end));
}
