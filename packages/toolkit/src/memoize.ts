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
  const table = new StateTable<unknown>(key && ((given) => key(...(given as Arguments))));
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
      const number = table.getOrInsert(isLone ? first : given, byNumber.length);
      if (number === byNumber.length) byNumber.push(undefined);
      if (byNumber[number] === undefined) byNumber[number] = toStored(compute(...given));
      stored = byNumber[number];
    }
    return (stored === NOTHING ? undefined : stored) as Result;
  };
}

function toStored(result: unknown): unknown {
  const isIterator = typeof result === "object" && typeof (result as Iterator<unknown>)?.next === "function";
  if (isIterator && (Symbol.iterator in result! || Symbol.asyncIterator in result!))
    throw new TypeError("A memoized function gave an iterator, which serves only once. Return an array.");
  return result === undefined ? NOTHING : result;
}
