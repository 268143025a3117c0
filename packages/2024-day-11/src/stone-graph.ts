import { changeQuickly, PLAIN_LIMIT, splitDivisor } from "./rules.ts";
import { type Whole, whole } from "./whole.ts";

/** The index that no stone has. It stands for the right half of a stone that doesn't split. */
export const NONE = 0;
/** This capacity holds all the stones of an ordinary input. */
const DEFAULT_CAPACITY = 4096;

/** What each distinct stone becomes. Stones are indexed in the order in which they first appear. */
export interface StoneGraph {
  /** The indexes of the input's stones. */
  readonly starts: readonly number[];
  /** What stone `i` becomes is at `2 * i` and `2 * i + 1`. */
  readonly becomes: Int32Array;
  /** How many indexes are in use after 0, 1, 2… blinks, for as long as that grows. */
  readonly sizes: readonly number[];
  /** How many indexes are in use at the end. */
  readonly size: number;
}

/**
 * Finds every stone that appears within `blinks` blinks, and applies the rules to each once. If the
 * stones outgrow `capacity`, it starts over with four times as much.
 */
export function explore(
  row: readonly bigint[],
  blinks: number,
  capacity: number = DEFAULT_CAPACITY,
): StoneGraph {
  if (row.length >= capacity) return explore(row, blinks, 4 * capacity);
  // Each stone by its index, as a code from `StoneCodes`. A negative one stands for a huge stone.
  const stones = new Float64Array(capacity);
  const becomes = new Int32Array(2 * capacity);
  // A hash table of indexes, with linear probing. It fills in a third of a Map's time.
  const slots = new Int32Array(4 * capacity);
  const slotMask = slots.length - 1;
  const hashShift = Math.clz32(slotMask);
  const codes = new StoneCodes();
  let size = NONE + 1;

  /** Returns a stone's index, and gives it the next one if it has none. */
  function indexOf(stone: number): number {
    // The hash is the high bits of a product with 2^32 divided by the golden ratio.
    let slot = Math.imul(stone, 0x9e3779b1) >>> hashShift;
    for (let index = slots[slot]!; index !== NONE; index = slots[slot]!) {
      if (stones[index] === stone) return index;
      slot = (slot + 1) & slotMask;
    }
    stones[size] = stone;
    slots[slot] = size;
    return size++;
  }

  const starts = row.map((stone) => indexOf(codes.encode(whole(stone))));
  const sizes = [size];
  let index = NONE + 1;
  // Each pass is one blink, and changes the stones that the pass before has found.
  while (sizes.length <= blinks && index < size) {
    const end = size;
    for (; index < end; index++) {
      // A stone can add two new ones.
      if (size + 2 >= capacity) return explore(row, blinks, 4 * capacity);
      const stone = stones[index]!;
      // The last two branches repeat `changeQuickly`, which would allocate an array for each stone.
      const divisor = splitDivisor(stone);
      if (stone < 0 || stone >= PLAIN_LIMIT) {
        const changed = changeQuickly(codes.decode(stone));
        const indexes = changed.map((each) => indexOf(codes.encode(each)));
        becomes.set(indexes, 2 * index);
      } else if (divisor === 0) {
        becomes[2 * index] = indexOf(stone === 0 ? 1 : stone * 2024);
      } else {
        const left = Math.floor(stone / divisor);
        becomes[2 * index] = indexOf(left);
        becomes[2 * index + 1] = indexOf(stone - left * divisor);
      }
    }
    sizes.push(size);
  }
  return { starts, becomes, sizes, size };
}

/**
 * Gives any stone a code that fits in a Float64Array. A stone below 2^53 is its own code. The
 * larger ones get -1, -2 and so on.
 */
class StoneCodes {
  private readonly hugeStones: bigint[] = [];
  private readonly codes = new Map<bigint, number>();

  encode(stone: Whole): number {
    if (typeof stone === "number") return stone;
    if (!this.codes.has(stone)) {
      this.hugeStones.push(stone);
      this.codes.set(stone, -this.hugeStones.length);
    }
    return this.codes.get(stone)!;
  }

  decode(code: number): Whole {
    return code < 0 ? this.hugeStones[-code - 1]! : code;
  }
}
