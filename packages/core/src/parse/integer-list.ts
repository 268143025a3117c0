import type { ParseContext } from "../contract.ts";
import { InputError } from "../errors.ts";
import { errorAt, quote, textIn } from "./input-errors.ts";
import { forEachItem } from "./list-items.ts";
import { skipPreamble } from "./preamble.ts";

/**
 * A function that parses a list. Its second argument may be a number, so that it can be passed to `map`.
 * @example const parse: ListParser<number> = integerList();
 */
export type ListParser<Item> = (text: string, context?: Partial<ParseContext> | number) => Item[];

interface ListOptions {
  /** The most items that the list may have. */
  readonly maxCount?: number;
  /** Refuses `1,000`, for puzzles whose own separator is a space: it could be one number or two. */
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
  return listOf(options, (value) =>
    value >= min && value <= max ? value : `is out of range. Use a number from ${min} to ${max}.`,
  );
}

/**
 * Makes a parser for one list of integers of any size, in the same forms as `integerList`.
 * @example bigIntegerList()("125 17") // [125n, 17n]
 */
export function bigIntegerList(options: BigIntegerListOptions = {}): ListParser<bigint> {
  const { min, maxDigits = Infinity } = options;
  return listOf(options, (rounded, text, from, to) => {
    // Checked on the text, because converting millions of digits takes seconds.
    if (to - from > maxDigits && text.slice(from, to).replace(/^[+-]?0*/, "").length > maxDigits)
      return `is too long. Use at most ${maxDigits} digits.`;
    const value = BigInt(Number.isSafeInteger(rounded) ? rounded : text.slice(from, to));
    return min === undefined || value >= min
      ? value
      : `is out of range. Use a number from ${min} up.`;
  });
}

/**
 * Reads one list of safe integers, negative ones included.
 * @example integers("1, -2, 3") // [1, -2, 3]
 */
export const integers: ListParser<number> = integerList();

/** `convert` returns the value, or a string that says what is wrong with it. */
function listOf<Item extends number | bigint>(
  options: ListOptions,
  convert: (rounded: number, text: string, from: number, to: number) => Item | string,
): ListParser<Item> {
  if (typeof options !== "object")
    throw new TypeError("A list's parser is made first, and then called: bigIntegerList()(text).");
  const { maxCount = Infinity, refuseThousands = false } = options;
  return (text, context) => {
    const items: Item[] = [];
    const start = skipPreamble(
      textIn(text, context),
      typeof context === "object" ? context : undefined,
    );
    forEachItem(text, start, (rounded, at, end) => {
      if (refuseThousands) refuseGroupedDigits(text, at);
      const value = Number.isNaN(rounded)
        ? "is not an integer in plain digits. Correct or remove it."
        : convert(rounded, text, at, end);
      if (typeof value === "string")
        throw errorAt(text, at, `${quote(text.slice(at, end))} ${value}`);
      if (items.length === maxCount) {
        throw errorAt(
          text,
          at,
          `the list passes the limit of ${maxCount.toLocaleString("en")} numbers. Shorten it.`,
        );
      }
      items.push(value);
    });
    if (items.length === 0) throw new InputError("The list is empty. Give at least one number.");
    return items;
  };
}

/** Matches digits grouped as in `12,345,678`, or a group such as `,000` that nobody would write as a number. */
const GROUPED = /(?<!\d,)[1-9]\d{0,2}(?:,\d{3}){1,40}(?!,?\d)|[1-9]\d{0,2},0\d\d(?!\d)/y;

function refuseGroupedDigits(text: string, at: number): void {
  GROUPED.lastIndex = at;
  const [grouped] = GROUPED.exec(text) ?? [];
  if (grouped === undefined) return;
  const readings = `${quote(grouped.replaceAll(",", ""))} or ${quote(grouped.replaceAll(",", " "))}`;
  throw errorAt(text, at, `${quote(grouped)} could be one number or several. Write ${readings}.`);
}
