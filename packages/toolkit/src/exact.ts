/** Keeps integer arithmetic exact. Numbers give a number, or throw, and bigints give a bigint. */
import { show } from "./checks.ts";

export type Integer = number | bigint;
/** `number` for any kind of number, and otherwise `bigint`. */
export type SameType<Given extends Integer> = Given extends number ? number : bigint;

export function isSafe(value: unknown): value is number {
  return Number.isSafeInteger(value);
}

export function isInt32(value: unknown): value is number {
  return typeof value === "number" && (value | 0) === value;
}

/** Gives exactly what `%` gives for safe integers. Past 32 bits it is several times as fast. */
export function remainder(value: number, divisor: number): number {
  return value - Math.trunc(value / divisor) * divisor;
}

export function checkExact<Given extends Integer>(value: Given): Given {
  if (typeof value === "bigint" || isSafe(value)) return value;
  throw new RangeError(
    `A safe integer is needed, and this is ${show(value)}. Past 2^53, use bigint.`,
  );
}

export function toBigInt(value: Integer): bigint {
  return BigInt(checkExact(value));
}

/** Returns `result` as a bigint if `given` is one. Otherwise it gives a number, or throws. */
export function toSameType<Given extends Integer>(
  given: Given | undefined,
  result: bigint,
): SameType<Given> {
  if (typeof given === "bigint") return result as SameType<Given>;
  const number = Number(result);
  if (isSafe(number)) return number as SameType<Given>;
  throw new RangeError(`${result} is past 2^53, where numbers round. Give bigints to get one.`);
}

export function abs(value: bigint): bigint {
  return value < 0n ? -value : value;
}
