/** The strategies play a game in chunks of this many turns, and report progress after each. */
export const CHUNK_TURNS = 1 << 15;

/**
 * Plays the starting numbers, and returns the number that is spoken after them.
 *
 * Only a starting number can be as large as the count of turns, and no later turn speaks it again.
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
  const lastIndex = start.length - 1;
  const indexBefore = start.slice(0, lastIndex).lastIndexOf(start[lastIndex]!);
  return indexBefore < 0 ? 0 : lastIndex - indexBefore;
}
