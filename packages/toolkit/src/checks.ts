import { ONE_VALUE } from "./symbols.ts";

/** Shows a wrong argument in a message. A string is quoted, since "4" would pass for a number. */
export function show(value: unknown): string {
  if (typeof value === "string") return `the string ${JSON.stringify(value)}`;
  if (typeof value === "bigint") return `the bigint ${value}n`;
  if (Object(value) !== value) return String(value);
  return typeof value === "function"
    ? "a function"
    : Array.isArray(value)
      ? "an array"
      : "an object";
}

/** A string, a point and a grid are iterable, but where states are wanted each is one state rather than a list. */
export function isList(list: unknown): boolean {
  if (Array.isArray(list)) return true;
  return (
    typeof list === "object" && list !== null && Symbol.iterator in list && !(ONE_VALUE in list)
  );
}

/** Returns a list as an array, since V8 takes much less time to compile a loop over indexes. */
export function toArray<Item>(list: Iterable<Item>, source: string): readonly Item[] {
  if (Array.isArray(list)) return list;
  if (isList(list)) return [...list];
  throw new TypeError(
    `${source} gave ${show(list)}, and no list. Write [state] for one, and ?? [] for none.`,
  );
}

/** Checks what a container is made from. A string gives its characters, as it does to a Set. */
export function checkItems<Item>(
  items: Iterable<Item> | null | undefined,
  container: string,
): Iterable<Item> {
  if (items == null || typeof items === "string" || isList(items)) return items ?? [];
  throw new TypeError(
    `${container} takes a list, and got ${show(items)}. Write new ${container}([item]).`,
  );
}

/** Refuses the arguments that a call would ignore, where other libraries give them a meaning. */
export function checkNoMore(extraCount: number, usage: string): void {
  if (extraCount > 0) throw new TypeError(`This call has too many arguments. Write ${usage}.`);
}

/** Refuses a callback that is no function, or that expects a second argument, which would be `undefined`. */
export function checkOneParameter<Call>(call: Call, name: string, advice: string): Call {
  if (typeof call !== "function")
    throw new TypeError(`${name} is ${show(call)}. Give a function: (state) => ….`);
  if (call.length > 1) throw new TypeError(`${name} has a second parameter. ${advice}`);
  return call;
}
