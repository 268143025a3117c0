import { Deque, Heap, IntMap, IntSet, Point, ValueMap, ValueSet } from "@aoc-workbench/toolkit";
import { listOf, randomBelow, randomList, randomPairs, type Works, work } from "../work.ts";

// A binary heap of [priority, item], as one would write it by hand.
function heapPush(heap: [number, number][], entry: [number, number]): void {
  let at = heap.push(entry) - 1;
  while (at > 0 && heap[(at - 1) >> 1]![0] > entry[0]) {
    heap[at] = heap[(at - 1) >> 1]!;
    at = (at - 1) >> 1;
  }
  heap[at] = entry;
}

function heapPop(heap: [number, number][]): [number, number] {
  const top = heap[0]!;
  const last = heap.pop()!;
  let at = 0;
  for (let child = 1; child < heap.length; child = 2 * at + 1) {
    if (child + 1 < heap.length && heap[child + 1]![0] < heap[child]![0]) child++;
    if (heap[child]![0] >= last[0]) break;
    heap[at] = heap[child]!;
    at = child;
  }
  if (heap.length > 0) heap[at] = last;
  return top;
}

function tally(keys: readonly number[], counts: Map<number, number> | IntMap): number {
  for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1);
  let total = 0;
  for (const [key, count] of counts) total += (key & 7) * count;
  return total;
}

/** Switches each key on or off. `delete` tells whether it was on, which saves a lookup. */
function toggle(keys: readonly number[], lit: Set<number> | IntSet): number {
  for (const key of keys) if (!lit.delete(key)) lit.add(key);
  return lit.size;
}

function shuffle(places: readonly [number, number][], cards: number[] | Deque<number>): number {
  for (const [from, to] of places) cards.splice(to, 0, cards.splice(from, 1)![0]!);
  return cards.pop()!;
}

export const containers: Works = {
  "IntMap, filled and walked": work({
    sizes: [20, 1_000_000],
    input: (count) => randomList(count, count).map((key) => 1009 * key),
    byHand: (keys) => tally(keys, new Map()),
    helper: (keys) => tally(keys, new IntMap()),
  }),
  "IntMap.increment": work({
    sizes: [200, 1_000_000],
    input: (count) => randomList(count, count / 4).map((key) => 2 ** 40 + key),
    byHand(keys) {
      const counts = new Map<number, number>();
      for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1);
      return counts.size;
    },
    helper(keys) {
      const counts = new IntMap();
      for (const key of keys) counts.increment(key);
      return counts.size;
    },
  }),
  IntSet: work({
    sizes: [20, 1_000_000],
    input: (count) => randomList(count, count),
    byHand: (keys) => toggle(keys, new Set()),
    helper: (keys) => toggle(keys, new IntSet()),
  }),
  "IntSet, combined": work({
    sizes: [10, 200_000],
    input: (count) => [randomList(count, 2 * count), randomList(count, 2 * count)] as const,
    byHand(lists) {
      const one = new Set(lists[0]);
      const other = new Set(lists[1]);
      const union = new Set([...one, ...other]);
      const intersection = new Set([...one].filter((key) => other.has(key)));
      return union.size + 2 * intersection.size;
    },
    helper(lists) {
      const one = new IntSet(lists[0]);
      const other = new IntSet(lists[1]);
      return one.union(other).size + 2 * one.intersection(other).size;
    },
  }),
  "ValueSet, of pairs": work({
    sizes: [10, 400_000],
    input: (count) => randomPairs(count, Math.sqrt(count)),
    byHand(pairs) {
      const lit = new Set<string>();
      for (const pair of pairs) {
        const name = `${pair[0]},${pair[1]}`;
        if (!lit.delete(name)) lit.add(name);
      }
      return lit.size;
    },
    helper(pairs) {
      const lit = new ValueSet<[number, number]>();
      for (const pair of pairs) if (!lit.delete(pair)) lit.add(pair);
      return lit.size;
    },
  }),
  "ValueSet, of objects": work({
    sizes: [10, 300_000],
    input: (count) =>
      listOf(count, () => ({
        at: new Point(randomBelow(99), randomBelow(99)),
        room: `r${randomBelow(30)}`,
      })),
    byHand(states) {
      const seen = new Set<string>();
      for (const { at, room } of states) seen.add(`${at.x},${at.y},${room}`);
      return seen.size;
    },
    helper(states) {
      const seen = new ValueSet<object>();
      for (const state of states) seen.add(state);
      return seen.size;
    },
  }),
  "ValueMap, of points": work({
    sizes: [10, 400_000],
    input: (count) => randomPairs(count, Math.sqrt(count)).map(([x, y]) => new Point(x, y)),
    byHand(points) {
      const visits = new Map<string, number>();
      for (const { x, y } of points) {
        const name = `${x},${y}`;
        visits.set(name, (visits.get(name) ?? 0) + 1);
      }
      return [...visits.values()].filter((count) => count > 1).length;
    },
    helper(points) {
      const visits = new ValueMap<Point, number>();
      for (const point of points) visits.set(point, (visits.get(point) ?? 0) + 1);
      return [...visits.values()].filter((count) => count > 1).length;
    },
  }),
  Heap: work({
    sizes: [20, 200_000],
    smallJobs: 40_000,
    input: (count) => randomList(count, 1e6),
    byHand(costs) {
      const heap: [number, number][] = [];
      for (const cost of costs) heapPush(heap, [cost, cost % 10]);
      let total = 0;
      while (heap.length > 0) total += heap.length * heapPop(heap)[1];
      return total;
    },
    helper(costs) {
      const heap = new Heap();
      for (const cost of costs) heap.push(cost % 10, cost);
      let total = 0;
      while (heap.length > 0) total += heap.length * heap.pop()!;
      return total;
    },
  }),
  "Deque, as a queue": work({
    sizes: [20, 4_000_000],
    input: (count) => count + randomBelow(3),
    byHand(count) {
      const queue = [1];
      let total = 0;
      for (let head = 0; head < queue.length; head++) {
        const node = queue[head]!;
        total += node & 3;
        if (2 * node < count) queue.push(2 * node, 2 * node + 1);
      }
      return total;
    },
    helper(count) {
      const queue = new Deque([1]);
      let total = 0;
      while (queue.length > 0) {
        const node = queue.shift()!;
        total += node & 3;
        if (2 * node < count) queue.push(2 * node, 2 * node + 1);
      }
      return total;
    },
  }),
  "Deque, walked": work({
    sizes: [20, 4_000_000],
    input(count) {
      const cards = randomList(count, 50);
      return { cards, deque: new Deque(cards) };
    },
    byHand({ cards }) {
      let total = 0;
      for (const card of cards) total += card;
      return total;
    },
    helper({ deque }) {
      let total = 0;
      for (const card of deque) total += card;
      return total;
    },
  }),
  "Deque.splice": work({
    sizes: [20, 10_000],
    smallJobs: 10_000,
    input: (count) => randomPairs(count, count),
    byHand: (places) => shuffle(places, listOf(places.length, Number)),
    helper: (places) => shuffle(places, new Deque(listOf(places.length, Number))),
  }),
};
