/** Reads digits by their character codes, which is several times as fast as a regular expression and `Number`. */

const ZERO = 48;
const PLUS = 43;
export const MINUS = 45;

export function isDigit(code: number): boolean {
  return code >= ZERO && code <= ZERO + 9;
}

/** Where the last call of `readDigits` has stopped. Returning it with the value would allocate for each number. */
export const digits = { end: 0 };

/** Returns the value of the digits from `from` on, which past 2^53 is rounded. */
export function readDigits(text: string, from: number): number {
  let value = 0;
  let at = from;
  for (; at < text.length; at++) {
    const digit = text.charCodeAt(at) - ZERO;
    if (digit < 0 || digit > 9) break;
    value = 10 * value + digit;
  }
  digits.end = at;
  return value;
}

/** As `readDigits`, with an optional sign. Returns `NaN` if there is no digit. */
export function readInteger(text: string, from: number): number {
  const sign = text.charCodeAt(from);
  const start = sign === MINUS || sign === PLUS ? from + 1 : from;
  const value = readDigits(text, start);
  if (digits.end === start) return NaN;
  // Unlike `-value`, this never gives -0.
  return sign === MINUS ? 0 - value : value;
}
