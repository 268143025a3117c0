/** Packs two integers into one, and back. The result is small if both are. */

/**
 * Numbers the pairs of integers from 0 up, in growing squares (Szudzik's pairing):
 *
 *            x = 0  1  2
 *     y = 0      0  2  6
 *         1      1  3  7
 *         2      4  5  8
 */
export function pairIndex(x: number, y: number): number {
  return x < y ? y * y + x : x * x + x + y;
}

/** Undoes `pairIndex`. */
export function pairWithIndex(index: number): [x: number, y: number] {
  const root = Math.floor(Math.sqrt(index));
  // Past 2^52, the root of a number just below a square rounds up.
  const larger = root * root > index ? root - 1 : root;
  const rest = index - larger * larger;
  return rest < larger ? [rest, larger] : [larger, rest - larger];
}

/** Maps 0, -1, 1, -2 and so on to 0, 1, 2, 3, so that `pairIndex` can take negative integers. */
export function zigzag(integer: number): number {
  return (integer << 1) ^ (integer >> 31);
}

/** Undoes `zigzag`. */
export function unzigzag(code: number): number {
  return code % 2 === 0 ? code / 2 : -(code + 1) / 2;
}
