import { StateIndex } from "./state-index.ts";

/** Remembers each result. Arguments are compared by content, or by what `key` makes of them. */
export function memoize<Arguments extends unknown[], Result>(
  compute: (...given: Arguments) => Result,
  key?: (...given: NoInfer<Arguments>) => unknown,
): (...given: Arguments) => Result {
  // A lone primitive is its own key, and needs no text made of it.
  const byArguments = (given: Arguments): unknown =>
    given.length === 1 && typeof given[0] !== "object" ? given[0] : given;
  const index = new StateIndex<Arguments>(key ? (given) => key(...given) : byArguments);
  const results: Result[] = [];
  return (...given) => {
    const at = index.add(given);
    if (!(at in results)) results[at] = compute(...given);
    return results[at]!;
  };
}
