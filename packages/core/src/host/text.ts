import { InputError } from "../errors.ts";

const CR = 0x0d;
const LF = 0x0a;
const SAVE_AS_TEXT = "Save the input as plain UTF-8 text.";

/** Decodes UTF-8, or UTF-16 with a byte order mark, and normalizes the result. */
export function decodeText(bytes: Uint8Array): string {
  const mark = ((bytes[0] ?? 0) << 8) | (bytes[1] ?? 0);
  const encoding = mark === 0xfffe ? "utf-16le" : mark === 0xfeff ? "utf-16be" : "utf-8";
  let text: string;
  try {
    text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw new InputError(
      `This is binary data, or text that is not valid ${encoding.toUpperCase()}. ${SAVE_AS_TEXT}`,
    );
  }
  // biome-ignore lint/suspicious/noControlCharactersInRegex: they are the sign of binary data
  if (/[\x00-\x08\x0e-\x19]/.test(text)) {
    throw new InputError(`This is binary data, or UTF-16 without a byte order mark. ${SAVE_AS_TEXT}`);
  }
  return normalizeText(text);
}

/** Makes every line end LF and drops the final ones. Spaces stay: some grids begin or end with them. */
export function normalizeText(text: string): string {
  let end = text.length;
  while (text[end - 1] === "\n" || text[end - 1] === "\r") end--;
  const body = text.slice(text.startsWith("\ufeff") ? 1 : 0, end);
  return body.includes("\r") ? withLineFeeds(body) : body;
}

/** Works on bytes, because `replace` takes seconds over millions of lines. */
function withLineFeeds(text: string): string {
  const bytes = new TextEncoder().encode(text);
  let length = 0;
  for (let at = 0; at < bytes.length; at++) {
    if (bytes[at] !== CR) bytes[length++] = bytes[at]!;
    else if (bytes[at + 1] !== LF) bytes[length++] = LF;
  }
  return new TextDecoder().decode(bytes.subarray(0, length));
}
