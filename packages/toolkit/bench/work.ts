/** Defines a work, which is the benchmark of one helper, and has functions that make its input. */

/** One task, done as a solver would write it by hand, and with the helper. */
export interface Work<Input> {
  /** The size of a small job, which is done many times, and of a large one, which is done once. */
  readonly sizes: readonly [small: number, large: number];
  /** How many small jobs are done. By default they add up to the size of the large one. */
  readonly smallJobs?: number;
  /** Makes a job's input, which is not timed. */
  input(size: number): Input;
  // These two must give the same number.
  byHand(input: Input): number;
  helper(input: Input): number;
}

export type Works = Readonly<Record<string, Work<unknown>>>;

/** Infers a work's type of input. */
export function work<Input>(definition: Work<Input>): Work<Input> {
  return definition;
}

let seed = 2015;

/** Returns an integer from 0 to below `limit`, by a seeded generator (Park and Miller's). */
export function randomBelow(limit: number): number {
  seed = (seed * 48_271) % 2_147_483_647;
  return Math.floor((seed / 2_147_483_647) * limit);
}

export function listOf<Item>(length: number, make: (index: number) => Item): Item[] {
  const items: Item[] = [];
  for (let index = 0; index < length; index++) items.push(make(index));
  return items;
}

export function randomList(length: number, limit: number): number[] {
  return listOf(length, () => randomBelow(limit));
}

export function randomPairs(length: number, limit: number): [number, number][] {
  return listOf(length, () => [randomBelow(limit), randomBelow(limit)]);
}

/** Draws a square of about so many cells, each a random one of `marks`. The first is `marks[0]`. */
export function randomPicture(cells: number, marks: string): string {
  const side = Math.round(Math.sqrt(cells));
  const rows = listOf(side, () => listOf(side, () => marks[randomBelow(marks.length)]).join(""));
  return marks[0] + rows.join("\n").slice(1);
}

export function addUp<Item>(items: readonly Item[], worth: (item: Item) => number): number {
  let total = 0;
  for (const item of items) total += worth(item);
  return total;
}
