/** Shows a wrong argument in a message. A string is quoted, since "4" would pass for a number. */
export function show(value: unknown): string {
  if (typeof value === "string") return `the string ${JSON.stringify(value)}`;
  if (typeof value === "bigint") return `the bigint ${value}n`;
  if (Object(value) !== value) return String(value);
  return typeof value === "function" ? "a function" : Array.isArray(value) ? "an array" : "an object";
}

/** A string is iterable, but where states are wanted it is one name rather than a list of letters. */
export function checkList<Item>(list: Iterable<Item>, source: string): Iterable<Item> {
  if (typeof list === "object" && typeof list?.[Symbol.iterator] === "function") return list;
  throw new TypeError(
    `${source} gave ${show(list)}. Give a list: [state] for one, and [] for none, as in roads[town] ?? [].`,
  );
}
