const LOOPS = ["map", "flatMap", "filter", "forEach", "some", "every", "find", "reduce"] as const;

/**
 * Returns a frozen copy of a list. V8 loops over a frozen array ten times as slowly, so the copy
 * gets a prototype whose iterator and looping methods go over the unfrozen original.
 */
export function frozenList<Item>(items: Item[]): readonly Item[] {
  const prototype = Object.create(Array.prototype, {
    [Symbol.iterator]: { value: () => items.values() },
  });
  for (const name of LOOPS) {
    Object.defineProperty(prototype, name, { value: items[name].bind(items) });
  }
  const copy = Object.setPrototypeOf([...items], prototype);
  return Object.freeze(copy);
}
