import { AocError } from "./errors.ts";

const MAX_SHOWN_LENGTH = 500;

/** Returns the string by which an answer is shown and compared. Throws for a value that may be inexact. */
export function answerText(value: unknown): string {
  if (typeof value === "string") return value;
  if (typeof value === "bigint" || Number.isSafeInteger(value)) return `${value}`;
  throw new AocError("BAD_ANSWER", explainBadAnswer(value));
}

function explainBadAnswer(value: unknown): string {
  const advice = "Return a safe integer, a bigint or a string";
  if (value === undefined) return `The answer is undefined. ${advice}, or todo while the part is unsolved.`;
  if (typeof value !== "number") return `The answer is ${describe(value)}. ${advice}.`;
  if (Number.isInteger(value)) return `The answer ${value} is past 2^53, where numbers round. Use bigint.`;
  return `The answer is ${value}, which is no integer. Check the arithmetic, and use bigint past 2^53.`;
}

function describe(value: unknown): string {
  if (value === null) return "null";
  const kind = Array.isArray(value)
    ? "an array"
    : typeof value === "object"
      ? "an object"
      : `a ${typeof value}`;
  // The user may be able to read the answer off the value, and need not solve again.
  const text = process.getBuiltinModule("node:util").inspect(value, { breakLength: Infinity, compact: true });
  return `${kind}: ${text.length > MAX_SHOWN_LENGTH ? `${text.slice(0, MAX_SHOWN_LENGTH)}…` : text}`;
}
