/** The number of turns between two reports of progress. */
export const CHUNK = 1 << 15;

/**
 * Plays the starting list, and returns the number of the turn after it.
 *
 * Only starting numbers can be as large as the turn count, and such a number can't come up again.
 * So `remember` is told of the smaller ones alone, and a table of `turns` entries is enough.
 */
export function playOpening(
  start: readonly number[],
  turns: number,
  remember: (number: number, turn: number) => void,
): number {
  start.forEach((number, index) => {
    if (number < turns) remember(number, index + 1);
  });
  const before = start.slice(0, -1).lastIndexOf(start.at(-1)!) + 1;
  return before === 0 ? 0 : start.length - before;
}
