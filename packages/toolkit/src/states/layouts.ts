/** Decides which of an object's fields and items count when it is compared by content. */
import { incomparableError } from "../checks.ts";
import { IntTable } from "../int-table.ts";
import { CONTENTS, NOT_A_LIST } from "../symbols.ts";
import { classTraitsOf } from "./classes.ts";
import { checkHiddenFields, isIndex } from "./hidden-fields.ts";

/** How an object's items are read, after its fields. */
export type ItemKind =
  | "none" // It has only fields.
  | "indexed" // An array, typed or not, is read by index.
  | "unordered" // A Set, a Map or the like is iterated, and the order doesn't count.
  | "ordered" // Any other iterable is iterated, and the order counts.
  | "contents" // A toolkit container gives its items through its `CONTENTS` method.
  | "iterator"; // An iterator can't be read without using it up.

/** What is known of all objects that have the same class, and the same keys in the same order. */
export interface Layout {
  // The first three fields tell whether an object has this layout.
  readonly ctor: unknown;
  readonly isIterable: boolean;
  /** The keys that `for…in` gives, or `undefined` if only the items count. */
  readonly keys: readonly string[] | undefined;

  readonly itemKind: ItemKind;
  /** The fields that count. A collection may have none, and can then equal an array or a Set. */
  readonly fields: readonly string[];
  /** The kind of items and the sorted fields, as one string. Equal objects have the same. */
  readonly signature: string;
  readonly classChain: string;
}

export const MAX_RECENT_LAYOUTS = 8;

/** A cache that all tables share, newest first. */
const recentLayouts: Layout[] = [];

export function layoutOf(value: object): Layout {
  for (const layout of recentLayouts) {
    if (hasLayout(value, layout)) return layout;
  }
  const layout = newLayout(value);
  recentLayouts.unshift(layout);
  recentLayouts.splice(MAX_RECENT_LAYOUTS);
  return layout;
}

/** Plain objects share a constructor, so being iterable counts as part of the class. */
export function hasClass(value: object, { ctor, isIterable }: Layout): boolean {
  return value.constructor === ctor && hasIterator(value) === isIterable;
}

export function hasLayout(value: object, layout: Layout): boolean {
  if (!hasClass(value, layout)) return false;
  const { keys } = layout;
  if (keys === undefined) return true;
  // Unlike `Object.keys`, a loop allocates nothing.
  let at = 0;
  for (const key in value) {
    if (at === keys.length || key !== keys[at]) return false;
    at++;
  }
  return at === keys.length;
}

/** Examines an object. Throws if something in it would be missed by a comparison. */
function newLayout(value: object): Layout {
  const ctor = value.constructor;
  const isIterable = hasIterator(value);
  const itemKind = itemKindOf(value);
  const isSetOrMap = value instanceof Set || value instanceof Map || value instanceof IntTable;
  const isTypedArray = ArrayBuffer.isView(value) && "length" in value;
  if (isSetOrMap || isTypedArray || itemKind === "iterator") {
    return {
      ctor,
      isIterable,
      keys: undefined,
      itemKind,
      fields: [],
      signature: "",
      classChain: "",
    };
  }

  const { classChain, containerFields, privateField } = classTraitsOf(value);
  if (privateField) throw incomparableError(`The private field ${privateField}`);
  checkHiddenFields(value);

  const keys: string[] = [];
  for (const key in value) keys.push(key);
  const holdsItems = (name: string): boolean =>
    containerFields.includes(name) || (itemKind === "indexed" && isIndex(name));
  const fields = Object.keys(value).filter((name) => !holdsItems(name));
  // An instance with nothing to read, such as a Date, keeps its content somewhere out of sight.
  if (fields.length === 0 && itemKind === "none" && classChain !== "") {
    throw incomparableError(`A ${ctor.name}, which has no fields to read,`);
  }
  const signature = JSON.stringify([itemKind, ...fields.toSorted()]);
  return { ctor, isIterable, keys, itemKind, fields, signature, classChain };
}

function hasIterator(value: object): boolean {
  return (value as Partial<Iterable<unknown>>)[Symbol.iterator] !== undefined;
}

function itemKindOf(value: object): ItemKind {
  if (CONTENTS in value) return "contents";
  if (NOT_A_LIST in value || !hasIterator(value)) return "none";
  if (Array.isArray(value) || ArrayBuffer.isView(value)) return "indexed";
  const iterable = value as Iterable<unknown>;
  if ("next" in value && iterable[Symbol.iterator]() === value) return "iterator";
  return "has" in value ? "unordered" : "ordered";
}
