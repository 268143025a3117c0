import { bigProduct, bigSum, product, sum } from "@aoc-workbench/core";
import {
  chineseRemainder,
  combinations,
  gcd,
  lcm,
  mergeRanges,
  mod,
  modPow,
  permutations,
} from "@aoc-workbench/toolkit";
import { addUp, listOf, randomBelow, randomList, randomPairs, type Works, work } from "../work.ts";

const PRIMES = [13, 17, 19, 23, 29, 37, 41, 433, 619];

const euclid = (a: number, b: number): number => (b === 0 ? a : euclid(b, a % b));

function bigPowerByHand(base: bigint, exponent: bigint, modulus: bigint): bigint {
  let power = 1n;
  for (let square = base, left = exponent; left > 0n; left >>= 1n) {
    if (left & 1n) power = (power * square) % modulus;
    square = (square * square) % modulus;
  }
  return power;
}

function combinationsByHand(
  items: number[],
  count: number,
  visit: (picked: number[]) => void,
): void {
  const picked: number[] = [];
  const extend = (from: number): void => {
    if (picked.length === count) {
      visit(picked.slice());
    } else {
      for (let at = from; at <= items.length - count + picked.length; at++) {
        picked.push(items[at]!);
        extend(at + 1);
        picked.pop();
      }
    }
  };
  extend(0);
}

function permutationsByHand(items: number[], visit: (order: number[]) => void, from = 0): void {
  if (from === items.length) visit(items.slice());
  for (let at = from; at < items.length; at++) {
    const item = items[at]!;
    items[at] = items[from]!;
    items[from] = item;
    permutationsByHand(items, visit, from + 1);
    items[from] = items[at]!;
    items[at] = item;
  }
}

function smallPowerByHand(base: number, exponent: number, modulus: number): number {
  let power = 1;
  for (let square = base, left = exponent; left > 0; left >>= 1) {
    if (left & 1) power = (power * square) % modulus;
    square = (square * square) % modulus;
  }
  return power;
}

export const numbers: Works = {
  sum: work({
    sizes: [5, 10_000_000],
    input: (count) => randomList(count, 1000),
    byHand: (values) => values.reduce((total, value) => total + value, 0),
    helper: (values) => sum(values),
  }),
  "sum, of a Map's values": work({
    sizes: [10, 1_000_000],
    smallJobs: 500_000,
    input: (count) => new Map(randomList(count, 1e9).entries()),
    byHand: (counts) => [...counts.values()].reduce((total, value) => total + value, 0),
    helper: (counts) => sum(counts.values()),
  }),
  product: work({
    sizes: [4, 8_000_000],
    input: (count) => listOf(count, (at) => (at < 4 ? 1 + randomBelow(99) : 1)),
    byHand: (values) => values.reduce((total, value) => total * value, 1),
    helper: (values) => product(values),
  }),
  bigSum: work({
    sizes: [5, 1_000_000],
    input: (count) => randomList(count, 1e12),
    byHand: (values) => Number(values.reduce((total, value) => total + BigInt(value), 0n) % 1000n),
    helper: (values) => Number(bigSum(values) % 1000n),
  }),
  bigProduct: work({
    sizes: [5, 10_000],
    smallJobs: 200_000,
    input: (count) => listOf(count, () => 1 + randomBelow(1e6)),
    byHand: (values) => Number(values.reduce((total, value) => total * BigInt(value), 1n) % 997n),
    helper: (values) => Number(bigProduct(values) % 997n),
  }),
  gcd: work({
    // Here and in the next few works, a size may be that of the numbers rather than of a list.
    sizes: [10_000, 1e14],
    smallJobs: 50,
    input: (limit) => randomPairs(limit > 1e9 ? 100_000 : 10_000, limit),
    byHand: (pairs) => addUp(pairs, (pair) => euclid(pair[0], pair[1])),
    helper: (pairs) => addUp(pairs, (pair) => gcd(pair[0], pair[1])),
  }),
  lcm: work({
    sizes: [4, 600_000],
    input: (count) => listOf(count, () => 1 + randomBelow(count > 4 ? 30 : 4000)),
    byHand: (periods) => periods.reduce((all, each) => (all / euclid(all, each)) * each) % 1000,
    helper: (periods) => lcm(periods) % 1000,
  }),
  mod: work({
    sizes: [1000, 1e14],
    smallJobs: 3,
    input: (limit) => listOf(1_000_000, () => randomBelow(limit) - limit / 2),
    byHand: (values) => addUp(values, (value) => ((value % 103) + 103) % 103),
    helper: (values) => addUp(values, (value) => mod(value, 103)),
  }),
  modPow: work({
    sizes: [33_554_393, 119_315_717_514_047],
    smallJobs: 1,
    input: (modulus) => ({ modulus, pairs: randomPairs(10_000, modulus) }),
    byHand: ({ modulus, pairs }) =>
      addUp(pairs, ([base, exponent]) =>
        modulus < 2 ** 26
          ? smallPowerByHand(base, exponent, modulus) % 1000
          : Number(bigPowerByHand(BigInt(base), BigInt(exponent), BigInt(modulus))) % 1000,
      ),
    helper: ({ modulus, pairs }) =>
      addUp(pairs, ([base, exponent]) => modPow(base, exponent, modulus) % 1000),
  }),
  chineseRemainder: work({
    sizes: [2, 9],
    smallJobs: 1,
    input: (count) =>
      listOf(40_000 / count, () =>
        PRIMES.slice(-count).map((prime) => [randomBelow(prime), prime] as const),
      ),
    byHand: (systems) =>
      addUp(systems, (pairs) => {
        let time = 0;
        let period = 1;
        for (const [remainder, modulus] of pairs) {
          while (time % modulus !== remainder) time += period;
          period *= modulus;
        }
        return time % 1000;
      }),
    helper: (systems) => addUp(systems, (pairs) => chineseRemainder(pairs) % 1000),
  }),
  mergeRanges: work({
    sizes: [12, 300_000],
    smallJobs: 60_000,
    input: (count) =>
      randomList(count, 1000 * count).map((from) => [from, from + randomBelow(2000)] as const),
    byHand(ranges) {
      const merged: [number, number][] = [];
      for (const [from, to] of ranges.toSorted((a, b) => a[0] - b[0])) {
        const last = merged[merged.length - 1];
        if (last && from <= last[1] + 1) last[1] = Math.max(last[1], to);
        else merged.push([from, to]);
      }
      return merged.length;
    },
    helper: (ranges) => mergeRanges(ranges).length,
  }),
  combinations: work({
    sizes: [5, 200],
    smallJobs: 100_000,
    input: (count) => randomList(count, 100),
    byHand(items) {
      let total = 0;
      combinationsByHand(items, 3, (picked) => {
        total += picked[2]!;
      });
      return total;
    },
    helper(items) {
      let total = 0;
      for (const picked of combinations(items, 3)) total += picked[2]!;
      return total;
    },
  }),
  permutations: work({
    sizes: [4, 9],
    smallJobs: 10_000,
    input: (count) => randomList(count, 100),
    byHand(items) {
      let total = 0;
      permutationsByHand(items, (order) => {
        total += order[1]!;
      });
      return total;
    },
    helper(items) {
      let total = 0;
      for (const order of permutations(items)) total += order[1]!;
      return total;
    },
  }),
};
