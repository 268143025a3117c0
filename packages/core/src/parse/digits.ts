/** Reads digits by their character codes, which is several times as fast as a regular expression and `Number`. */

const ZERO = 48;
const PLUS = 43;
export const MINUS = 45;

export function isDigit(code: number): boolean {
  return code >= ZERO && code <= ZERO + 9;
}

/** Returns the place of the first character from `from` on that is no digit. */
export function endOfDigits(text: string, from: number): number {
  let at = from;
  while (at < text.length && isDigit(text.charCodeAt(at))) at++;
  return at;
}

/** Returns the value of digits with an optional sign, or `NaN` for any other text. Past 2^53 it rounds. */
export function integerBetween(text: string, from: number, to: number): number {
  if (from === to) return NaN;
  const sign = text.charCodeAt(from);
  const start = sign === MINUS || sign === PLUS ? from + 1 : from;
  let value = start < to ? 0 : NaN;
  for (let at = start; at < to; at++) {
    const code = text.charCodeAt(at);
    if (!isDigit(code)) return NaN;
    value = 10 * value + (code - ZERO);
  }
  // Unlike `-value`, this never gives -0.
  return sign === MINUS ? 0 - value : value;
}
