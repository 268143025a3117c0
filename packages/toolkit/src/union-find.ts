import { StateIndex } from "./states/state-index.ts";
import type { Key } from "./states/state-table.ts";
import { CONTENTS } from "./symbols.ts";

/**
 * Groups that only ever merge. An item is alone when first named.
 * @example const circuits = new UnionFind([1, 2, 3]); circuits.union(1, 3); circuits.count // 2
 */
export class UnionFind<Item> {
  private readonly index: StateIndex<Item>;
  /** The parent, or for a root the size of its group, negated. */
  private readonly links: number[] = [];
  private merges = 0;

  constructor(items: Iterable<Item> = [], key?: Key<Item>) {
    this.index = new StateIndex(key);
    for (const item of items) this.rootOf(item);
  }

  /** How many groups there are. */
  get count(): number {
    return this.links.length - this.merges;
  }

  /** The item that stands for this one's group. */
  find(item: Item): Item {
    return this.index.states[this.rootOf(item)]!;
  }

  /** Returns whether they were apart. */
  union(one: Item, other: Item): boolean {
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
    for (const item of this.index.states) {
      const root = this.rootOf(item);
      byRoot[root] ??= [];
      byRoot[root].push(item);
    }
    return Object.values(byRoot);
  }

  [CONTENTS](): object {
    return new Set(this.groups().map((group) => new Set(group)));
  }

  /** The smaller group always goes under the larger, so no way up is longer than log n. */
  private rootOf(item: Item): number {
    let at = this.index.add(item);
    this.links[at] ??= -1;
    while (this.links[at]! >= 0) at = this.links[at]!;
    return at;
  }
}
