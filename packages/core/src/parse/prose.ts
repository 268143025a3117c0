import { InputError } from "../errors.ts";
import { digits, isDigit, MINUS, readDigits, readInteger } from "./digits.ts";
import { errorAt, quote, textIn } from "./input-errors.ts";

const DOT = 46;
const TYPESET_MINUS = 0x2212;

/** Makes a list's item from a value that may have rounded, and the place of its digits and sign. */
type Convert<Item> = (value: number, text: string, from: number, to: number) => Item;

/**
 * Returns every integer in a text, and ignores the words around them. Throws on a fraction, and past 2^53.
 * @example integersIn("p=0,4 v=3,-3") // [0, 4, 3, -3]
 */
export function integersIn(text: string): number[];
export function integersIn(text: unknown, second?: unknown): number[] {
  return findIntegers(textIn(text, second), toNumber);
}

/**
 * Returns every integer in a text as a bigint, and ignores the words around them. Throws on a fraction.
 * @example bigIntegersIn("x=9007199254740993") // [9007199254740993n]
 */
export function bigIntegersIn(text: string): bigint[];
export function bigIntegersIn(text: unknown, second?: unknown): bigint[] {
  return findIntegers(textIn(text, second), toBigInt);
}

/**
 * Parses one safe integer. Unlike `Number`, it throws on `""`, `1e3`, `0x10` and whatever would round.
 * @example integer("-12") // -12
 */
export function integer(text: string): number;
export function integer(given: unknown, second?: unknown): number {
  const text = textIn(given, second);
  const leading = readInteger(text, 0);
  const value = digits.end === text.length ? leading : NaN;
  if (Number.isSafeInteger(value)) return value;
  if (!Number.isNaN(value))
    throw new InputError(`${quote(text)} is past 2^53 and would round. Use BigInt.`);
  if (text.trim() !== text) return integer(text.trim());
  throw new InputError(`${quote(text)} is not an integer in plain digits.`);
}

function findIntegers<Item>(text: string, convert: Convert<Item>): Item[] {
  const found: Item[] = [];
  for (let at = 0; at < text.length; at++) {
    if (!isDigit(text.charCodeAt(at))) continue;
    const size = readDigits(text, at);
    const { end } = digits;
    const from = isMinusSign(text, at - 1) ? at - 1 : at;
    if (
      end + 1 < text.length &&
      text.charCodeAt(end) === DOT &&
      isDigit(text.charCodeAt(end + 1))
    ) {
      const fraction = quote(/^.*?\.\d+/.exec(text.slice(from))![0]);
      throw errorAt(
        text,
        from,
        `${fraction} could be a fraction or two integers. Split the text at the dot first.`,
      );
    }
    found.push(convert(from < at ? 0 - size : size, text, from, end));
    at = end;
  }
  return found;
}

/** A dash after a letter or digit joins (`2-4`, `room-7`); anywhere else it is a minus sign. */
function isMinusSign(text: string, at: number): boolean {
  const code = at < 0 ? 0 : text.charCodeAt(at);
  if (code !== MINUS && code !== TYPESET_MINUS) return false;
  const before = at === 0 ? 0 : text.charCodeAt(at - 1);
  const lowerCase = before | 32;
  return !isDigit(before) && !(lowerCase >= 97 && lowerCase <= 122);
}

function toNumber(value: number, text: string, from: number, to: number): number {
  if (Number.isSafeInteger(value)) return value;
  throw errorAt(
    text,
    from,
    `${quote(text.slice(from, to))} is past 2^53 and would round. Use bigIntegersIn.`,
  );
}

function toBigInt(value: number, text: string, from: number, to: number): bigint {
  return BigInt(Number.isSafeInteger(value) ? value : text.slice(from, to).replace("−", "-"));
}
