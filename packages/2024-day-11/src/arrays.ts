/**
 * As in `cached-map.ts`, the rules are applied to each distinct stone once. Here a stone then has
 * an index in place of an object, so that a blink only adds over arrays.
 *
 * The two strategies here are one algorithm, and differ in the kind of array alone. A run uses just
 * one of them in its process, so V8 compiles the shared code for that kind only.
 */
import { bigSum, type Progress } from "@aoc-workbench/core";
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

interface IndexedStones {
  /** The indexes of the input's stones. */
  readonly starts: readonly number[];
  /** What stone `i` becomes is at `2 * i` and `2 * i + 1`. */
  readonly becomes: Indexes;
  /** How many indexes are in use before each blink. */
  readonly sizes: readonly number[];
  /** How many indexes are in use at the end. */
  readonly size: number;
}

/**
 * Filled with -0, a plain array holds floats from the start. With 0, V8 would convert it when a
 * count passes 2^31. V8 still allows for holes in it, but `Array.from`, which avoids that, makes
 * the strategy a quarter slower.
 */
const PLAIN: ArrayKind = {
  indexes: (list) => list,
  zeros: (length) => new Array<number>(length).fill(-0),
};
const TYPED: ArrayKind = {
  indexes: (list) => new Int32Array(list),
  zeros: (length) => new Float64Array(length),
};

/** Returns the number of stones after `blinks` blinks. Each stone is an index into plain arrays. */
export function countWithPlainArrays(
  stones: readonly bigint[],
  blinks: number,
  progress?: Progress,
): bigint {
  return countInArrays(PLAIN, stones, blinks, progress);
}

/** Returns the number of stones after `blinks` blinks. Each stone is an index into typed arrays. */
export function countWithTypedArrays(
  stones: readonly bigint[],
  blinks: number,
  progress?: Progress,
): bigint {
  return countInArrays(TYPED, stones, blinks, progress);
}

function countInArrays(
  kind: ArrayKind,
  stones: readonly bigint[],
  blinks: number,
  progress?: Progress,
): bigint {
  const indexed = indexStones(kind, stones, blinks);
  const total = blinks <= MAX_BLINKS_IN_DOUBLES ? countInDoubles(kind, indexed) : undefined;
  return total ?? countInBigints(indexed, progress);
}

/** Returns `undefined` if the total passes 2^53. */
function countInDoubles(
  kind: ArrayKind,
  { starts, becomes, sizes, size }: IndexedStones,
): bigint | undefined {
  let counts = kind.zeros(size);
  let next = kind.zeros(size);
  for (const stone of starts) counts[stone]!++;
  for (const inUse of sizes) {
    blink(counts, next, becomes, inUse);
    [counts, next] = [next, counts];
  }
  let total = 0;
  for (let stone = 0; stone < size; stone++) total += counts[stone]!;
  // No count exceeds the total, so a safe total was never rounded on its way.
  return Number.isSafeInteger(total) ? BigInt(total) : undefined;
}

/** Moves the counts of the first `inUse` stones to what they become, and so empties `counts`. */
function blink(counts: Counts, next: Counts, becomes: Indexes, inUse: number): void {
  for (let stone = 0; stone < inUse; stone++) {
    const count = counts[stone]!;
    const right = becomes[2 * stone + 1]!;
    counts[stone] = 0;
    next[becomes[2 * stone]!]! += count;
    if (right !== NONE) next[right]! += count;
  }
}

/** No typed array holds integers of any size, so here both strategies count in plain arrays. */
function countInBigints(
  { starts, becomes, sizes, size }: IndexedStones,
  progress?: Progress,
): bigint {
  let counts = new Array<bigint>(size).fill(0n);
  for (const stone of starts) counts[stone]!++;
  for (const [done, inUse] of sizes.entries()) {
    const next = new Array<bigint>(size).fill(0n);
    // `half` is a place in `becomes`, and `half >> 1` is the stone to which that belongs.
    for (let half = 0; half < 2 * inUse; half++) {
      const count = counts[half >> 1]!;
      if (count !== 0n && becomes[half] !== NONE) next[becomes[half]!]! += count;
    }
    counts = next;
    progress?.(done + 1, sizes.length);
  }
  return bigSum(counts);
}

/** Indexes the stones in the order in which they first appear, and notes what each becomes. */
function indexStones(kind: ArrayKind, row: readonly bigint[], blinks: number): IndexedStones {
  const stones: Whole[] = [];
  const indexes = new Map<Whole, number>();
  const indexOf = (stone: Whole): number => {
    if (!indexes.has(stone)) {
      indexes.set(stone, stones.length);
      stones.push(stone);
    }
    return indexes.get(stone)!;
  };
  const starts = row.map(whole).map(indexOf);
  const becomes: number[] = [];
  const sizes: number[] = [];
  while (sizes.length < blinks) {
    sizes.push(stones.length);
    const newStones = stones.slice(becomes.length / 2);
    for (const stone of newStones) {
      const [left, right] = changeQuickly(stone);
      becomes.push(indexOf(left!), right === undefined ? NONE : indexOf(right));
    }
  }
  return { starts, becomes: kind.indexes(becomes), sizes, size: stones.length };
}
