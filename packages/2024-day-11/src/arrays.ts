/**
 * As `cached-map.ts`, with an index in place of each pile, so that a blink only adds over arrays.
 *
 * The two strategies here are one algorithm, and differ in the kind of array alone.
 */
import type { Progress } from "@aoc-workbench/core";
import { countWithCachedMap } from "./cached-map.ts";
import { changeQuickly, MAX_BLINKS_IN_DOUBLES } from "./rules.ts";
import { type Whole, whole } from "./whole.ts";

/** The right half of a stone that doesn't split. */
const NONE = -1;

type Indexes = readonly number[] | Int32Array;
type Counts = number[] | Float64Array;

interface ArrayKind {
  readonly indexes: (list: readonly number[]) => Indexes;
  readonly zeros: (length: number) => Counts;
}

/** Filled with -0, a plain array holds floats from the start. With 0, V8 would convert it when a count passes 2^31. */
const PLAIN: ArrayKind = { indexes: (list) => list, zeros: (length) => new Array<number>(length).fill(-0) };
const TYPED: ArrayKind = {
  indexes: (list) => new Int32Array(list),
  zeros: (length) => new Float64Array(length),
};

/** Returns the number of stones after `blinks` blinks. Each stone is an index into plain arrays. */
export function countWithPlainArrays(stones: readonly bigint[], blinks: number, progress?: Progress): bigint {
  return countInArrays(PLAIN, stones, blinks) ?? countWithCachedMap(stones, blinks, progress);
}

/** Returns the number of stones after `blinks` blinks. Each stone is an index into typed arrays. */
export function countWithTypedArrays(stones: readonly bigint[], blinks: number, progress?: Progress): bigint {
  return countInArrays(TYPED, stones, blinks) ?? countWithCachedMap(stones, blinks, progress);
}

/** Returns `undefined` if the total passes 2^53, since these arrays hold no bigint. */
function countInArrays(kind: ArrayKind, stones: readonly bigint[], blinks: number): bigint | undefined {
  if (blinks > MAX_BLINKS_IN_DOUBLES) return undefined;
  const { starts, halves, sizes, size } = indexStones(stones, blinks);
  const becomes = kind.indexes(halves);
  let counts = kind.zeros(size);
  let next = kind.zeros(size);
  for (const stone of starts) counts[stone]!++;
  for (const present of sizes) {
    blink(counts, next, becomes, present);
    [counts, next] = [next, counts];
  }
  let total = 0;
  for (let stone = 0; stone < size; stone++) total += counts[stone]!;
  // No count exceeds the total, so a safe total was never rounded on its way.
  return Number.isSafeInteger(total) ? BigInt(total) : undefined;
}

/** Moves the counts of the first `present` stones on to what they become, and leaves `counts` empty. */
function blink(counts: Counts, next: Counts, becomes: Indexes, present: number): void {
  for (let stone = 0; stone < present; stone++) {
    const count = counts[stone]!;
    const right = becomes[2 * stone + 1]!;
    counts[stone] = 0;
    next[becomes[2 * stone]!]! += count;
    if (right !== NONE) next[right]! += count;
  }
}

interface IndexedStones {
  readonly starts: readonly number[];
  /** What stone `i` becomes is at `2 * i` and `2 * i + 1`. */
  readonly halves: readonly number[];
  /** How many indexes are in use before each blink. */
  readonly sizes: readonly number[];
  readonly size: number;
}

/** Indexes the stones in the order in which they first appear. As in `cached-map.ts`, a Map finds each just once. */
function indexStones(row: readonly bigint[], blinks: number): IndexedStones {
  const stones: Whole[] = [];
  const indexes = new Map<Whole, number>();
  const indexOf = (stone: Whole): number => {
    if (!indexes.has(stone)) indexes.set(stone, stones.push(stone) - 1);
    return indexes.get(stone)!;
  };
  const starts = row.map(whole).map(indexOf);
  const halves: number[] = [];
  const sizes: number[] = [];
  while (sizes.length < blinks) {
    sizes.push(stones.length);
    for (const stone of stones.slice(halves.length / 2)) {
      const [left, right] = changeQuickly(stone);
      halves.push(indexOf(left!), right === undefined ? NONE : indexOf(right));
    }
  }
  return { starts, halves, sizes, size: stones.length };
}
