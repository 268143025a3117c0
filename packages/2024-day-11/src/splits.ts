/**
 * The rules, applied once to each stone.
 *
 * Only a split changes the count, and no stone waits more than three blinks for its next one: two
 * multiplications in a row always end on an even number of digits. So the stones that split are the
 * only ones to get an index, which saves two additions in five, and a link leads from each half to the
 * split that it comes to next.
 *
 * Counts live in one array, where the stone with index `i`, splitting at blink `t`, has the cell
 * `WINDOW * i + t`. Four blinks later that cell is its neighbour's, but by then nobody needs it. A link
 * is `WINDOW * i + wait`, so following one is a single addition.
 */
import { change } from "./rules.ts";
import { type Stone, StoneIndex, toStone } from "./stone-index.ts";

export const LONGEST_WAIT = 3;
export const WINDOW = LONGEST_WAIT + 1;

/** Holds the splitting stones of an ordinary input without growing. */
const USUAL_CAPACITY = 4096;

export class Splits {
  /** A link for each starting stone, then two for each index. */
  private links: Int32Array;
  private readonly startCount: number;
  private readonly index: StoneIndex;
  /** Indexes are given in the order of first splitting. This is how many there are by each blink. */
  private readonly countByBlink: number[] = [0];
  /** The stones whose next split is not yet found, and the links that wait for it. */
  private waiting: Stone[];
  private waitingLinks: number[];

  constructor(stones: readonly bigint[], capacity: number = USUAL_CAPACITY) {
    this.startCount = stones.length;
    this.index = new StoneIndex(capacity);
    this.links = new Int32Array(stones.length + 2 * capacity).fill(1);
    this.waiting = stones.map(toStone);
    this.waitingLinks = stones.map((_, link) => link);
  }

  get starts(): Int32Array {
    return this.links.subarray(0, this.startCount);
  }

  /** The links of index `i` are at `2 * i` and `2 * i + 1`. */
  get halves(): Int32Array {
    return this.links.subarray(this.startCount);
  }

  /**
   * How many distinct stones have split by this blink, following the rules that far if need be.
   * A link to a later split holds only its wait so far, which is enough to point past this blink.
   */
  countBy(blink: number): number {
    while (this.countByBlink.length <= blink) this.explore();
    return this.countByBlink[blink]!;
  }

  private explore(): void {
    const { waiting, waitingLinks } = this;
    this.waiting = [];
    this.waitingLinks = [];
    for (let at = 0; at < waiting.length; at++) this.advance(waiting[at]!, waitingLinks[at]!);
    this.countByBlink.push(this.index.size);
  }

  private advance(stone: Stone, link: number): void {
    if (typeof stone === "number" && stone < 1e12) {
      const half = halfScale(stone);
      if (half === 0) this.wait(stone === 0 ? 1 : stone * 2024, link);
      else {
        const left = Math.floor(stone / half);
        this.split(stone, left, stone - left * half, link);
      }
    } else {
      // From 13 digits on, a product can pass 2^53.
      const [first, second] = change(BigInt(stone));
      if (second === undefined) this.wait(toStone(first), link);
      else this.split(stone, toStone(first), toStone(second), link);
    }
  }

  private wait(changed: Stone, link: number): void {
    this.links[link]!++;
    this.waiting.push(changed);
    this.waitingLinks.push(link);
  }

  private split(stone: Stone, left: Stone, right: Stone, link: number): void {
    const known = this.index.size;
    const index = this.index.intern(stone);
    this.links[link]! += WINDOW * index;
    if (index < known) return;

    const leftLink = this.startCount + 2 * index;
    if (leftLink + 2 > this.links.length) {
      const larger = new Int32Array(2 * this.links.length).fill(1);
      larger.set(this.links);
      this.links = larger;
    }
    this.waiting.push(left, right);
    this.waitingLinks.push(leftLink, leftLink + 1);
  }
}

/** The power of ten that halves a stone's digits, or 0 if their count is odd. */
function halfScale(stone: number): number {
  for (let half = 10, smallest = 10; stone >= smallest; half *= 10, smallest *= 100) {
    if (stone < 10 * smallest) return half;
  }
  return 0;
}
