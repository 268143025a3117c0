import { stripVTControlCharacters } from "node:util";
import { ESCAPE, paint, pluralize, printable } from "@aoc-workbench/terminal";

/** The most characters that are held back. Beyond that, the oldest are dropped. */
const MAX_HELD_LENGTH = 1_000_000;
const COLOUR = new RegExp(`(${ESCAPE}\\[[\\d;:]*m)`, "g");
const RESET = `${ESCAPE}[0m`;
const TO_FIRST_COLUMN = new RegExp(`${ESCAPE}\\[[01]?G`, "g");
/** This many colour codes are carried over to the next lines, which is enough to restore any style. */
const MAX_COLOUR_CODES = 16;
/** `lastShown` keeps about one screen of text. */
const MAX_RECENT_LINES = 50;
const MAX_RECENT_LENGTH = 10_000;

/** Buffers one run's output until the screen shows it. */
export class RunOutput {
  /** The last lines that `take` has returned. */
  lastShown = "";
  #text = "";
  #lines = 0;
  #droppedLines = 0;
  /** The colours at the end of the shown text. They are reset for the footer, and restored for the next lines. */
  #colours = "";

  add(text: string): void {
    this.#text += text;
    this.#lines += countLines(text);
  }

  /** Adds the workbench's own text, starting on a new line. */
  addLines(text: string): void {
    this.add(`${this.#text === "" || this.#text.endsWith("\n") ? "" : "\n"}${text}\n`);
  }

  get lines(): number {
    return this.#lines + (this.#text === "" || this.#text.endsWith("\n") ? 0 : 1);
  }

  /** Drops the oldest lines once the buffer is over its limit. */
  trim(): void {
    const excess = this.#text.length - MAX_HELD_LENGTH;
    if (excess <= 0) return;
    const dropped = this.#text.slice(
      0,
      Math.max(excess, this.#text.slice(0, -1).indexOf("\n", excess) + 1),
    );
    this.#droppedLines += countLines(dropped) || Number(this.#droppedLines === 0);
    this.#text = this.#text.slice(dropped.length);
  }

  clear(): void {
    this.#text = "";
    this.#lines = this.#droppedLines = 0;
  }

  /** Removes and returns the whole lines. An unfinished line stays, and its last `width` characters are returned. */
  take(isOver: boolean, width: number): { lines: string; unfinished: string } {
    const end =
      isOver || this.#text.length > MAX_HELD_LENGTH
        ? this.#text.length
        : this.#text.lastIndexOf("\n") + 1;
    const taken = sanitize(this.#text.slice(0, end)).replace(/(?<=[^\n])$/, "\n");
    const rest = this.#text.slice(end);
    const dropped = this.#droppedLines;
    const gap = dropped > 0 ? `${paint("dim", `… ${pluralize(dropped, "line")} left out`)}\n` : "";
    const lines = taken && this.#withColours(taken);
    if (lines !== "")
      this.lastShown = (this.lastShown + lines.slice(-MAX_RECENT_LENGTH))
        .split("\n")
        .slice(-MAX_RECENT_LINES)
        .join("\n");
    this.#colours =
      (this.#colours + taken)
        .split(RESET)
        .at(-1)!
        .match(COLOUR)
        ?.slice(-MAX_COLOUR_CODES)
        .join("") ?? "";
    this.clear();
    this.#text = rest;

    const tail = stripVTControlCharacters(sanitize(rest.slice(-MAX_RECENT_LENGTH))).replaceAll(
      "\t",
      " ",
    );
    const unfinished = tail.length > width ? `…${tail.slice(tail.length - width + 1)}` : tail;
    return { lines: gap + lines, unfinished };
  }

  #withColours(text: string): string {
    const whole = this.#colours + text;
    return whole.includes(ESCAPE) ? whole.replace(/\n?$/, `${RESET}$&`) : whole;
  }
}

/** Applies carriage returns, and strips all control codes but colours, since they could break the footer. */
function sanitize(text: string): string {
  return text
    .replace(TO_FIRST_COLUMN, "\r")
    .replace(/^.*\r+(?=.)/gm, "")
    .split(COLOUR)
    .map((piece, index) => (index % 2 === 1 ? piece : printable(stripVTControlCharacters(piece))))
    .join("");
}

export function countLines(text: string): number {
  let count = 0;
  for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) count++;
  return count;
}
