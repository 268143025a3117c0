import { show } from "./checks.ts";
import { isSafe } from "./exact.ts";

/** Up to this length, an insertion sort is done before the built-in sort has started. */
const MAX_INSERTION_SORT = 40;

/**
 * Merges ranges of integers that overlap or touch, and returns them in order. A range includes both
 * of its ends.
 * @example mergeRanges([[5, 9], [1, 4]]) // [[1, 9]]
 */
export function mergeRanges(ranges: Iterable<readonly number[]>): [from: number, to: number][] {
  const allFroms: number[] = [];
  const allTos: number[] = [];
  for (const range of ranges) {
    const from = range[0];
    const to = range[1];
    if (!isSafe(from) || !isSafe(to) || from > to || range.length > 2) {
      throw new RangeError(
        `${show(from)} to ${show(to)} is no range. Give just two integers, the lower first.`,
      );
    }
    allFroms.push(from);
    allTos.push(to);
  }

  // The starts and the ends are sorted apart, which needs no comparator and so is fast. It works
  // because a gap lies wherever as many ranges have ended as have begun.
  const froms = sortNumbers(allFroms);
  const tos = sortNumbers(allTos);
  const merged: [number, number][] = [];
  let first = 0;
  for (let last = 0; last < tos.length; last++) {
    const touchesNext = last + 1 < froms.length && froms[last + 1]! <= tos[last]! + 1;
    if (touchesNext) continue;
    merged.push([froms[first]!, tos[last]!]);
    first = last + 1;
  }
  return merged;
}

function sortNumbers(numbers: number[]): ArrayLike<number> {
  if (numbers.length > MAX_INSERTION_SORT) return new Float64Array(numbers).sort();
  for (let sorted = 1; sorted < numbers.length; sorted++) {
    const number = numbers[sorted]!;
    let at = sorted;
    while (at > 0 && numbers[at - 1]! > number) {
      numbers[at] = numbers[at - 1]!;
      at--;
    }
    numbers[at] = number;
  }
  return numbers;
}
