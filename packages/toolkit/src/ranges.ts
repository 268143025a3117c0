import { show } from "./checks.ts";

/**
 * Merges ranges of integers that overlap or touch, and returns them in order. A range includes both of its ends.
 * @example mergeRanges([[5, 9], [1, 4]]) // [[1, 9]]
 */
export function mergeRanges(ranges: Iterable<readonly number[]>): [from: number, to: number][] {
  const merged: [number, number][] = [];
  for (const [from = NaN, to = NaN, ...rest] of [...ranges].sort((a, b) => a[0]! - b[0]!)) {
    if (!Number.isSafeInteger(from) || !Number.isSafeInteger(to) || from > to || rest.length > 0)
      throw new RangeError(
        `${show(from)} to ${show(to)} is no range. Give just two integers, the lower first.`,
      );
    const last = merged.at(-1);
    if (last && from <= last[1] + 1) last[1] = Math.max(last[1], to);
    else merged.push([from, to]);
  }
  return merged;
}
