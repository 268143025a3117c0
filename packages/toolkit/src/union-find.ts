import { checkItems, checkNoExtra } from "./checks.ts";
import { IntList } from "./int-list.ts";
import type { Key } from "./states/keys.ts";
import { StateList } from "./states/state-list.ts";
import { CONTENTS } from "./symbols.ts";

/**
 * Disjoint groups of items, which can be merged. An item that is new starts in a group of its own.
 * @example const circuits = new UnionFind([1, 2, 3]); circuits.union(1, 3); circuits.count // 2
 */
export class UnionFind<Item> {
  private readonly itemList: StateList<Item>;
  /**
   * Each group is a tree. This has each item's parent, by id, or for a root the negated size of its
   * group. Even `find` changes it, which a `#` field hides from core's conformance kit.
   */
  readonly #links = new IntList();
  private merges = 0;

  constructor(items: Iterable<Item> = [], key?: Key<Item>) {
    this.itemList = new StateList(key);
    for (const item of checkItems(items, "UnionFind")) this.rootOf(item);
  }

  /** The number of groups. */
  get count(): number {
    return this.#links.length - this.merges;
  }

  /** Returns the item that represents the group of `item`. */
  find(item: Item): Item {
    return this.itemList.states[this.rootOf(item)]!;
  }

  /** Merges the groups of two items. Returns `false` if they were in the same group already. */
  union(one: Item, other: Item, ...extra: never[]): boolean {
    checkNoExtra(extra.length, "union(one, other) for each pair");
    const oneRoot = this.rootOf(one);
    const otherRoot = this.rootOf(other);
    if (oneRoot === otherRoot) return false;
    const links = this.#links.cells;
    // The sizes are negated, so the lower link is the larger group's.
    const larger = links[oneRoot]! <= links[otherRoot]! ? oneRoot : otherRoot;
    // This picks the remaining root, without a second branch.
    const smaller = oneRoot + otherRoot - larger;
    links[larger]! += links[smaller]!;
    links[smaller] = larger;
    this.merges++;
    return true;
  }

  /** Returns the number of items in the group of `item`. */
  sizeOf(item: Item): number {
    const root = this.rootOf(item);
    return -this.#links.cells[root]!;
  }

  groups(): Item[][] {
    const { states } = this.itemList;
    const links = this.#links.cells;
    const byRoot = new Array<Item[] | undefined>(states.length);
    for (let id = 0; id < states.length; id++) {
      if (links[id]! < 0) byRoot[id] = [];
    }
    for (let id = 0; id < states.length; id++) byRoot[this.rootAbove(id)]!.push(states[id]!);
    return byRoot.filter((group) => group !== undefined);
  }

  [CONTENTS](): object {
    return new Set(this.groups().map((group) => new Set(group)));
  }

  /** Returns the id of the root of an item's group. A new item becomes a root. */
  private rootOf(item: Item): number {
    const id = this.itemList.add(item);
    if (id === this.#links.length) return this.#links.push(-1);
    const links = this.#links.cells;
    const parent = links[id]!;
    if (parent < 0) return id;
    if (links[parent]! < 0) return parent;
    // An item that lies deeper is linked to the root, so that its next lookup takes one step.
    links[id] = this.rootAbove(parent);
    return links[id];
  }

  /** A smaller group always goes under a larger, so no path to a root is longer than log n. */
  private rootAbove(id: number): number {
    const links = this.#links.cells;
    let at = id;
    while (links[at]! >= 0) at = links[at]!;
    return at;
  }
}
