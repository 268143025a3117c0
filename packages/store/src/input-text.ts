/** Turns files, standard input and `--text` into the text that a parser gets. */

import { createReadStream, type ReadStream } from "node:fs";
import type { Readable } from "node:stream";
import { InputError } from "@aoc-workbench/core";
import { AocError, decodeText, displayPath, errorCode } from "@aoc-workbench/core/host";
import { detectFailedDownload } from "./failed-download.ts";
import { isPresent } from "./paths.ts";

export const MAX_INPUT_BYTES = 16 * 2 ** 20;

const READ_ERROR_MESSAGES: Readonly<Record<string, string>> = {
  ENOENT: "There is no such file. Check the path.",
  ENOTDIR: "There is no such file. Check the path.",
  EISDIR: "This is a folder. Name the file in it.",
  EACCES: "Permission to read this file is denied. Change its permissions, or copy it.",
};

export function readFileText(path: string): Promise<string> {
  return readStreamText(createReadStream(path), displayPath(path));
}

/** `name` stands for the input in error messages. */
export async function readStreamText(stream: Readable, name: string): Promise<string> {
  const bytes = await readLimited(stream).catch((error: Error) => {
    throw new InputError(explainReadError(error, stream)).withSubject(name);
  });
  return inputText(bytes, name);
}

function explainReadError(error: Error, stream: Readable): string {
  const code = errorCode(error) ?? "";
  // Only a file's stream can fail with ENOENT, and that has a path.
  if (code === "ENOENT" && isPresent((stream as ReadStream).path as string)) {
    return "A link on the way to this file leads nowhere. Mend it, or remove it.";
  }
  return READ_ERROR_MESSAGES[code] ?? `This can't be read: ${error.message}`;
}

/** Reads a stream to its end, or just far enough to show that it is over the limit. */
export async function readLimited(stream: AsyncIterable<Buffer>): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stream) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > MAX_INPUT_BYTES) break;
  }
  return Buffer.concat(chunks);
}

/** Decodes an input. Throws if it is too large, no text, or what a failed download leaves. */
export function inputText(bytes: Uint8Array, name: string): string {
  if (bytes.length > MAX_INPUT_BYTES) {
    const cause = "This is larger than the limit of 16 MB.";
    const advice = "Check that it is the puzzle input.";
    throw new AocError("BAD_INPUT", cause, { subject: name, advice });
  }
  const text = decodeText(bytes, name);
  const downloadError = detectFailedDownload(text);
  if (downloadError) throw downloadError.withSubject(name);
  return text;
}
