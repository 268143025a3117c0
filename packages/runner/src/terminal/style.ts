import { styleText } from "node:util";

type Style = Parameters<typeof styleText>[0];

function painter(stream: () => NodeJS.WriteStream): (style: Style, text: string) => string {
  return (style, text) => (wantsColour(stream()) ? styleText(style, text, { validateStream: false }) : text);
}

function wantsColour(stream: NodeJS.WriteStream): boolean {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  if (NO_COLOR) return false;
  if (FORCE_COLOR) return FORCE_COLOR !== "0" && FORCE_COLOR !== "false";
  return stream.isTTY === true && TERM !== "dumb";
}

/** Styles text for standard output, where that shows colour. */
export const paint = painter(() => process.stdout);
export const paintError = painter(() => process.stderr);

/** Text from elsewhere, without the control characters by which it could steer a terminal. */
export function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]|[\u202a-\u202e\u2066-\u2069]/gu, "");
}

/** As `printable`, for a place that has room for one line only. */
export function oneLine(text: string): string {
  return printable(text).replace(/[\n\t]/g, " ");
}
