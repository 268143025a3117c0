import { styleText } from "node:util";

type Style = Extract<Parameters<typeof styleText>[0], string>;
type Painter = (styles: Style | readonly Style[], text: string) => string;

function painter(stream: "stdout" | "stderr"): Painter {
  // One style at a time: given a list, Node 20 colours whatever the stream is.
  return (styles, text) =>
    [styles].flat().reduce((styled, style) => styleText(style, styled, { stream: process[stream] }), text);
}

/** Styles text for standard output, where that shows colour. */
export const paint: Painter = painter("stdout");
export const paintError: Painter = painter("stderr");

/** Text from elsewhere, without the control characters by which it could steer a terminal. */
export function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]|[\u202a-\u202e\u2066-\u2069]/gu, "");
}

/** As `printable`, for a place that has room for one line only. */
export function oneLine(text: string): string {
  return printable(text).replace(/[\n\t]/g, " ");
}

export function showsColour(): boolean {
  return paint("bold", "") !== "";
}
