/** Checks a list's punctuation: separators, brackets, quotes and line breaks. The caller checks the items. */
import { digits, readInteger } from "./digits.ts";
import { errorAt } from "./input-errors.ts";

const BRACKETS: Readonly<Record<string, string>> = { "[": "]", "(": ")", "{": "}" };
const QUOTES: Readonly<Record<string, string>> = {
  '"': '"',
  "'": "'",
  "`": "`",
  "“": "”",
  "‘": "’",
};
const MAX_NESTING = 3;
const ITEM = /[^\s,;[\](){}"'`“”‘’]+/y;
const LINE_FEED = 10;
const SPACE = 32;
const COMMA = 44;
const SEMICOLON = 59;

interface Wrapper {
  readonly at: number;
  readonly closer: string;
  readonly itemsBefore: number;
}

/** Gets an item's value, which is `NaN` unless it is an integer in plain digits, and its place. */
type OnItem = (value: number, from: number, to: number) => void;

/** Calls `onItem` with each item from `start` on, in one pass. Throws unless the text is plainly one list. */
export function forEachItem(text: string, start: number, onItem: OnItem): void {
  const list = new ListShape(text);
  for (let at = start; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === SPACE) continue;
    if (code === LINE_FEED) list.lineEnd();
    else if (code === COMMA || code === SEMICOLON) list.separator(at);
    else {
      const value = readInteger(text, at);
      const end = endOfItem(text, at, digits.end);
      if (end > at) {
        list.item(at);
        onItem(end === digits.end ? value : NaN, at, end);
        at = end - 1;
      } else if (text[at]!.trim() !== "") list.wrapper(text[at]!, at);
    }
  }
  list.end();
}

function endOfItem(text: string, from: number, endOfDigits: number): number {
  // Most items are digits and a separator, and need no regular expression.
  const next = endOfDigits < text.length ? text.charCodeAt(endOfDigits) : SPACE;
  if (next === SPACE || next === LINE_FEED || next === COMMA) return endOfDigits;
  ITEM.lastIndex = from;
  return ITEM.test(text) ? ITEM.lastIndex : from;
}

class ListShape {
  readonly #text: string;
  readonly #open: Wrapper[] = [];
  #items = 0;
  #itemsInRow = 0;
  #afterSeparator = false;
  #closed = false;
  /** Where the second row starts. A row is a line, with those that a final separator joins to it. */
  #secondRow: number | undefined;
  #hasLongRow = false;

  constructor(text: string) {
    this.#text = text;
  }

  item(at: number): void {
    if (this.#closed) throw this.#secondListError(at);
    if (this.#items > 0 && this.#itemsInRow === 0) this.#secondRow ??= at;
    this.#items++;
    if (++this.#itemsInRow > 1) this.#hasLongRow = true;
    if (this.#hasLongRow && this.#secondRow !== undefined)
      throw this.#secondListError(this.#secondRow);
    this.#afterSeparator = false;
  }

  separator(at: number): void {
    if (this.#afterSeparator || this.#itemsInRow === 0) {
      throw errorAt(
        this.#text,
        at,
        "a number is missing before this separator. Add it, or remove the separator.",
      );
    }
    this.#afterSeparator = true;
  }

  lineEnd(): void {
    if (!this.#afterSeparator) this.#itemsInRow = 0;
  }

  wrapper(mark: string, at: number): void {
    const innermost = this.#open.at(-1);
    if (innermost?.closer === mark) {
      this.#open.pop();
      this.#close(innermost);
      return;
    }
    const closer = BRACKETS[mark] ?? QUOTES[mark];
    if (closer === undefined || this.#open.length === MAX_NESTING) throw this.#strayError(at);
    if (this.#items > 0 && (this.#closed || mark in BRACKETS)) throw this.#secondListError(at);
    if (/\d/.test(this.#text[at - 1] ?? "")) throw this.#strayError(at);
    this.#open.push({ at, closer, itemsBefore: this.#items });
  }

  end(): void {
    if (this.#open[0]) throw this.#strayError(this.#open[0].at);
  }

  #close({ at, itemsBefore }: Wrapper): void {
    const held = this.#items - itemsBefore;
    const isQuote = this.#text[at]! in QUOTES;
    if (isQuote && held === 1) return;
    if (isQuote && held === 0)
      throw errorAt(this.#text, at, "these quotes hold no number. Add it, or remove them.");
    if (itemsBefore > 0) throw this.#secondListError(at);
    this.#closed = true;
    // One separator may still follow, as after a line of code.
    this.#afterSeparator = false;
    this.#itemsInRow = 1;
  }

  #strayError(at: number): Error {
    return errorAt(
      this.#text,
      at,
      `this ${this.#text[at]} has no partner or is out of place. Remove it.`,
    );
  }

  #secondListError(at: number): Error {
    const advice = "Keep one list: on one line, or one number a line.";
    return errorAt(this.#text, at, `a second list seems to start here. ${advice}`);
  }
}
