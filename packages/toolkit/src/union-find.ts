import { checkNoMore } from "./checks.ts";
import { StateIndex } from "./states/state-index.ts";
import type { Key } from "./states/state-table.ts";
import { CONTENTS } from "./symbols.ts";

/**
 * Disjoint groups of items, which can be merged. An item that is new starts in a group of its own.
 * @example const circuits = new UnionFind([1, 2, 3]); circuits.union(1, 3); circuits.count // 2
 */
export class UnionFind<Item> {
  private readonly index: StateIndex<Item>;
  /** Each item's parent, or for a root the negated size of its group. */
  private readonly links: number[] = [];
  private merges = 0;

  constructor(items: Iterable<Item> = [], key?: Key<Item>) {
    this.index = new StateIndex(key);
    for (const item of items) this.rootOf(item);
  }

  /** The number of groups. */
  get count(): number {
    return this.links.length - this.merges;
  }

  /** Returns the item that represents the group of `item`. */
  find(item: Item): Item {
    return this.index.states[this.rootOf(item)]!;
  }

  /** Merges the groups of two items. Returns `false` if they were in the same group already. */
  union(one: Item, other: Item, ...rest: never[]): boolean {
    checkNoMore(rest, "union(one, other) for each pair");
    const { links } = this;
    const [a, b] = [this.rootOf(one), this.rootOf(other)];
    if (a === b) return false;
    const [larger, smaller] = links[a]! <= links[b]! ? [a, b] : [b, a];
    links[larger]! += links[smaller]!;
    links[smaller] = larger;
    this.merges++;
    return true;
  }

  sizeOf(item: Item): number {
    return -this.links[this.rootOf(item)]!;
  }

  groups(): Item[][] {
    const byRoot: Item[][] = [];
    for (const [at, item] of this.index.states.entries()) {
      const root = this.rootOf(item, at);
      byRoot[root] ??= [];
      byRoot[root].push(item);
    }
    return Object.values(byRoot);
  }

  [CONTENTS](): object {
    return new Set(this.groups().map((group) => new Set(group)));
  }

  /** The smaller group always goes under the larger, so no path to a root is longer than log n. */
  private rootOf(item: Item, index = this.index.add(item)): number {
    let at = index;
    this.links[at] ??= -1;
    while (this.links[at]! >= 0) at = this.links[at]!;
    return at;
  }
}
