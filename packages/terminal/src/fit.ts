/**
 * Fits plain text to a width, counting one column for each UTF-16 unit. string-width and wrap-ansi
 * would measure wide characters better, but every command loads this file, and those two build a
 * segmenter and large Unicode patterns as they load.
 */

import { oneLine } from "./style.ts";

export const WIDTH = 80;
const INDENT = "  ";

export function truncateLine(text: string, width: number): string {
  const line = oneLine(text);
  return line.length > width ? `${line.slice(0, width - 1)}…` : line;
}

/** Wraps text at its spaces, and indents each line by two. `width` includes the indent. */
export function wrapIndented(text: string, width: number = WIDTH): string[] {
  const room = width - INDENT.length;
  const wordsThatFit = `\\S.{0,${room - 1}}(?= |$)`;
  const pieceOfLongWord = `\\S{${room}}`;
  const lines = oneLine(text).match(new RegExp(`${wordsThatFit}|${pieceOfLongWord}`, "g")) ?? [];
  return lines.map((line) => INDENT + line);
}
