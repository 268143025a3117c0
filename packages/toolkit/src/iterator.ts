/**
 * The base of the toolkit's iterators. They are classes rather than generators, because V8 inlines
 * a `next` method into a hot loop, and never a generator.
 */

export type Iteration<Item> = IteratorObject<Item, undefined>;

// Node 20 has no global `Iterator` to extend. Its prototype exists, two levels above an array's
// iterator, so this builds a constructor around it.
function Base(): void {}
Base.prototype = Object.getPrototypeOf(Object.getPrototypeOf([].values()));

/** Makes a subclass iterable, and gives it `map`, `toArray` and the like from Node 22 on. */
export const BaseIterator = Base as unknown as new <Item>() => Iteration<Item>;

/** Call this just once in a `next` method: only then can V8 avoid allocating the result. */
export function iteratorResult<Item>(
  done: boolean,
  value: Item | undefined,
): IteratorResult<Item, undefined> {
  return { done, value } as IteratorResult<Item, undefined>;
}
