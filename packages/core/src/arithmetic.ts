import { kindOf } from "./answer.ts";

const MAX_EXACT = 2 ** 53 - 1;

/**
 * Adds numbers up. Throws if the total passes 2^53, instead of rounding.
 * @example sum([1, 2, 3]) // 6
 */
export function sum(values: Iterable<number>): number;
export function sum(values: unknown, second?: unknown): number {
  const list = listIn(values, second);
  let total = 0;
  if (!Array.isArray(list)) {
    for (const value of list) total = add(total, value);
    return total;
  }
  // No array is long enough for integers of 26 bits to add up to 2^53, so they need no other check.
  let at = 0;
  for (; at < list.length && isSmall(list[at]); at++) total += list[at];
  for (; at < list.length; at++) total = add(total, list[at]);
  return total;
}

/**
 * Multiplies numbers. Throws if the product passes 2^53, instead of rounding.
 * @example product([2, 3, 4]) // 24
 */
export function product(values: Iterable<number>): number;
export function product(values: unknown, second?: unknown): number {
  const list = listIn(values, second);
  let total = 1;
  if (Array.isArray(list))
    for (let at = 0; at < list.length; at++) total = multiply(total, list[at]);
  else for (const value of list) total = multiply(total, value);
  return total;
}

/**
 * Adds up integers of any size.
 * @example bigSum([2n ** 60n, 1]) // 1152921504606846977n
 */
export function bigSum(values: Iterable<number | bigint>): bigint;
export function bigSum(values: unknown, second?: unknown): bigint {
  let total = 0n;
  for (const value of listIn(values, second)) total += toBigInt(value);
  return total;
}

/**
 * Multiplies integers of any size.
 * @example bigProduct([2 ** 40, 2 ** 20]) // 1152921504606846976n
 */
export function bigProduct(values: Iterable<number | bigint>): bigint;
export function bigProduct(values: unknown, second?: unknown): bigint {
  let total = 1n;
  for (const value of listIn(values, second)) total *= toBigInt(value);
  return total;
}

// These are constants, since V8 checks at each call that a declared function has not been replaced.
const add = (total: number, value: unknown): number =>
  typeof value === "number" && isExact(value) && isExact(total + value)
    ? total + value
    : checkExact(total + toNumber(value, "bigSum"), "bigSum");

const multiply = (total: number, value: unknown): number =>
  typeof value === "number" && isExact(value) && isExact(total * value)
    ? total * value
    : checkExact(total * toNumber(value, "bigProduct"), "bigProduct");

const isSmall = (value: unknown): boolean =>
  typeof value === "number" && (value << 6) >> 6 === value;
const isExact = (value: number): boolean => value <= MAX_EXACT && value >= -MAX_EXACT;

/** Other libraries take a callback or several lists, which would be ignored here. An index or a context is harmless. */
function listIn(values: unknown, second: unknown): Iterable<unknown> {
  if (Array.isArray(values) && second === undefined) return values;
  if (isList(values) && typeof second !== "function" && !isList(second)) return values;
  throw new TypeError(
    "A sum or a product takes one list, and no function. Map first: sum(items.map(…)).",
  );
}

function isList(value: unknown): value is Iterable<unknown> {
  return (value as Iterable<unknown> | undefined)?.[Symbol.iterator] !== undefined;
}

function toNumber(value: unknown, instead: string): number {
  return typeof value === "number" && isExact(value)
    ? value
    : checkExact(convert(value, instead), instead);
}

/** Nothing checks a day's types, so digits in a string and booleans count as their numbers. */
function convert(value: unknown, instead: string): number {
  const isSpelled = typeof value === "string" ? value.trim() !== "" : typeof value === "boolean";
  const number = isSpelled ? Number(value) : value;
  if (typeof number === "number" && !Number.isNaN(number)) return number;
  if (typeof value === "bigint")
    throw new TypeError(`${value}n is a bigint, and no number. Use ${instead}.`);
  const shown = typeof value === "string" ? JSON.stringify(value) : kindOf(value);
  throw new TypeError(
    `A sum or a product got ${shown}, which is no number. Give a flat list of numbers.`,
  );
}

function toBigInt(value: unknown): bigint {
  return typeof value === "bigint" ? value : BigInt(toNumber(value, "BigInt to make it"));
}

function checkExact(value: number, instead: string): number {
  if (isExact(value)) return value;
  throw new RangeError(`${value} is past 2^53, where numbers round. Use ${instead}.`);
}
