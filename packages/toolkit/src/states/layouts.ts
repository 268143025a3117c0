/** Decides which of an object's fields and items count when it is compared by content. All tables share the work. */
import { IntTable } from "../int-table.ts";
import { CONTENTS, ONE_VALUE } from "../symbols.ts";
import { traitsOf } from "./classes.ts";
import { incomparable, isIndex, refuseHiddenFields } from "./refusals.ts";

export type Items = "none" | "indexed" | "ordered" | "unordered" | "contents" | "iterator";

/** What is known of the objects that have one class and one list of keys. */
export interface Layout {
  readonly ctor: unknown;
  readonly isIterable: boolean;
  /** The keys that `for…in` gives, or `undefined` if the fields don't count. */
  readonly keys: readonly string[] | undefined;
  readonly items: Items;
  /** The fields that count. A collection may have none, and can then equal an array or a Set. */
  readonly fields: readonly string[];
  /** The kind of items and the sorted fields, as one text. */
  readonly members: string;
  readonly lineage: string;
}

export const MAX_RECENT = 8;

const recent: Layout[] = [];

export function layoutOf(value: object): Layout {
  for (const layout of recent) if (hasLayout(value, layout)) return layout;
  recent.unshift(describe(value));
  recent.splice(MAX_RECENT);
  return recent[0]!;
}

export function hasClass(value: object, { ctor, isIterable }: Layout): boolean {
  return value.constructor === ctor && hasIterator(value) === isIterable;
}

export function hasLayout(value: object, layout: Layout): boolean {
  if (!hasClass(value, layout)) return false;
  const { keys } = layout;
  if (keys === undefined) return true;
  // Unlike `Object.keys`, a loop allocates nothing.
  let at = 0;
  for (const key in value) if (at === keys.length || key !== keys[at++]) return false;
  return at === keys.length;
}

function describe(value: object): Layout {
  const ctor = value.constructor;
  const isIterable = hasIterator(value);
  const items = itemsOf(value);
  const isSetOrMap = value instanceof Set || value instanceof Map || value instanceof IntTable;
  if (isSetOrMap || items === "iterator" || (ArrayBuffer.isView(value) && "length" in value))
    return { ctor, isIterable, keys: undefined, items, fields: [], members: "", lineage: "" };

  const { lineage, innerFields, privateField } = traitsOf(value);
  if (privateField) throw incomparable(`The private field ${privateField}`);
  refuseHiddenFields(value);
  const keys: string[] = [];
  for (const key in value) keys.push(key);
  const fields = Object.keys(value).filter(
    (name) => !innerFields.includes(name) && !(items === "indexed" && isIndex(name)),
  );
  if (fields.length === 0 && items === "none" && lineage !== "")
    throw incomparable(`A ${ctor.name}, which has no fields to read,`);
  return {
    ctor,
    isIterable,
    keys,
    items,
    fields,
    members: JSON.stringify([items, ...fields.toSorted()]),
    lineage,
  };
}

function hasIterator(value: object): boolean {
  return (value as Partial<Iterable<unknown>>)[Symbol.iterator] !== undefined;
}

function itemsOf(value: object): Items {
  if (CONTENTS in value) return "contents";
  if (ONE_VALUE in value || !hasIterator(value)) return "none";
  if (Array.isArray(value) || ArrayBuffer.isView(value)) return "indexed";
  if ("next" in value && (value as unknown as Iterable<unknown>)[Symbol.iterator]() === value)
    return "iterator";
  return "has" in value ? "unordered" : "ordered";
}
