/** Decides which of an object's fields and items count when it is compared by content. */
import { IntTable } from "../int-table.ts";
import { Point } from "../point.ts";
import { CONTENTS } from "../symbols.ts";
import { warnOnce } from "../warn.ts";
import { type ClassTraits, traitsOf } from "./classes.ts";

type Items = "none" | "indexed" | "ordered" | "unordered" | "contents" | "iterator";

/** Two objects can be equal only if they have the same shape. */
interface Shape {
  /** The shape's number. A collection with no fields has none, so that it can equal an array or a Set. */
  readonly number: number | undefined;
  /** The fields that count, in the order of the first object that had them. */
  readonly names: readonly string[];
}

export interface Layout extends Shape {
  /** Whether `for…in` gives just `names`. It reads fields faster than their names do. */
  readonly isLoopOrder: boolean;
  readonly items: Items;
  /** The class of a point or a collection, whose incomparable fields are skipped since enough else tells it apart. */
  readonly lenient: ClassTraits | undefined;
}

export class Incomparable extends TypeError {
  constructor(what: string, advice = "Give a key function that returns what tells states apart.") {
    super(`${what} can't be compared by content. ${advice}`);
  }
}

const RECENT_LAYOUTS = 8;
const MAX_CHECKED_LENGTH = 1000;

interface RecentLayout {
  readonly ctor: unknown;
  readonly isIterable: boolean;
  /** The keys that `for…in` gives, or `undefined` if the class alone decides the layout. */
  readonly keys: readonly string[] | undefined;
  readonly layout: Layout;
}

export class Layouts {
  private readonly recent: RecentLayout[] = [];
  /** The shapes, by their fields and kind of items. Unrelated classes with the same fields have a shape each. */
  private readonly shapes = new Map<string, (Shape & { lineage: string })[]>();
  private count = 0;

  of(value: object): Layout {
    const ctor = value.constructor;
    const isIterable = Symbol.iterator in value;
    for (const known of this.recent) {
      if (
        known.ctor === ctor &&
        known.isIterable === isIterable &&
        (!known.keys || enumerates(value, known.keys))
      )
        return known.layout;
    }
    const layout = this.describe(value);
    this.recent.unshift({
      ctor,
      isIterable,
      keys: ignoresFields(value) ? undefined : keysOf(value),
      layout,
    });
    this.recent.splice(RECENT_LAYOUTS);
    return layout;
  }

  private describe(value: object): Layout {
    const items = itemsOf(value);
    const collection = { number: undefined, names: [], items, isLoopOrder: false, lenient: undefined };
    if (items === "iterator" || ignoresFields(value)) return collection;
    const traits = traitsOf(value);
    const fields = fieldsOf(value).filter((name) => !traits.innerFields.includes(name));
    if (fields.length === 0 && items === "none" && traits.lineage !== "")
      throw new Incomparable(`A ${traits.title}, whose fields are private or absent,`);
    warnOfHiddenFields(value);
    if (fields.length === 0 && items !== "none") return collection;

    const { number, names } = this.shapeOf(traits.lineage, fields, items);
    const lenient = items !== "none" || (value instanceof Point && fields.length > 2) ? traits : undefined;
    return { number, names, items, isLoopOrder: !lenient && enumerates(value, names), lenient };
  }

  /** An instance can equal one of a base class, or a plain object. `new Add(1, 2)` can't equal `new Multiply(1, 2)`. */
  private shapeOf(lineage: string, names: readonly string[], items: Items): Shape {
    const members = JSON.stringify([items, ...names.toSorted()]);
    const alike = this.shapes.get(members) ?? [];
    const match = alike.find(
      (shape) => shape.lineage.startsWith(lineage) || lineage.startsWith(shape.lineage),
    );
    if (match && lineage.length > match.lineage.length) match.lineage = lineage;
    if (match) return match;
    const shape = { number: this.count++, names, lineage };
    this.shapes.set(members, [...alike, shape]);
    return shape;
  }
}

/** Warns of data that `Object.keys` doesn't list, and of a plain or typed array's named fields. */
export function warnOfHiddenFields(value: object): void {
  const isList = Array.isArray(value) || ArrayBuffer.isView(value);
  const { length } = value as unknown[];
  // A match's `index` and `input` are not the user's own.
  if (isList && (length > MAX_CHECKED_LENGTH || "input" in value || Object.keys(value).length === length))
    return;
  const compared = new Set<PropertyKey>(isList ? ["length", ...fieldsOf(value)] : Object.keys(value));
  for (const name of Reflect.ownKeys(value)) {
    if (compared.has(name) || isIndex(name) || typeof Reflect.get(value, name) === "function") continue;
    warnOnce(
      `The field ${String(name)} is left out when states are compared. Make it a plain field of an object, or give a key function.`,
    );
  }
}

function fieldsOf(value: object): string[] {
  if (ignoresFields(value)) return [];
  return Array.isArray(value) ? Object.keys(value).filter((name) => !isIndex(name)) : Object.keys(value);
}

function itemsOf(value: object): Items {
  if (CONTENTS in value) return "contents";
  if (value instanceof Point || !(Symbol.iterator in value)) return "none";
  if (Array.isArray(value) || ArrayBuffer.isView(value)) return "indexed";
  if ("next" in value && (value as Iterable<unknown>)[Symbol.iterator]() === value) return "iterator";
  return "has" in value ? "unordered" : "ordered";
}

function ignoresFields(value: object): boolean {
  return isSetOrMap(value) || (ArrayBuffer.isView(value) && "length" in value) || value.constructor === Array;
}

function isSetOrMap(value: object): boolean {
  return value instanceof Set || value instanceof Map || value instanceof IntTable;
}

function isIndex(name: PropertyKey): boolean {
  return typeof name === "string" && /^\d+$/.test(name);
}

function keysOf(value: object): string[] {
  const keys: string[] = [];
  for (const key in value) keys.push(key);
  return keys;
}

/** Whether `keysOf` would return exactly `keys`. Unlike `Object.keys`, a loop allocates nothing. */
function enumerates(value: object, keys: readonly string[]): boolean {
  let at = 0;
  for (const key in value) if (key !== keys[at++]) return false;
  return at === keys.length;
}
