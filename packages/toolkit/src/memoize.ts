import { StateTable } from "./states/state-table.ts";

/** Stands for a result of `undefined`, so that one lookup tells whether there is a result. */
const NOTHING = Symbol();

/**
 * Returns a function that caches the results of `compute`. Arguments are compared by content, or by what `key` returns.
 * @example const ways = memoize((n: number): number => (n < 2 ? 1 : ways(n - 1) + ways(n - 2)));
 */
export function memoize<Arguments extends unknown[], Result>(
  compute: (...given: Arguments) => Result,
  key?: (...given: NoInfer<Arguments>) => unknown,
): (...given: Arguments) => Result {
  // The table is told that it gets keys, so that it checks them.
  const table = new StateTable<unknown>(key && ((madeKey) => madeKey));
  const byNumber: unknown[] = [];
  const byString = new Map<string, unknown>();

  return (...given) => {
    const first = given[0];
    // A single primitive argument is its own key. A string skips the table too, since a Map can hold its result.
    const isLone = !key && given.length === 1 && typeof first !== "object";
    let stored: unknown;
    if (isLone && typeof first === "string") {
      stored = byString.get(first);
      if (stored === undefined) {
        stored = toStored(compute(...given));
        byString.set(first, stored);
      }
    } else {
      let number: number;
      if (isLone) number = table.getOrInsert(first, byNumber.length);
      else if (key) number = table.getOrInsert(key(...given), byNumber.length);
      else number = table.getOrInsert(given, byNumber.length);
      if (number === byNumber.length) byNumber.push(undefined);
      stored = byNumber[number];
      if (stored === undefined) {
        stored = toStored(compute(...given));
        byNumber[number] = stored;
      }
    }
    // The `typeof` lets V8 compare two symbols, which is faster than comparing values of any type.
    return (typeof stored === "symbol" && stored === NOTHING ? undefined : stored) as Result;
  };
}

function toStored(result: unknown): unknown {
  const isIterator =
    typeof result === "object" && typeof (result as Iterator<unknown>)?.next === "function";
  if (isIterator && (Symbol.iterator in result! || Symbol.asyncIterator in result!))
    throw new TypeError(
      "A memoized function gave an iterator, which serves only once. Return an array.",
    );
  return result === undefined ? NOTHING : result;
}
