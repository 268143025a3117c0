import { afterSteps, findCycle, memoize } from "@aoc-workbench/toolkit";
import { listOf, randomBelow, randomList, type Works, work } from "../work.ts";

type Ways<Given extends unknown[]> = (...given: Given) => number;
type Wheel = { readonly notch: number; readonly turned: number };

/** The number of steps that the cycle helpers skip to. */
const FAR = 1e12;

/** Empties the fullest bank, and deals its contents out to the banks after it. */
function spread(banks: readonly number[]): number[] {
  const next = banks.slice();
  const most = Math.max(...next);
  const from = next.indexOf(most);
  next[from] = 0;
  for (let step = 1; step <= most; step++) next[(from + step) % next.length]!++;
  return next;
}

/** Makes the step of a wheel whose notch goes round in a cycle, while `turned` keeps growing. */
function turnWheel(notches: number): (wheel: Wheel) => Wheel {
  return ({ notch, turned }) => ({ notch: (notch + 7) % notches, turned: turned + (notch & 3) });
}

// Each of these is one level of a recursion. Its first parameter is the cached function to call.

const collatz = (steps: Ways<[number]>, n: number): number => {
  if (n === 1) return 0;
  return 1 + steps(n % 2 ? 3 * n + 1 : n / 2);
};

const lattice = (ways: Ways<[number, number]>, x: number, y: number): number => {
  if (x === 0 || y === 0) return 1;
  return (ways(x - 1, y) + ways(x, y - 1)) % 1009;
};

const splits = (ways: Ways<[string]>, rest: string): number => {
  if (rest.length < 2) return 1;
  return (ways(rest.slice(1)) + ways(rest.slice(2))) % 1009;
};

const fits = (ways: Ways<[string, number[]]>, row: string, groups: number[]): number => {
  if (groups.length === 0 || row === "") return Number(groups.length === 0);
  return (ways(row.slice(1), groups) + ways(row.slice(groups[0]), groups.slice(1))) % 1009;
};

function store<Key>(known: Map<Key, number>, key: Key, result: number): number {
  known.set(key, result);
  return result;
}

function sumUpTo(count: number, call: (n: number) => number): number {
  let total = 0;
  for (let n = 1; n <= count; n++) total += call(n);
  return total;
}

export const repeats: Works = {
  "memoize, of an integer": work({
    sizes: [10, 200_000],
    input: (count) => count,
    byHand(count) {
      const known = new Map<number, number>();
      const steps = (n: number): number => known.get(n) ?? store(known, n, collatz(steps, n));
      return sumUpTo(count, steps);
    },
    helper(count) {
      const steps = memoize((n: number): number => collatz(steps, n));
      return sumUpTo(count, steps);
    },
  }),
  "memoize, of two integers": work({
    sizes: [4, 500],
    smallJobs: 20_000,
    input: (side) => side,
    byHand(side) {
      const known = new Map<string, number>();
      const ways = (x: number, y: number): number => {
        const name = `${x},${y}`;
        return known.get(name) ?? store(known, name, lattice(ways, x, y));
      };
      return ways(side, side);
    },
    helper(side) {
      const ways = memoize((x: number, y: number): number => lattice(ways, x, y));
      return ways(side, side);
    },
  }),
  "memoize, of a string": work({
    sizes: [1, 10_000],
    input: (count) => listOf(count, () => randomList(30, 5).join("")),
    byHand(words) {
      const known = new Map<string, number>();
      const ways = (rest: string): number =>
        known.get(rest) ?? store(known, rest, splits(ways, rest));
      return sumUpTo(words.length, (n) => ways(words[n - 1]!));
    },
    helper(words) {
      const ways = memoize((rest: string): number => splits(ways, rest));
      return sumUpTo(words.length, (n) => ways(words[n - 1]!));
    },
  }),
  "memoize, of a string and a list": work({
    sizes: [1, 1500],
    input: (count) =>
      listOf(count, () => ({
        row: randomList(25, 3).join(""),
        groups: listOf(5, () => 2 + randomBelow(4)),
      })),
    byHand(records) {
      const known = new Map<string, number>();
      const ways = (row: string, groups: number[]): number => {
        const name = `${row} ${groups}`;
        return known.get(name) ?? store(known, name, fits(ways, row, groups));
      };
      return sumUpTo(records.length, (n) => ways(records[n - 1]!.row, records[n - 1]!.groups));
    },
    helper(records) {
      const ways = memoize((row: string, groups: number[]): number => fits(ways, row, groups));
      return sumUpTo(records.length, (n) => ways(records[n - 1]!.row, records[n - 1]!.groups));
    },
  }),
  afterSteps: work({
    sizes: [4, 30],
    smallJobs: 8000,
    input: (count) => randomList(count, count),
    byHand(start) {
      const seen = new Map<string, number>();
      const history: number[][] = [];
      for (let banks = start; ; banks = spread(banks)) {
        const name = banks.join();
        const first = seen.get(name);
        if (first !== undefined) {
          const period = history.length - first;
          return history[first + ((FAR - first) % period)]![0]!;
        }
        seen.set(name, history.length);
        history.push(banks);
      }
    },
    helper: (start) => afterSteps(start, spread, FAR)[0]!,
  }),
  findCycle: work({
    sizes: [20, 400_000],
    input: (notches) => notches,
    byHand(notches) {
      const next = turnWheel(notches);
      const seen = new Map<number, number>();
      const values: number[] = [];
      for (let wheel = { notch: 0, turned: 0 }; ; wheel = next(wheel)) {
        const first = seen.get(wheel.notch);
        if (first !== undefined) {
          const period = values.length - first;
          const cycles = Math.floor((FAR - first) / period);
          return (values[FAR - cycles * period]! + cycles * (wheel.turned - values[first]!)) % 1009;
        }
        seen.set(wheel.notch, values.length);
        values.push(wheel.turned);
      }
    },
    helper(notches) {
      const start: Wheel = { notch: 0, turned: 0 };
      const cycle = findCycle({
        start,
        next: turnWheel(notches),
        key: ({ notch }) => notch,
        value: ({ turned }) => turned,
      });
      return cycle.valueAt(FAR) % 1009;
    },
  }),
};
