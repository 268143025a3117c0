import { oneLine } from "./style.ts";

export const WIDTH = 80;

export function truncateLine(text: string, width: number): string {
  const line = oneLine(text);
  return line.length > width ? `${line.slice(0, width - 1)}…` : line;
}

/** Wraps text to `width`, and indents each line by two spaces. */
export function wrapIndented(text: string, width: number = WIDTH): string[] {
  const lines =
    oneLine(text).match(new RegExp(`\\S.{0,${width - 3}}(?= |$)|\\S{${width - 2}}`, "g")) ?? [];
  return lines.map((line) => `  ${line}`);
}
