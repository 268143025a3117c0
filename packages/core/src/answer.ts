import { AocError } from "./errors.ts";

type Describe = (value: unknown) => string;

/**
 * Returns the string by which an answer is shown and compared. Throws for a value that is no answer
 * or may have been rounded. `describe` puts a value of the wrong type into words for that error.
 */
export function answerText(value: unknown, describe: Describe = kindOf): string {
  if (typeof value === "string") return value;
  if (typeof value === "bigint" || Number.isSafeInteger(value)) return `${value}`;
  throw new AocError("BAD_ANSWER", explainBadAnswer(value, describe));
}

function explainBadAnswer(value: unknown, describe: Describe): string {
  if (typeof value === "number") return explainBadNumber(value);
  const advice = "Return a safe integer, a bigint or a string";
  if (value === undefined) {
    return `The answer is undefined. ${advice}, or todo while the part is unsolved.`;
  }
  return `The answer is ${describe(value)}. ${advice}.`;
}

function explainBadNumber(value: number): string {
  if (Number.isInteger(value)) {
    return `The answer ${value} is past 2^53, where numbers round. Use bigint.`;
  }
  const advice = "Check the arithmetic, and use bigint past 2^53.";
  return `The answer is ${value}, which is no integer. ${advice}`;
}

/** Names a value's type for a message, as in "an array", "a string" or "undefined". */
export function kindOf(value: unknown): string {
  if (value == null || Number.isNaN(value)) return String(value);
  if (Array.isArray(value)) return "an array";
  return typeof value === "object" ? "an object" : `a ${typeof value}`;
}
