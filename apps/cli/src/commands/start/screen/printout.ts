import { stripVTControlCharacters } from "node:util";
import { ESCAPE, paint, pluralize, printable } from "@aoc-workbench/terminal";

/** In characters. Of more, the end is kept. */
const MOST_HELD = 1_000_000;
const COLOUR = new RegExp(`(${ESCAPE}\\[[\\d;:]*m)`, "g");
const RESET = `${ESCAPE}[0m`;
const TO_FIRST_COLUMN = new RegExp(`${ESCAPE}\\[[01]?G`, "g");
/** Enough to outlast any one style's changes. */
const MOST_CARRIED_COLOURS = 16;
/** About a screenful. */
const MOST_RECALLED_LINES = 50;
const MOST_RECALLED_CHARACTERS = 10_000;

/** What one run has printed and the screen hasn't shown yet. */
export class Printout {
  /** The end of what has been taken. */
  lastShown = "";
  #text = "";
  #lines = 0;
  #droppedLines = 0;
  /** The colours in force at the end of what was shown, since the foot is drawn in between. */
  #colours = "";

  add(text: string): void {
    this.#text += text;
    this.#lines += countLines(text);
  }

  /** Adds text of the workbench's own, on lines of its own. */
  addLines(text: string): void {
    this.add(`${this.#text === "" || this.#text.endsWith("\n") ? "" : "\n"}${text}\n`);
  }

  get lines(): number {
    return this.#lines + (this.#text === "" || this.#text.endsWith("\n") ? 0 : 1);
  }

  /** Bounds what is held back. */
  trim(): void {
    const excess = this.#text.length - MOST_HELD;
    if (excess <= 0) return;
    const dropped = this.#text.slice(0, Math.max(excess, this.#text.slice(0, -1).indexOf("\n", excess) + 1));
    this.#droppedLines += countLines(dropped) || Number(this.#droppedLines === 0);
    this.#text = this.#text.slice(dropped.length);
  }

  clear(): void {
    this.#text = "";
    this.#lines = this.#droppedLines = 0;
  }

  /** Gives up its whole lines. A line that is still being written stays, and its last `width` characters are given as `unfinished`. */
  take(isOver: boolean, width: number): { lines: string; unfinished: string } {
    const end =
      isOver || this.#text.length > MOST_HELD ? this.#text.length : this.#text.lastIndexOf("\n") + 1;
    const [taken, rest] = [
      forScreen(this.#text.slice(0, end)).replace(/(?<=[^\n])$/, "\n"),
      this.#text.slice(end),
    ];
    const gap =
      this.#droppedLines > 0
        ? `${paint("dim", `… ${pluralize(this.#droppedLines, "line")} left out`)}\n`
        : "";
    const lines = taken && this.#coloured(taken);
    if (lines !== "")
      this.lastShown = (this.lastShown + lines.slice(-MOST_RECALLED_CHARACTERS))
        .split("\n")
        .slice(-MOST_RECALLED_LINES)
        .join("\n");
    this.#colours =
      (this.#colours + taken).split(RESET).at(-1)!.match(COLOUR)?.slice(-MOST_CARRIED_COLOURS).join("") ?? "";
    this.clear();
    this.#text = rest;

    const unfinished = stripVTControlCharacters(forScreen(rest.slice(-MOST_RECALLED_CHARACTERS))).replaceAll(
      "\t",
      " ",
    );
    return {
      lines: gap + lines,
      unfinished:
        unfinished.length > width ? `…${unfinished.slice(unfinished.length - width + 1)}` : unfinished,
    };
  }

  #coloured(text: string): string {
    const whole = this.#colours + text;
    return whole.includes(ESCAPE) ? whole.replace(/\n?$/, `${RESET}$&`) : whole;
  }
}

/** Keeps colours, and the last of what was written over a line. Any other control could wreck the foot. */
function forScreen(text: string): string {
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
