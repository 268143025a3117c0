/**
 * Finds the items of a list, and checks its punctuation: separators, brackets, quotes and line
 * ends. The caller checks the items themselves.
 */
import { lastRead, readInteger } from "./digits.ts";
import { errorAt } from "./input-errors.ts";

/** The closing mark of each opening bracket, and of each opening quote. */
const BRACKETS: Readonly<Record<string, string>> = { "[": "]", "(": ")", "{": "}" };
const QUOTES: Readonly<Record<string, string>> = {
  '"': '"',
  "'": "'",
  "`": "`",
  "“": "”",
  "‘": "’",
};
const MAX_NESTING = 3;
/** An item runs up to the next white space, separator, bracket or quote. */
const ITEM = /[^\s,;[\](){}"'`“”‘’]+/y;
const LINE_FEED = 10;
const SPACE = 32;
const COMMA = 44;
const SEMICOLON = 59;

/** A bracket or a quote that is not closed yet. */
interface OpenMark {
  readonly at: number;
  readonly closer: string;
  readonly itemsBefore: number;
}

/** Gets an item's value, which is `NaN` unless it is an integer in plain digits, and its place. */
type OnItem = (value: number, from: number, to: number) => void;

/** Calls `onItem` with each item from `start` on. Throws unless the text is plainly one list. */
export function forEachItem(text: string, start: number, onItem: OnItem): void {
  const punctuation = new PunctuationChecker(text);
  for (let at = start; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === SPACE) continue;
    if (code === LINE_FEED) {
      punctuation.seeLineEnd();
    } else if (code === COMMA || code === SEMICOLON) {
      punctuation.seeSeparator(at);
    } else {
      const value = readInteger(text, at);
      const end = endOfItem(text, at, lastRead.end);
      if (end > at) {
        punctuation.seeItem(at);
        const isAllDigits = end === lastRead.end;
        onItem(isAllDigits ? value : NaN, at, end);
        at = end - 1;
      } else if (text[at]!.trim() !== "") {
        punctuation.seeBracketOrQuote(text[at]!, at);
      }
    }
  }
  punctuation.seeEnd();
}

/** Returns where the item at `from` ends. That is `from` itself if no item starts there. */
function endOfItem(text: string, from: number, endOfDigits: number): number {
  // Most items are digits and a separator, and need no regular expression.
  const next = endOfDigits < text.length ? text.charCodeAt(endOfDigits) : SPACE;
  if (next === SPACE || next === LINE_FEED || next === COMMA) return endOfDigits;
  ITEM.lastIndex = from;
  return ITEM.test(text) ? ITEM.lastIndex : from;
}

/**
 * Is shown the pieces of a text in their order, and throws at the first that doesn't fit one list.
 *
 * A list is either one row, or several rows of one item each. A row is a line, and goes on in the
 * next line if it ends in a separator. Brackets and quotes may enclose the whole list, and quotes
 * may also enclose single items.
 */
class PunctuationChecker {
  readonly #text: string;
  readonly #openMarks: OpenMark[] = [];
  #items = 0;
  #itemsInRow = 0;
  #isAfterSeparator = false;
  /** Whether a bracket or a quote around the whole list has closed. No item may follow that. */
  #isListClosed = false;
  #secondRowStart: number | undefined;
  #hasRowOfSeveral = false;

  constructor(text: string) {
    this.#text = text;
  }

  seeItem(at: number): void {
    if (this.#isListClosed) throw this.#secondListError(at);
    if (this.#items > 0 && this.#itemsInRow === 0) this.#secondRowStart ??= at;
    this.#items++;
    this.#itemsInRow++;
    if (this.#itemsInRow > 1) this.#hasRowOfSeveral = true;
    if (this.#hasRowOfSeveral && this.#secondRowStart !== undefined) {
      throw this.#secondListError(this.#secondRowStart);
    }
    this.#isAfterSeparator = false;
  }

  seeSeparator(at: number): void {
    if (this.#isAfterSeparator || this.#itemsInRow === 0) {
      const reason = "a number is missing before this separator. Add it, or remove the separator.";
      throw errorAt(this.#text, at, reason);
    }
    this.#isAfterSeparator = true;
  }

  seeLineEnd(): void {
    if (!this.#isAfterSeparator) this.#itemsInRow = 0;
  }

  seeBracketOrQuote(mark: string, at: number): void {
    const innermost = this.#openMarks.at(-1);
    if (innermost?.closer === mark) this.#close(innermost);
    else this.#open(mark, at);
  }

  seeEnd(): void {
    const unclosed = this.#openMarks[0];
    if (unclosed) throw this.#strayMarkError(unclosed.at);
  }

  #open(mark: string, at: number): void {
    const closer = BRACKETS[mark] ?? QUOTES[mark];
    if (closer === undefined || this.#openMarks.length === MAX_NESTING) {
      throw this.#strayMarkError(at);
    }
    // Once there are items, only a quote around the next one may open.
    if (this.#items > 0 && (this.#isListClosed || mark in BRACKETS)) {
      throw this.#secondListError(at);
    }
    // A quote that follows a digit groups the digits of one number, as in `1'000'000`.
    if (/\d/.test(this.#text[at - 1] ?? "")) throw this.#strayMarkError(at);
    this.#openMarks.push({ at, closer, itemsBefore: this.#items });
  }

  #close({ at, itemsBefore }: OpenMark): void {
    this.#openMarks.pop();
    const itemsInside = this.#items - itemsBefore;
    const isQuote = this.#text[at]! in QUOTES;
    if (isQuote && itemsInside === 1) return;
    if (isQuote && itemsInside === 0) {
      throw errorAt(this.#text, at, "these quotes hold no number. Add it, or remove them.");
    }
    // Any other pair of marks must enclose the whole list.
    if (itemsBefore > 0) throw this.#secondListError(at);
    this.#isListClosed = true;
    // The list now counts as one item, so that one separator may follow, as in `[1, 2];`.
    this.#isAfterSeparator = false;
    this.#itemsInRow = 1;
  }

  #strayMarkError(at: number): Error {
    const mark = this.#text[at];
    return errorAt(this.#text, at, `this ${mark} has no partner or is out of place. Remove it.`);
  }

  #secondListError(at: number): Error {
    const advice = "Keep one list: on one line, or one number a line.";
    return errorAt(this.#text, at, `a second list seems to start here. ${advice}`);
  }
}
