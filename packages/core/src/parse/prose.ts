import { InputError } from "../errors.ts";
import { errorAt, quote, textIn } from "./input-errors.ts";

/** A dash after a letter or digit joins (`2-4`, `room-7`); anywhere else it is a minus sign. */
const NUMBER = /(?:(?<![A-Za-z\d])[-−])?\d+(\.\d+)?/g;

/**
 * Returns every integer in a text, and ignores the words around them. Throws on a fraction, and past 2^53.
 * @example integersIn("p=0,4 v=3,-3") // [0, 4, 3, -3]
 */
export function integersIn(...given: [text: string]): number[] {
  const text = textIn(given);
  return Array.from(text.matchAll(NUMBER), (match) => {
    const value = Number(digitsOf(match, text)) || 0; // never -0
    if (Number.isSafeInteger(value)) return value;
    throw errorAt(text, match.index, `${quote(match[0])} is past 2^53 and would round. Use bigIntegersIn.`);
  });
}

/**
 * Returns every integer in a text as a bigint, and ignores the words around them. Throws on a fraction.
 * @example bigIntegersIn("x=9007199254740993") // [9007199254740993n]
 */
export function bigIntegersIn(...given: [text: string]): bigint[] {
  const text = textIn(given);
  return Array.from(text.matchAll(NUMBER), (match) => BigInt(digitsOf(match, text)));
}

/**
 * Parses one safe integer. Unlike `Number`, it throws on `""`, `1e3`, `0x10` and whatever would round.
 * @example integer("-12") // -12
 */
export function integer(...given: [text: string]): number {
  const text = textIn(given);
  if (!/^[+-]?\d+$/.test(text.trim()))
    throw new InputError(`${quote(text)} is not an integer in plain digits.`);
  const value = Number(text) || 0;
  if (Number.isSafeInteger(value)) return value;
  throw new InputError(`${quote(text)} is past 2^53 and would round. Use BigInt.`);
}

function digitsOf({ 0: found, 1: fraction, index }: RegExpExecArray, text: string): string {
  if (fraction === undefined) return found.replace("−", "-");
  throw errorAt(
    text,
    index,
    `${quote(found)} could be a fraction or two integers. Split the text at the dot first.`,
  );
}
