/** Decides which of an object's fields and items count when it is compared by content. */
import { IntTable } from "../int-table.ts";
import { Point } from "../point.ts";
import { CONTENTS } from "../symbols.ts";
import { traitsOf } from "./classes.ts";
import { incomparable, isIndex, refuseHiddenFields } from "./refusals.ts";

type Items = "none" | "indexed" | "ordered" | "unordered" | "contents" | "iterator";

/** Two objects can be equal only if they have the same shape. */
interface Shape {
  readonly number: number;
  /** The fields that count, in the order of the first object that had them. */
  readonly names: readonly string[];
  lineage: string;
}

/** What is known of the objects that have one class and one list of keys. */
interface Layout {
  readonly ctor: unknown;
  readonly isIterable: boolean;
  /** The keys that `for…in` gives, or `undefined` if the fields don't count. */
  readonly keys: readonly string[] | undefined;
  readonly items: Items;
  /** A collection with no fields has no shape, so that it can equal an array or a Set. */
  readonly shape?: Shape;
  /** Whether `for…in` gives just the shape's names. It reads fields faster than their names do. */
  readonly isLoopOrder?: boolean;
}

const RECENT_LAYOUTS = 8;

export class Layouts {
  private readonly recent: Layout[] = [];
  /** The shapes, by their fields and kind of items. Unrelated classes with the same fields have a shape each. */
  private readonly shapes = new Map<string, Shape[]>();
  private count = 0;

  of(value: object): Layout {
    const ctor = value.constructor;
    const isIterable = Symbol.iterator in value;
    for (const known of this.recent) {
      const isAlike = known.ctor === ctor && known.isIterable === isIterable;
      if (isAlike && (!known.keys || enumerates(value, known.keys))) return known;
    }
    this.recent.unshift(this.describe(value, { ctor, isIterable, keys: undefined, items: itemsOf(value) }));
    this.recent.splice(RECENT_LAYOUTS);
    return this.recent[0]!;
  }

  private describe(value: object, bare: Layout): Layout {
    const { items } = bare;
    const isSetOrMap = value instanceof Set || value instanceof Map || value instanceof IntTable;
    if (isSetOrMap || items === "iterator" || (ArrayBuffer.isView(value) && "length" in value)) return bare;

    const { lineage, innerFields, privateField } = traitsOf(value);
    if (privateField) throw incomparable(`The private field ${privateField}`);
    refuseHiddenFields(value);
    const keys: string[] = [];
    for (const key in value) keys.push(key);
    const fields = Object.keys(value).filter(
      (name) => !innerFields.includes(name) && !(items === "indexed" && isIndex(name)),
    );
    if (fields.length === 0 && items !== "none") return { ...bare, keys };
    if (fields.length === 0 && lineage !== "")
      throw incomparable(`A ${value.constructor.name}, which has no fields to read,`);
    const shape = this.shapeOf(lineage, fields, items);
    return { ...bare, keys, shape, isLoopOrder: enumerates(value, shape.names) };
  }

  /** An instance can equal one of a base class, or a plain object. `new Add(1, 2)` can't equal `new Multiply(1, 2)`. */
  private shapeOf(lineage: string, names: readonly string[], items: Items): Shape {
    const members = JSON.stringify([items, ...names.toSorted()]);
    const alike = this.shapes.get(members) ?? [];
    const kin = alike.find((shape) => shape.lineage.startsWith(lineage) || lineage.startsWith(shape.lineage));
    const shape = kin ?? { number: this.count++, names, lineage };
    if (!kin) this.shapes.set(members, [...alike, shape]);
    if (lineage.length > shape.lineage.length) shape.lineage = lineage;
    return shape;
  }
}

function itemsOf(value: object): Items {
  if (CONTENTS in value) return "contents";
  if (value instanceof Point || !(Symbol.iterator in value)) return "none";
  if (Array.isArray(value) || ArrayBuffer.isView(value)) return "indexed";
  if ("next" in value && (value as Iterable<unknown>)[Symbol.iterator]() === value) return "iterator";
  return "has" in value ? "unordered" : "ordered";
}

/** Whether `for…in` gives exactly `keys`. Unlike `Object.keys`, a loop allocates nothing. */
function enumerates(value: object, keys: readonly string[]): boolean {
  let at = 0;
  for (const key in value) if (key !== keys[at++]) return false;
  return at === keys.length;
}
