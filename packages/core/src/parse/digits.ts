/**
 * Reads digits by their character codes, which is several times as fast as a regular expression
 * and `Number`.
 */

const ZERO = 48;
const PLUS = 43;
export const MINUS = 45;

export function isDigit(code: number): boolean {
  return code >= ZERO && code <= ZERO + 9;
}

/**
 * The offset at which the latest call of `readDigits` or `readInteger` has stopped. To return it
 * with the value would allocate an object for each number.
 */
export const lastRead = { end: 0 };

/** Returns the value of the digits that start at `from`. Past 2^53 it is rounded. */
export function readDigits(text: string, from: number): number {
  let value = 0;
  let at = from;
  for (; at < text.length; at++) {
    const digit = text.charCodeAt(at) - ZERO;
    if (digit < 0 || digit > 9) break;
    value = 10 * value + digit;
  }
  lastRead.end = at;
  return value;
}

/** Reads an optional sign, and then digits. Returns `NaN` if there is no digit. */
export function readInteger(text: string, from: number): number {
  const sign = text.charCodeAt(from);
  const start = sign === MINUS || sign === PLUS ? from + 1 : from;
  const value = readDigits(text, start);
  if (lastRead.end === start) return NaN;
  // Unlike `-value`, this never gives -0.
  return sign === MINUS ? 0 - value : value;
}
