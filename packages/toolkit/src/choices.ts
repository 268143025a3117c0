import { BaseIterator, type Iteration, iteratorResult } from "./iterator.ts";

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
    if (this.hasNext) this.hasNext = this.advance();
    return iteratorResult(choice === undefined, choice);
  }

  /** Moves to the next choice. Returns `false` if there is none. */
  protected abstract advance(): boolean;

  private current(): Item[] {
    const { items, indexes, count } = this;
    // Pairs are the most common choice, and a literal is faster than filling an array.
    if (count === 2) return [items[indexes[0]!]!, items[indexes[1]!]!];
    const choice = new Array<Item>(count);
    for (let at = 0; at < count; at++) choice[at] = items[indexes[at]!]!;
    return choice;
  }
}

class Combinations<Item> extends Choices<Item> {
  protected advance(): boolean {
    const { indexes, count } = this;
    // Finds the last index that can still go up. The one at `at` can reach `at + unusedCount`.
    const unusedCount = indexes.length - count;
    let at = count - 1;
    while (at >= 0 && indexes[at] === at + unusedCount) at--;
    if (at < 0) return false;
    // That one goes up by one, and those after it follow on directly.
    for (let index = indexes[at]! + 1; at < count; at++) indexes[at] = index++;
    return true;
  }
}

/** `indexes` holds all indexes: those of the current choice, and then the unused ones, sorted. */
class Permutations<Item> extends Choices<Item> {
  /** Where the unused index lies that is the next to take the choice's last place. */
  private nextUnused = this.count;

  protected advance(): boolean {
    const { indexes, count } = this;
    if (count > 0 && this.nextUnused < indexes.length) {
      swap(indexes, count - 1, this.nextUnused++);
      return true;
    }
    this.nextUnused = count;
    // With the unused indexes in descending order, the next permutation changes the used ones.
    reverseFrom(indexes, count);

    // This is the usual step to the next permutation. The pivot is the last index that is smaller
    // than the one after it. It trades places with the smallest later one that is larger.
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
