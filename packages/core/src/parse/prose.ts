/**
 * Reads integers from text that is no plain list.
 *
 * Each function shows users one signature. The one that implements it also takes a second argument,
 * so that `checkedText` can refuse a wrong call.
 */
import { InputError } from "../errors.ts";
import { isDigit, lastRead, MINUS, readDigits, readInteger } from "./digits.ts";
import { checkedText, errorAt, quote } from "./input-errors.ts";

const DOT = 46;
const LOWER_A = 97;
const LOWER_Z = 122;
/** An ASCII letter is in lower case if this bit of its code is set. */
const LOWER_CASE_BIT = 32;
/** The sign "−", which text that was pasted from a web page may have in place of "-". */
const TYPESET_MINUS = 0x2212;

/** Makes an item from an integer's value, which past 2^53 is rounded, and its place in the text. */
type ToItem<Item> = (rounded: number, text: string, from: number, to: number) => Item;

/**
 * Returns every integer in a text, and ignores the words around them. Throws on a fraction, and
 * on an integer past 2^53.
 * @example integersIn("p=0,4 v=3,-3") // [0, 4, 3, -3]
 */
export function integersIn(text: string): number[];
export function integersIn(text: unknown, second?: unknown): number[] {
  return findIntegers(checkedText(text, second), toNumber);
}

/**
 * Returns every integer in a text as a bigint, and ignores the words around them. Throws on a
 * fraction.
 * @example bigIntegersIn("x=9007199254740993") // [9007199254740993n]
 */
export function bigIntegersIn(text: string): bigint[];
export function bigIntegersIn(text: unknown, second?: unknown): bigint[] {
  return findIntegers(checkedText(text, second), toBigInt);
}

/**
 * Parses one safe integer. Unlike `Number`, it throws on `""`, `1e3`, `0x10` and whatever would
 * round.
 * @example integer("-12") // -12
 */
export function integer(text: string): number;
export function integer(given: unknown, second?: unknown): number {
  const text = checkedText(given, second);
  const leading = readInteger(text, 0);
  const value = lastRead.end === text.length ? leading : NaN;
  if (Number.isSafeInteger(value)) return value;
  if (!Number.isNaN(value)) {
    throw new InputError(`${quote(text)} is past 2^53 and would round. Use BigInt.`);
  }
  // White space around the integer is allowed. It is rare, so it is looked for last.
  if (text.trim() !== text) return integer(text.trim());
  throw new InputError(`${quote(text)} is not an integer in plain digits.`);
}

function findIntegers<Item>(text: string, toItem: ToItem<Item>): Item[] {
  const found: Item[] = [];
  for (let at = 0; at < text.length; at++) {
    if (!isDigit(text.charCodeAt(at))) continue;
    const magnitude = readDigits(text, at);
    const { end } = lastRead;
    const isNegative = isMinusSign(text, at - 1);
    const from = isNegative ? at - 1 : at;
    // The length is tested first, because V8 slows down a loop that has read past a string's end.
    const isBeforeDot = end + 1 < text.length && text.charCodeAt(end) === DOT;
    if (isBeforeDot && isDigit(text.charCodeAt(end + 1))) throw fractionError(text, from);
    // Unlike `-magnitude`, this never gives -0.
    const value = isNegative ? 0 - magnitude : magnitude;
    found.push(toItem(value, text, from, end));
    at = end;
  }
  return found;
}

/** A dash after a letter or a digit joins, as in `room-7` or `2-4`. Any other is a minus sign. */
function isMinusSign(text: string, at: number): boolean {
  const code = at < 0 ? 0 : text.charCodeAt(at);
  if (code !== MINUS && code !== TYPESET_MINUS) return false;
  const before = at === 0 ? 0 : text.charCodeAt(at - 1);
  const lowerCase = before | LOWER_CASE_BIT;
  return !isDigit(before) && !(lowerCase >= LOWER_A && lowerCase <= LOWER_Z);
}

function fractionError(text: string, from: number): InputError {
  const [fraction] = /^.*?\.\d+/.exec(text.slice(from))!;
  const problem = `${quote(fraction)} could be a fraction or two integers.`;
  return errorAt(text, from, `${problem} Split the text at the dot first.`);
}

function toNumber(rounded: number, text: string, from: number, to: number): number {
  if (Number.isSafeInteger(rounded)) return rounded;
  const shown = quote(text.slice(from, to));
  throw errorAt(text, from, `${shown} is past 2^53 and would round. Use bigIntegersIn.`);
}

function toBigInt(rounded: number, text: string, from: number, to: number): bigint {
  if (Number.isSafeInteger(rounded)) return BigInt(rounded);
  return BigInt(text.slice(from, to).replace("−", "-"));
}
