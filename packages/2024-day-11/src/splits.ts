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
import { Giants } from "./giants.ts";
import { change } from "./rules.ts";
import { StoneIndex } from "./stone-index.ts";

export const LONGEST_WAIT = 3;
export const WINDOW = LONGEST_WAIT + 1;

/** Holds the splitting stones of an ordinary input without growing. */
const USUAL_CAPACITY = 4096;
/** From 13 digits on, a product can pass 2^53. */
const PLAIN_LIMIT = 1e12;

export class Splits {
  /** A link for each starting stone, then two for each index. */
  private links: Int32Array;
  private readonly startCount: number;
  private readonly index: StoneIndex;
  private readonly giants = new Giants();
  /** Indexes are given in the order of first splitting. This is how many there are by each blink. */
  private readonly countByBlink: number[] = [0];
  /** Pairs of a stone whose next split is not yet found, and the link that waits for it. Typed, to box nothing. */
  private queue: Float64Array;
  private queueEnd = 0;

  constructor(stones: readonly bigint[], capacity: number = USUAL_CAPACITY) {
    this.startCount = stones.length;
    this.index = new StoneIndex(capacity);
    this.links = new Int32Array(stones.length + 2 * capacity);
    this.queue = new Float64Array(2 * stones.length + capacity);
    for (const [link, stone] of stones.entries()) this.wait(this.giants.encode(stone), link);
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
    while (this.countByBlink.length <= blink) this.exploreOneBlink();
    return this.countByBlink[blink]!;
  }

  private exploreOneBlink(): void {
    const end = this.queueEnd;
    this.makeRoom(end / 2);
    const { queue } = this;
    for (let at = 0; at < end; at += 2) {
      const stone = queue[at]!;
      const link = queue[at + 1]! | 0;
      if (stone < 0 || stone >= PLAIN_LIMIT) {
        this.changeGiant(stone, link);
        continue;
      }
      const half = halfScale(stone);
      if (half === 0) this.wait(stone === 0 ? 1 : stone * 2024, link);
      else if (this.arrive(stone, link)) {
        const left = Math.floor(stone / half);
        this.waitWithHalves(left, stone - left * half);
      }
    }
    queue.copyWithin(0, end, this.queueEnd);
    this.queueEnd -= end;
    this.countByBlink.push(this.index.size);
  }

  private changeGiant(stone: number, link: number): void {
    const [first, second] = change(this.giants.decode(stone)).map((each) => this.giants.encode(each));
    if (second === undefined) this.wait(first!, link);
    else if (this.arrive(stone, link)) this.waitWithHalves(first!, second);
  }

  private wait(stone: number, link: number): void {
    this.links[link]!++;
    this.queue[this.queueEnd++] = stone;
    this.queue[this.queueEnd++] = link;
  }

  /** Points a link at a stone that splits. Returns whether that stone is new. */
  private arrive(stone: number, link: number): boolean {
    const known = this.index.size;
    const index = this.index.intern(stone);
    this.links[link]! += WINDOW * index;
    return index === known;
  }

  /** For the newest index. */
  private waitWithHalves(left: number, right: number): void {
    const leftLink = this.startCount + 2 * (this.index.size - 1);
    this.wait(left, leftLink);
    this.wait(right, leftLink + 1);
  }

  /** Enough for every waiting stone to be a new split. */
  private makeRoom(waiting: number): void {
    this.queue = withRoom(this.queue, 6 * waiting, Float64Array);
    this.links = withRoom(this.links, this.startCount + 2 * (this.index.size + waiting), Int32Array);
  }
}

function withRoom<Cells extends Int32Array | Float64Array>(
  cells: Cells,
  length: number,
  Type: new (length: number) => Cells,
): Cells {
  if (cells.length >= length) return cells;
  const larger = new Type(2 * length);
  larger.set(cells);
  return larger;
}

/** The power of ten that halves a stone's digits, or 0 if their count is odd. */
function halfScale(stone: number): number {
  for (let half = 10, smallest = 10; stone >= smallest; half *= 10, smallest *= 100) {
    if (stone < 10 * smallest) return half;
  }
  return 0;
}
