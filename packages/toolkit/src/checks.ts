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
    `${source} gave ${show(list)}, and no list. Write [state] for one, and ?? [] for none.`,
  );
}

/** Refuses the arguments that a call would ignore, where other libraries give them a meaning. */
export function checkNoMore(rest: readonly never[], usage: string): void {
  if (rest.length > 0) throw new TypeError(`This call has too many arguments. Write ${usage}.`);
}
