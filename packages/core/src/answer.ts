import { AocError } from "./errors.ts";

/** Returns the string by which an answer is shown and compared. Throws for a value that may be inexact. */
export function answerText(value: unknown, describe: typeof kindOf = kindOf): string {
  if (typeof value === "string") return value;
  if (typeof value === "bigint" || Number.isSafeInteger(value)) return `${value}`;
  throw new AocError("BAD_ANSWER", explainBadAnswer(value, describe));
}

function explainBadAnswer(value: unknown, describe: typeof kindOf): string {
  const advice = "Return a safe integer, a bigint or a string";
  if (value === undefined)
    return `The answer is undefined. ${advice}, or todo while the part is unsolved.`;
  if (typeof value !== "number") return `The answer is ${describe(value)}. ${advice}.`;
  if (Number.isInteger(value))
    return `The answer ${value} is past 2^53, where numbers round. Use bigint.`;
  return `The answer is ${value}, which is no integer. Check the arithmetic, and use bigint past 2^53.`;
}

export function kindOf(value: unknown): string {
  if (value == null || Number.isNaN(value)) return String(value);
  if (Array.isArray(value)) return "an array";
  return typeof value === "object" ? "an object" : `a ${typeof value}`;
}
