const INTEGERS_A_PAGE = 1024;

/**
 * Returns zeros whose pages the system has mapped. Each mapping in the middle of a game would undo
 * the rounds under way, and a page that is read before it is written would be mapped twice.
 */
export function mappedZeros(length: number): Int32Array {
  const zeros = new Int32Array(length);
  for (let at = 0; at < length; at += INTEGERS_A_PAGE) zeros[at] = 0;
  return zeros;
}
