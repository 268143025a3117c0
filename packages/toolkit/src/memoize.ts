import { StateIds } from "./states/state-ids.ts";

/** Is cached for a result of `undefined`, so that one lookup tells whether there is a result. */
const UNDEFINED_RESULT = Symbol();

/**
 * Returns a function that caches the results of `compute`. Arguments are compared by content, or by
 * what `key` returns.
 * @example const ways = memoize((n: number): number => (n < 2 ? 1 : ways(n - 1) + ways(n - 2)));
 */
export function memoize<Arguments extends unknown[], Result>(
  compute: (...given: Arguments) => Result,
  key?: (...given: NoInfer<Arguments>) => unknown,
): (...given: Arguments) => Result {
  // `key` is called below. The table checks keys only if it has a key function, so it gets one
  // that changes nothing.
  const ids = new StateIds<unknown>(key ? (madeKey) => madeKey : undefined);
  const resultById: unknown[] = [];
  const resultByString = new Map<string, unknown>();

  // This is all one function, so that each level of a recursion costs just one more call.
  return (...given) => {
    const first = given[0];
    const isOnePrimitive = !key && given.length === 1 && typeof first !== "object";
    let cached: unknown;
    if (isOnePrimitive && typeof first === "string") {
      // A string's id would come from a Map, which may as well hold the result.
      cached = resultByString.get(first);
      if (cached === undefined) {
        cached = toCached(compute(...given));
        resultByString.set(first, cached);
      }
    } else {
      let id: number;
      if (isOnePrimitive) id = ids.getOrInsert(first, resultById.length);
      else if (key) id = ids.getOrInsert(key(...given), resultById.length);
      else id = ids.getOrInsert(given, resultById.length);
      // A new id takes its place at once, since `compute` may recurse and ask for the next.
      if (id === resultById.length) resultById.push(undefined);
      cached = resultById[id];
      if (cached === undefined) {
        cached = toCached(compute(...given));
        resultById[id] = cached;
      }
    }
    // The `typeof` lets V8 compare two symbols, which is faster than comparing values of any type.
    if (typeof cached === "symbol" && cached === UNDEFINED_RESULT) return undefined as Result;
    return cached as Result;
  };
}

function toCached(result: unknown): unknown {
  const hasNext =
    typeof result === "object" && typeof (result as Iterator<unknown>)?.next === "function";
  if (hasNext && (Symbol.iterator in result! || Symbol.asyncIterator in result!)) {
    throw new TypeError(
      "A memoized function gave an iterator, which serves only once. Return an array.",
    );
  }
  return result === undefined ? UNDEFINED_RESULT : result;
}
