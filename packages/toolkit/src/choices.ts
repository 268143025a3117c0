import { BaseIterator, type Iteration, resultOf } from "./iterator.ts";

/**
 * Yields every way to pick `count` items. Each pick keeps the items in their given order.
 * @example for (const [a, b] of combinations(galaxies, 2)) total += a.manhattan(b);
 */
export function combinations<Item>(items: Iterable<Item>, count: number): Iteration<Item[]> {
  return new Combinations([...items], checkCount(count));
}

/**
 * Yields every ordering of the items, or of any `count` of them.
 * @example [...permutations([1, 2, 3])].length // 6
 */
export function permutations<Item>(items: Iterable<Item>, count?: number): Iteration<Item[]> {
  const all = [...items];
  return new Permutations(all, checkCount(count ?? all.length));
}

/** Steps through choices of `count` items, in the lexicographic order of their indexes. */
abstract class Choices<Item> extends BaseIterator<Item[]> {
  protected readonly items: Item[];
  protected readonly count: number;
  /** The first `count` of these are the indexes of the current choice. */
  protected readonly indexes: number[];
  private hasNext: boolean;

  constructor(items: Item[], count: number) {
    super();
    this.items = items;
    this.count = count;
    this.indexes = items.map((_, index) => index);
    this.hasNext = count >= 0 && count <= items.length;
  }

  override next(): IteratorResult<Item[], undefined> {
    const choice = this.hasNext ? this.current() : undefined;
    this.hasNext &&= this.advance();
    return resultOf(choice === undefined, choice);
  }

  /** Moves to the next choice. Returns `false` if there is none. */
  protected abstract advance(): boolean;

  private current(): Item[] {
    const { items, indexes, count } = this;
    // Pairs are the most common choice, and a literal is faster to make than an array that is filled.
    if (count === 2) return [items[indexes[0]!]!, items[indexes[1]!]!];
    const choice = new Array<Item>(count);
    for (let at = 0; at < count; at++) choice[at] = items[indexes[at]!]!;
    return choice;
  }
}

class Combinations<Item> extends Choices<Item> {
  protected advance(): boolean {
    const { indexes, count } = this;
    const spare = indexes.length - count;
    let at = count - 1;
    while (at >= 0 && indexes[at] === at + spare) at--;
    if (at < 0) return false;
    for (let index = indexes[at]! + 1; at < count; at++) indexes[at] = index++;
    return true;
  }
}

class Permutations<Item> extends Choices<Item> {
  /** The unused indexes are in ascending order, and the one at this place is the next for the last used place. */
  private nextUnused = this.count;

  protected advance(): boolean {
    const { indexes, count } = this;
    if (count > 0 && this.nextUnused < indexes.length) {
      swap(indexes, count - 1, this.nextUnused++);
      return true;
    }
    this.nextUnused = count;
    // With the unused indexes in their last order, the next permutation changes the used ones.
    reverseFrom(indexes, count);
    let pivot = indexes.length - 2;
    while (pivot >= 0 && indexes[pivot]! > indexes[pivot + 1]!) pivot--;
    if (pivot < 0) return false;
    let larger = indexes.length - 1;
    while (indexes[larger]! < indexes[pivot]!) larger--;
    swap(indexes, pivot, larger);
    reverseFrom(indexes, pivot + 1);
    return true;
  }
}

function reverseFrom(list: number[], from: number): void {
  for (let low = from, high = list.length - 1; low < high; low++, high--) swap(list, low, high);
}

function swap(list: number[], one: number, other: number): void {
  const held = list[one]!;
  list[one] = list[other]!;
  list[other] = held;
}

function checkCount(count: number): number {
  if (Number.isInteger(count)) return count;
  throw new TypeError("Say how many to pick with an integer, as in combinations(items, 2).");
}
