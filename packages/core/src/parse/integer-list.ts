import type { ParseContext } from "../contract.ts";
import { InputError } from "../errors.ts";
import { checkedText, errorAt, quote } from "./input-errors.ts";
import { forEachItem } from "./list-items.ts";
import { skipPreamble } from "./preamble.ts";

/**
 * A function that parses a list. Its second argument may be a number, so that it can be passed to
 * `map`.
 * @example const parse: ListParser<number> = integerList();
 */
export type ListParser<Item> = (text: string, context?: Partial<ParseContext> | number) => Item[];

interface ListOptions {
  /** The most items that the list may have. */
  readonly maxCount?: number;
  /**
   * Refuses `1,000`, which could be one number or two. Set it for a puzzle whose own separator is a
   * space.
   */
  readonly refuseThousands?: boolean;
}

/**
 * The limits of `integerList`.
 * @example const limits: IntegerListOptions = { min: 0, maxCount: 100 };
 */
export interface IntegerListOptions extends ListOptions {
  readonly min?: number;
  readonly max?: number;
}

/**
 * The limits of `bigIntegerList`.
 * @example const limits: BigIntegerListOptions = { min: 0n, maxDigits: 40 };
 */
export interface BigIntegerListOptions extends ListOptions {
  readonly min?: bigint;
  readonly maxDigits?: number;
}

/**
 * Makes a parser for one list of safe integers. `docs/input.md` gives the forms that it reads.
 * @example integerList({ min: 0 })("0,3,6") // [0, 3, 6]
 */
export function integerList(options: IntegerListOptions = {}): ListParser<number> {
  const min = Math.max(options.min ?? -Infinity, Number.MIN_SAFE_INTEGER);
  const max = Math.min(options.max ?? Infinity, Number.MAX_SAFE_INTEGER);
  return makeListParser(options, (value) => {
    if (value >= min && value <= max) return value;
    return `is out of range. Use a number from ${min} to ${max}.`;
  });
}

/**
 * Makes a parser for one list of integers of any size, in the same forms as `integerList`.
 * @example bigIntegerList()("125 17") // [125n, 17n]
 */
export function bigIntegerList(options: BigIntegerListOptions = {}): ListParser<bigint> {
  const { min, maxDigits = Infinity } = options;
  return makeListParser(options, (rounded, text, from, to) => {
    // The length is checked on the text, because converting millions of digits takes seconds.
    if (to - from > maxDigits && countDigits(text.slice(from, to)) > maxDigits) {
      return `is too long. Use at most ${maxDigits} digits.`;
    }
    const value = BigInt(Number.isSafeInteger(rounded) ? rounded : text.slice(from, to));
    if (min === undefined || value >= min) return value;
    return `is out of range. Use a number from ${min} up.`;
  });
}

/**
 * Reads one list of safe integers, negative ones included.
 * @example integers("1, -2, 3") // [1, -2, 3]
 */
export const integers: ListParser<number> = integerList();

/**
 * Makes a list's item from an integer's value, which past 2^53 is rounded, and from its place in
 * the text. To refuse the integer, it returns the rest of a sentence about it: "is too long. …".
 */
type ToItem<Item> = (rounded: number, text: string, from: number, to: number) => Item | string;

function makeListParser<Item extends number | bigint>(
  options: ListOptions,
  toItem: ToItem<Item>,
): ListParser<Item> {
  if (typeof options !== "object") {
    throw new TypeError("A list's parser is made first, and then called: bigIntegerList()(text).");
  }
  const { maxCount = Infinity, refuseThousands = false } = options;
  // The second parameter must be named `context`, or `definePuzzle` would not pass the context.
  return (given, context) => {
    const text = checkedText(given, context);
    // Under `map`, the second argument is an index.
    const start = skipPreamble(text, typeof context === "object" ? context : undefined);
    const items: Item[] = [];
    forEachItem(text, start, (rounded, from, to) => {
      if (refuseThousands) refuseGroupedDigits(text, from);
      if (Number.isNaN(rounded)) {
        throw itemError(text, from, to, "is not an integer in plain digits. Correct or remove it.");
      }
      const item = toItem(rounded, text, from, to);
      if (typeof item === "string") throw itemError(text, from, to, item);
      if (items.length === maxCount) throw tooManyError(text, from, maxCount);
      items.push(item);
    });
    if (items.length === 0) throw new InputError("The list is empty. Give at least one number.");
    return items;
  };
}

/** Counts an integer's digits, without its sign and its leading zeros. */
function countDigits(integer: string): number {
  return integer.replace(/^[+-]?0*/, "").length;
}

function itemError(text: string, from: number, to: number, problem: string): InputError {
  return errorAt(text, from, `${quote(text.slice(from, to))} ${problem}`);
}

function tooManyError(text: string, at: number, maxCount: number): InputError {
  const limit = maxCount.toLocaleString("en");
  return errorAt(text, at, `the list passes the limit of ${limit} numbers. Shorten it.`);
}

/**
 * Matches digits that are grouped in threes, as in `12,345,678`. The part after the `|` matches
 * `1,000` even within a longer list, since nobody would write `000` as a number of its own.
 */
const GROUPED_DIGITS = /(?<!\d,)[1-9]\d{0,2}(?:,\d{3}){1,40}(?!,?\d)|[1-9]\d{0,2},0\d\d(?!\d)/y;

function refuseGroupedDigits(text: string, at: number): void {
  GROUPED_DIGITS.lastIndex = at;
  const grouped = GROUPED_DIGITS.exec(text)?.[0];
  if (grouped === undefined) return;
  const asOne = quote(grouped.replaceAll(",", ""));
  const asSeveral = quote(grouped.replaceAll(",", " "));
  const problem = `${quote(grouped)} could be one number or several.`;
  throw errorAt(text, at, `${problem} Write ${asOne} or ${asSeveral}.`);
}
