import { styleText } from "node:util";

type Style = Extract<Parameters<typeof styleText>[0], string>;
type Painter = (styles: Style | readonly Style[], text: string) => string;

function createPainter(stream: "stdout" | "stderr"): Painter {
  return (styles, text) => {
    // Node 20's `styleText` ignores the stream if it gets a list of styles. Node 22.22 doesn't.
    let styled = text;
    for (const style of [styles].flat()) {
      styled = styleText(style, styled, { stream: process[stream] });
    }
    return styled;
  };
}

/** Styles text for standard output, if that shows colour. */
export const paint: Painter = createPainter("stdout");
export const paintStderr: Painter = createPainter("stderr");

/**
 * Removes what untrusted text could steer a terminal with: all control characters but the line
 * break and the tab, and the marks that change the direction of writing.
 */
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
