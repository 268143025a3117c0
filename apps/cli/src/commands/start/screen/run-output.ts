import { stripVTControlCharacters } from "node:util";
import { ESCAPE, paint, pluralize, printable } from "@aoc-workbench/terminal";

/** The most characters that are held back. Beyond that, the oldest are dropped. */
const MAX_HELD_LENGTH = 1_000_000;
const COLOUR = new RegExp(`(${ESCAPE}\\[[\\d;:]*m)`, "g");
const RESET = `${ESCAPE}[0m`;
const TO_FIRST_COLUMN = new RegExp(`${ESCAPE}\\[[01]?G`, "g");
/** This many colour codes are carried over to the next lines, enough to restore any style. */
const MAX_COLOUR_CODES = 16;
/** `lastShown` keeps about one screen of text. */
const MAX_RECENT_LINES = 50;
const MAX_RECENT_LENGTH = 10_000;

interface TakenOutput {
  readonly lines: string;
  readonly unfinished: string;
}

/** Buffers one run's output until the screen shows it. */
export class RunOutput {
  /** The last lines that `take` has returned. */
  lastShown = "";
  #text = "";
  #lineEndCount = 0;
  #droppedLines = 0;
  /** The colour codes in force. They are reset for the footer, and restored for the next lines. */
  #colours = "";

  add(text: string): void {
    this.#text += text;
    this.#lineEndCount += countLines(text);
  }

  /** Adds the workbench's own text, starting on a new line. */
  addLines(text: string): void {
    if (this.#endsInsideLine()) this.add("\n");
    this.add(`${text}\n`);
  }

  /** The number of lines since the last `take`, including dropped ones and an unfinished one. */
  get lineCount(): number {
    return this.#endsInsideLine() ? this.#lineEndCount + 1 : this.#lineEndCount;
  }

  /** Drops the oldest lines once the buffer is over its limit. */
  trim(): void {
    const excess = this.#text.length - MAX_HELD_LENGTH;
    if (excess <= 0) return;
    // The cut comes after a line, unless that would leave nothing.
    const lineEnd = this.#text.slice(0, -1).indexOf("\n", excess);
    const cut = lineEnd === -1 ? excess : lineEnd + 1;
    // The start of one long line counts as a line too, so that the loss is always mentioned.
    this.#droppedLines = Math.max(1, this.#droppedLines + countLines(this.#text.slice(0, cut)));
    this.#text = this.#text.slice(cut);
  }

  clear(): void {
    this.#text = "";
    this.#lineEndCount = 0;
    this.#droppedLines = 0;
  }

  /**
   * Removes the whole lines, and returns them ready to print. An unfinished line stays until the
   * run is over, and meanwhile its last `width` characters are returned.
   */
  take({ isOver, width }: { isOver: boolean; width: number }): TakenOutput {
    const takesAll = isOver || this.#text.length > MAX_HELD_LENGTH;
    const end = takesAll ? this.#text.length : this.#text.lastIndexOf("\n") + 1;
    const taken = sanitize(this.#text.slice(0, end));
    const rest = this.#text.slice(end);
    const gap = gapLine(this.#droppedLines);
    this.clear();
    this.#text = rest;

    const lines = taken === "" ? "" : this.#prepareToPrint(taken);
    return { lines: gap + lines, unfinished: endOfLine(rest, width) };
  }

  #endsInsideLine(): boolean {
    return this.#text !== "" && !this.#text.endsWith("\n");
  }

  /** Makes text into whole lines that set and reset their own colours, and remembers their end. */
  #prepareToPrint(text: string): string {
    const coloured = this.#colours + text.replace(/\n$/, "");
    const lines = coloured.includes(ESCAPE) ? `${coloured}${RESET}\n` : `${coloured}\n`;
    this.#colours = coloursAtEnd(coloured);
    const recent = this.lastShown + lines.slice(-MAX_RECENT_LENGTH);
    this.lastShown = recent.split("\n").slice(-MAX_RECENT_LINES).join("\n");
    return lines;
  }
}

function gapLine(droppedLines: number): string {
  if (droppedLines === 0) return "";
  return `${paint("dim", `… ${pluralize(droppedLines, "line")} left out`)}\n`;
}

function coloursAtEnd(text: string): string {
  const sinceReset = text.split(RESET).at(-1)!;
  const codes = sinceReset.match(COLOUR) ?? [];
  return codes.slice(-MAX_COLOUR_CODES).join("");
}

/** Returns the last `width` characters of a line, as plain text. */
function endOfLine(line: string, width: number): string {
  const visible = sanitize(line.slice(-MAX_RECENT_LENGTH));
  const plain = stripVTControlCharacters(visible).replaceAll("\t", " ");
  return plain.length > width ? `…${plain.slice(plain.length - width + 1)}` : plain;
}

/** Applies carriage returns, and strips the control codes that could break the footer. */
function sanitize(text: string): string {
  // Of a line that is rewritten in place, as a progress bar is, only the last version stays.
  const overwritten = text.replace(TO_FIRST_COLUMN, "\r").replace(/^.*\r+(?=.)/gm, "");
  // The split leaves the colour codes at the odd indexes, and they are kept.
  return overwritten
    .split(COLOUR)
    .map((piece, index) => (index % 2 === 1 ? piece : printable(stripVTControlCharacters(piece))))
    .join("");
}

export function countLines(text: string): number {
  let count = 0;
  for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) count++;
  return count;
}
