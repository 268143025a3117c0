/**
 * Checks of arguments. Nothing checks a day's types before it runs, so a call that would silently
 * do the wrong thing throws instead, and says what to write.
 */
import { NOT_A_LIST } from "./symbols.ts";

/** Shows a wrong argument in a message. A string is quoted, since "4" would pass for a number. */
export function show(value: unknown): string {
  if (typeof value === "string") return `the string ${JSON.stringify(value)}`;
  if (typeof value === "bigint") return `the bigint ${value}n`;
  if (typeof value === "function") return "a function";
  if (Array.isArray(value)) return "an array";
  if (typeof value === "object" && value !== null) return "an object";
  return String(value);
}

/** Whether a value is a list. A string, a point and a grid are iterable, but each is one state. */
export function isList(value: unknown): boolean {
  if (Array.isArray(value)) return true;
  if (typeof value !== "object" || value === null) return false;
  return Symbol.iterator in value && !(NOT_A_LIST in value);
}

/**
 * Returns the list as it is. A generator must not be drained into an array, since it may yield the
 * same object again with other contents. `source` names the option or callback that gave the list.
 */
export function checkList<Item>(list: Iterable<Item>, source: string): Iterable<Item> {
  if (isList(list)) return list;
  throw new TypeError(
    `${source} gave ${show(list)}, and no list. Write [state] for one, and ?? [] for none.`,
  );
}

/** Checks what a container is made from. A string gives its characters, as it does to a Set. */
export function checkItems<Item>(
  items: Iterable<Item> | null | undefined,
  container: string,
): Iterable<Item> {
  if (items == null) return [];
  if (typeof items === "string" || isList(items)) return items;
  throw new TypeError(
    `${container} takes a list, and got ${show(items)}. Write new ${container}([item]).`,
  );
}

/**
 * Refuses arguments that a call would ignore, where other libraries give them a meaning, as in
 * `pop(0)`. The caller collects them with `...extra: never[]`, and passes their count.
 */
export function checkNoExtra(extraCount: number, usage: string): void {
  if (extraCount > 0) throw new TypeError(`This call has too many arguments. Write ${usage}.`);
}

/** Refuses a callback that is no function, or that expects a second argument, which never comes. */
export function checkOneParameter<Call>(call: Call, name: string, advice: string): Call {
  if (typeof call !== "function") {
    throw new TypeError(`${name} is ${show(call)}. Give a function: (state) => ….`);
  }
  if (call.length > 1) throw new TypeError(`${name} has a second parameter. ${advice}`);
  return call;
}

/** Makes the error for something in a state that a comparison by content can't read. */
export function incomparableError(what: string): TypeError {
  return new TypeError(`${what} can't be compared. Give a key function, which tells states apart.`);
}
