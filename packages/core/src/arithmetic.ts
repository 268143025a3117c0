/**
 * Sums and products that are exact, or else throw.
 *
 * Each function shows users one signature. The one that implements it also takes a second argument,
 * so that `checkedList` can refuse a wrong call.
 */
import { kindOf } from "./answer.ts";

const MAX_EXACT = 2 ** 53 - 1;

/**
 * Adds numbers up. Throws if the total passes 2^53, instead of rounding.
 * @example sum([1, 2, 3]) // 6
 */
export function sum(values: Iterable<number>): number;
export function sum(values: unknown, second?: unknown): number {
  const list = checkedList(values, second);
  let total = 0;
  if (!Array.isArray(list)) {
    for (const value of list) total = add(total, value);
    return total;
  }
  // No array is long enough for integers of 26 bits to add up to 2^53. So the first loop needn't
  // check the total, and the second takes over at the first value of any other kind.
  let at = 0;
  for (; at < list.length && fitsIn26Bits(list[at]); at++) total += list[at];
  for (; at < list.length; at++) total = add(total, list[at]);
  return total;
}

/**
 * Multiplies numbers. Throws if the product passes 2^53, instead of rounding.
 * @example product([2, 3, 4]) // 24
 */
export function product(values: Iterable<number>): number;
export function product(values: unknown, second?: unknown): number {
  const list = checkedList(values, second);
  let total = 1;
  // An array has a loop of its own, because an index is faster than an iterator.
  if (Array.isArray(list)) {
    for (let at = 0; at < list.length; at++) total = multiply(total, list[at]);
  } else {
    for (const value of list) total = multiply(total, value);
  }
  return total;
}

/**
 * Adds up integers of any size.
 * @example bigSum([2n ** 60n, 1]) // 1152921504606846977n
 */
export function bigSum(values: Iterable<number | bigint>): bigint;
export function bigSum(values: unknown, second?: unknown): bigint {
  let total = 0n;
  for (const value of checkedList(values, second)) total += toBigInt(value);
  return total;
}

/**
 * Multiplies integers of any size.
 * @example bigProduct([2 ** 40, 2 ** 20]) // 1152921504606846976n
 */
export function bigProduct(values: Iterable<number | bigint>): bigint;
export function bigProduct(values: unknown, second?: unknown): bigint {
  let total = 1n;
  for (const value of checkedList(values, second)) total *= toBigInt(value);
  return total;
}

// The next four functions run for every value. They are constants, because V8 checks at each call
// of a declared function that it has not been replaced.

const add = (total: number, value: unknown): number => {
  if (typeof value === "number" && isExact(value) && isExact(total + value)) return total + value;
  return checkExact(total + toNumber(value, "bigSum"), "bigSum");
};

const multiply = (total: number, value: unknown): number => {
  if (typeof value === "number" && isExact(value) && isExact(total * value)) return total * value;
  return checkExact(total * toNumber(value, "bigProduct"), "bigProduct");
};

/** Shifts work on 32 bits, so only an integer of 26 bits survives a shift by 6 and back. */
const fitsIn26Bits = (value: unknown): boolean =>
  typeof value === "number" && (value << 6) >> 6 === value;

const isExact = (value: number): boolean => value <= MAX_EXACT && value >= -MAX_EXACT;

/**
 * Checks the arguments, since a day runs without a type check, and returns the list.
 *
 * Other libraries take a callback or several lists, which would be ignored here, so those are
 * refused. An index from `map`, or a solver's context, is harmless.
 */
function checkedList(values: unknown, second: unknown): Iterable<unknown> {
  if (Array.isArray(values) && second === undefined) return values;
  if (isIterable(values) && typeof second !== "function" && !isIterable(second)) return values;
  throw new TypeError(
    "A sum or a product takes one list, and no function. Map first: sum(items.map(…)).",
  );
}

function isIterable(value: unknown): value is Iterable<unknown> {
  return (value as Iterable<unknown> | undefined)?.[Symbol.iterator] !== undefined;
}

/** Returns a value as an exact number. If it is too large, the error says to use `alternative`. */
function toNumber(value: unknown, alternative: string): number {
  if (typeof value === "number" && isExact(value)) return value;
  return checkExact(coerce(value, alternative), alternative);
}

/** Digits in a string and booleans count as their numbers. Anything else but a number throws. */
function coerce(value: unknown, alternative: string): number {
  const isFilledString = typeof value === "string" && value.trim() !== "";
  const number = isFilledString || typeof value === "boolean" ? Number(value) : value;
  if (typeof number === "number" && !Number.isNaN(number)) return number;
  if (typeof value === "bigint") {
    throw new TypeError(`${value}n is a bigint, and no number. Use ${alternative}.`);
  }
  const shown = typeof value === "string" ? JSON.stringify(value) : kindOf(value);
  throw new TypeError(
    `A sum or a product got ${shown}, which is no number. Give a flat list of numbers.`,
  );
}

function toBigInt(value: unknown): bigint {
  return typeof value === "bigint" ? value : BigInt(toNumber(value, "BigInt to make it"));
}

function checkExact(value: number, alternative: string): number {
  if (isExact(value)) return value;
  throw new RangeError(`${value} is past 2^53, where numbers round. Use ${alternative}.`);
}
