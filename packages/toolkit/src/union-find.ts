import { checkItems, checkNoMore } from "./checks.ts";
import { IntList } from "./states/int-list.ts";
import { StateIndex } from "./states/state-index.ts";
import type { Key } from "./states/state-table.ts";
import { CONTENTS } from "./symbols.ts";

/**
 * Disjoint groups of items, which can be merged. An item that is new starts in a group of its own.
 * @example const circuits = new UnionFind([1, 2, 3]); circuits.union(1, 3); circuits.count // 2
 */
export class UnionFind<Item> {
  private readonly index: StateIndex<Item>;
  /** Each item's parent, or for a root the negated size of its group. It is hidden, since even `find` changes it. */
  readonly #links = new IntList();
  private merges = 0;

  constructor(items: Iterable<Item> = [], key?: Key<Item>) {
    this.index = new StateIndex(key);
    for (const item of checkItems(items, "UnionFind")) this.rootOf(item);
  }

  /** The number of groups. */
  get count(): number {
    return this.#links.length - this.merges;
  }

  /** Returns the item that represents the group of `item`. */
  find(item: Item): Item {
    return this.index.states[this.rootOf(item)]!;
  }

  /** Merges the groups of two items. Returns `false` if they were in the same group already. */
  union(one: Item, other: Item, ...rest: never[]): boolean {
    checkNoMore(rest.length, "union(one, other) for each pair");
    const a = this.rootOf(one);
    const b = this.rootOf(other);
    if (a === b) return false;
    const links = this.#links.cells;
    const larger = links[a]! <= links[b]! ? a : b;
    const smaller = a + b - larger;
    links[larger]! += links[smaller]!;
    links[smaller] = larger;
    this.merges++;
    return true;
  }

  sizeOf(item: Item): number {
    const root = this.rootOf(item);
    return -this.#links.cells[root]!;
  }

  groups(): Item[][] {
    const { states } = this.index;
    const byRoot = states.map((_, at): Item[] | undefined =>
      this.#links.cells[at]! < 0 ? [] : undefined,
    );
    for (let at = 0; at < states.length; at++) byRoot[this.rootAbove(at)]!.push(states[at]!);
    return byRoot.filter((group) => group !== undefined);
  }

  [CONTENTS](): object {
    return new Set(this.groups().map((group) => new Set(group)));
  }

  private rootOf(item: Item): number {
    const index = this.index.add(item);
    if (index === this.#links.length) return this.#links.push(-1);
    const links = this.#links.cells;
    const parent = links[index]!;
    if (parent < 0) return index;
    if (links[parent]! < 0) return parent;
    // An item that lies deeper is moved up, which makes its next lookup easy to predict.
    links[index] = this.rootAbove(parent);
    return links[index];
  }

  /** The smaller group always goes under the larger, so no path to a root is longer than log n. */
  private rootAbove(index: number): number {
    const links = this.#links.cells;
    let at = index;
    while (links[at]! >= 0) at = links[at]!;
    return at;
  }
}
