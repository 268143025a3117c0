/** Iterators for hot loops are classes, because V8 inlines a `next` method into a loop, and never a generator. */

export type Iteration<Item> = IteratorObject<Item, undefined>;

function Base(): void {}
Base.prototype = Object.getPrototypeOf(Object.getPrototypeOf([].values()));

/** Gives a subclass `map`, `toArray` and the like where Node has them. From Node 22 on, this is the global `Iterator`. */
export const BaseIterator = Base as unknown as new <Item>() => Iteration<Item>;

/** V8 can leave the result unallocated only if `next` makes it in one place. */
export function resultOf<Item>(
  done: boolean,
  value: Item | undefined,
): IteratorResult<Item, undefined> {
  return { done, value } as IteratorResult<Item, undefined>;
}
