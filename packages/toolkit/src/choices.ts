/**
 * Yields every way to pick `count` items. Each pick keeps the items in their given order.
 * @example for (const [a, b] of combinations(galaxies, 2)) total += a.manhattan(b);
 */
export function* combinations<Item>(items: Iterable<Item>, count: number): Generator<Item[]> {
  checkCount(count);
  const all = [...items];
  function* extend(picked: Item[], from: number): Generator<Item[]> {
    if (picked.length === count) yield picked;
    else
      for (let at = from; at < all.length && at + count - picked.length <= all.length; at++)
        yield* extend([...picked, all[at]!], at + 1);
  }
  yield* extend([], 0);
}

/**
 * Yields every ordering of the items, or of any `count` of them.
 * @example [...permutations([1, 2, 3])].length // 6
 */
export function* permutations<Item>(items: Iterable<Item>, count?: number): Generator<Item[]> {
  checkCount(count ?? 0);
  const all = [...items];
  function* extend(picked: Item[], left: Item[]): Generator<Item[]> {
    if (picked.length === (count ?? all.length)) yield picked;
    else for (const [at, item] of left.entries()) yield* extend([...picked, item], left.toSpliced(at, 1));
  }
  yield* extend([], all);
}

function checkCount(count: unknown): void {
  if (!Number.isInteger(count))
    throw new TypeError("Say how many to pick with an integer, as in combinations(items, 2).");
}
