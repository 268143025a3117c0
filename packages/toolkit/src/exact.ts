/** Keeps integer arithmetic exact. Numbers give a number and bigints a bigint, or else it is an error. */
import { show } from "./checks.ts";

export type Integer = number | bigint;
export type Like<Given extends Integer> = Given extends number ? number : bigint;

export function isSafe(value: unknown): value is number {
  return Number.isSafeInteger(value);
}

export function isInt32(value: unknown): value is number {
  return typeof value === "number" && (value | 0) === value;
}

/** Gives what `%` gives for safe integers. Past 32 bits it is several times as fast, and the division is exact enough. */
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

export function toTypeOf<Given extends Integer>(
  given: Given | undefined,
  result: bigint,
): Like<Given> {
  if (typeof given === "bigint") return result as Like<Given>;
  const number = Number(result);
  if (isSafe(number)) return number as Like<Given>;
  throw new RangeError(`${result} is past 2^53, where numbers round. Give bigints to get one.`);
}

export function abs(value: bigint): bigint {
  return value < 0n ? -value : value;
}
