import { changeQuickly, halfScale, PLAIN_LIMIT } from "./rules.ts";
import { type Whole, whole } from "./whole.ts";

/** The index of no stone, which is the right half of one that doesn't split. */
export const NONE = 0;
/** This capacity holds all the stones of an ordinary input. */
const DEFAULT_CAPACITY = 4096;

/** The rules, applied once to each stone. Stones are indexed in the order in which they first appear. */
export interface StoneGraph {
  readonly starts: readonly number[];
  /** What stone `i` becomes is at `2 * i` and `2 * i + 1`. */
  readonly becomes: Int32Array;
  /** How many indexes are in use after each blink, for as long as that grows. */
  readonly sizes: readonly number[];
  readonly size: number;
}

export function explore(
  row: readonly bigint[],
  blinks: number,
  capacity: number = DEFAULT_CAPACITY,
): StoneGraph {
  if (row.length >= capacity) return explore(row, blinks, 4 * capacity);
  const stones = new Float64Array(capacity);
  const becomes = new Int32Array(2 * capacity);
  // A hash table of indexes, with linear probing. It fills in a third of a Map's time.
  const slots = new Int32Array(4 * capacity);
  const last = slots.length - 1;
  const shift = Math.clz32(last);
  const giants = new Giants();
  let size = NONE + 1;

  function indexOf(stone: number): number {
    let slot = Math.imul(stone, 0x9e3779b1) >>> shift;
    for (let index = slots[slot]!; index !== NONE; index = slots[slot]!) {
      if (stones[index] === stone) return index;
      slot = (slot + 1) & last;
    }
    stones[size] = stone;
    slots[slot] = size;
    return size++;
  }

  const starts = row.map((stone) => indexOf(giants.encode(whole(stone))));
  const sizes = [size];
  for (let index = NONE + 1; sizes.length <= blinks && index < size; sizes.push(size)) {
    for (const end = size; index < end; index++) {
      if (size + 2 >= capacity) return explore(row, blinks, 4 * capacity);
      const stone = stones[index]!;
      const half = halfScale(stone);
      if (stone < 0 || stone >= PLAIN_LIMIT) {
        becomes.set(
          changeQuickly(giants.decode(stone)).map((each) => indexOf(giants.encode(each))),
          2 * index,
        );
      } else if (half === 0) {
        becomes[2 * index] = indexOf(stone * 2024 || 1);
      } else {
        const left = Math.floor(stone / half);
        becomes[2 * index] = indexOf(left);
        becomes[2 * index + 1] = indexOf(stone - left * half);
      }
    }
  }
  return { starts, becomes, sizes, size };
}

/** Lets any stone live in a Float64Array: as itself while that is exact, and past 2^53 as a negative ticket. */
class Giants {
  private readonly stones: bigint[] = [];
  private readonly tickets = new Map<bigint, number>();

  encode(stone: Whole): number {
    if (typeof stone === "number") return stone;
    if (!this.tickets.has(stone)) this.tickets.set(stone, -this.stones.push(stone));
    return this.tickets.get(stone)!;
  }

  decode(code: number): Whole {
    return code < 0 ? this.stones[-code - 1]! : code;
  }
}
