import { styleText } from "node:util";

type Style = Extract<Parameters<typeof styleText>[0], string>;
type Painter = (styles: Style | readonly Style[], text: string) => string;

function createPainter(stream: "stdout" | "stderr"): Painter {
  // Node 20's `styleText` ignores the stream when given a list of styles. The loop can go with Node 22.22.
  return (styles, text) =>
    [styles]
      .flat()
      .reduce((styled, style) => styleText(style, styled, { stream: process[stream] }), text);
}

/** Styles text for standard output, if that shows colour. */
export const paint: Painter = createPainter("stdout");
export const paintStderr: Painter = createPainter("stderr");

/** Removes the control characters with which untrusted text could steer a terminal. */
export function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]|[\u202a-\u202e\u2066-\u2069]/gu, "");
}

/** Makes text printable, and replaces its line breaks and tabs with spaces. */
export function oneLine(text: string): string {
  return printable(text).replace(/[\n\t]/g, " ");
}

export function showsColour(): boolean {
  return paint("bold", "") !== "";
}
