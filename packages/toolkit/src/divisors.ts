import { isList } from "./checks.ts";
import {
  abs,
  type Integer,
  isInt32,
  isSafe,
  remainder,
  type SameType,
  toBigInt,
  toSameType,
} from "./exact.ts";

/**
 * Returns the greatest common divisor of two integers, or of a list.
 * @example gcd(12, 18) // 6
 */
export function gcd(one: number, other: number): number;
export function gcd(one: bigint, other: bigint): bigint;
export function gcd<Given extends Integer>(values: Iterable<Given>): SameType<Given>;
export function gcd(first: unknown, second?: unknown, index?: unknown, array?: unknown): Integer {
  if (isOneList(first, second, index)) return combineAll(first, gcdOfTwo, 0);
  checkTwoNumbers("gcd", second, index, array);
  return gcdOfTwo(first as Integer, second as Integer);
}

/**
 * Returns the least common multiple of two integers, or of a list.
 * @example lcm([4, 6, 10]) // 60
 */
export function lcm(one: number, other: number): number;
export function lcm(one: bigint, other: bigint): bigint;
export function lcm<Given extends Integer>(values: Iterable<Given>): SameType<Given>;
export function lcm(first: unknown, second?: unknown, index?: unknown, array?: unknown): Integer {
  if (isOneList(first, second, index)) return combineAll(first, lcmOfTwo, 1);
  checkTwoNumbers("lcm", second, index, array);
  return lcmOfTwo(first as Integer, second as Integer);
}

/** Whether the arguments are one list. In `lists.map(gcd)`, an index and an array follow it. */
function isOneList(first: unknown, second: unknown, third: unknown): first is Iterable<Integer> {
  return isList(first) && (second === undefined || Array.isArray(third));
}

/**
 * Refuses one number, or more than two. In `values.reduce(gcd)`, an index and an array follow the
 * two numbers, and that is allowed. An iterator's `reduce` is refused, since it passes only the
 * index, which looks like a third number.
 */
function checkTwoNumbers(name: string, second: unknown, index: unknown, array: unknown): void {
  if (second === undefined || (index !== undefined && typeof array !== "object")) {
    throw new TypeError(
      `${name} takes two numbers or one list. Write ${name}([a, b, c]) or ${name}(values).`,
    );
  }
}

function combineAll(
  values: Iterable<Integer>,
  combine: (one: Integer, other: Integer) => Integer,
  neutral: number,
): Integer {
  let result: Integer | undefined;
  for (const value of values) {
    // The first value goes on the left, since that side decides between number and bigint.
    result = result === undefined ? combine(value, neutral) : combine(result, value);
  }
  return result ?? neutral;
}

function gcdOfTwo(one: Integer, other: Integer): Integer {
  if (isSafe(one) && isSafe(other)) return numberGcd(Math.abs(one), Math.abs(other));
  return toSameType(one, bigGcd(toBigInt(one), toBigInt(other)));
}

function lcmOfTwo(one: Integer, other: Integer): Integer {
  if (isSafe(one) && isSafe(other)) {
    const multiple = Math.abs((one / (gcdOfTwo(one, other) as number)) * other);
    if (isSafe(multiple)) return multiple;
  }
  const a = toBigInt(one);
  const b = toBigInt(other);
  const multiple = a === 0n || b === 0n ? 0n : abs((a / bigGcd(a, b)) * b);
  return toSameType(one, multiple);
}

/** Runs Euclid's algorithm until both numbers fit in 32 bits, and then the faster binary one. */
function numberGcd(one: number, other: number): number {
  let a = one;
  let b = other;
  while (b !== 0 && !(isInt32(a) && isInt32(b))) {
    const rest = remainder(a, b);
    a = b;
    b = rest;
  }
  return a === 0 || b === 0 ? a + b : binaryGcd(a | 0, b | 0);
}

/** Stein's algorithm, which needs no division: it subtracts, and strips factors of two. */
function binaryGcd(one: number, other: number): number {
  let a = one >> trailingZeros(one);
  let b = other >> trailingZeros(other);
  while (a !== b) {
    const difference = (a - b) | 0;
    // `sign` is all ones if a < b, and otherwise 0. As a mask it replaces a branch, which the
    // processor would mispredict: b becomes min(a, b), and a becomes |a - b| without its twos.
    const sign = difference >> 31;
    b = (b + (difference & sign)) | 0;
    a = ((difference ^ sign) - sign) >> trailingZeros(difference);
  }
  return a << trailingZeros(one | other);
}

function trailingZeros(value: number): number {
  return 31 - Math.clz32(value & -value);
}

function bigGcd(one: bigint, other: bigint): bigint {
  let a = one;
  let b = other;
  while (b !== 0n) {
    const rest = a % b;
    a = b;
    b = rest;
  }
  return abs(a);
}
