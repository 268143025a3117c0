/** Decides, for one table, which kinds of object can be equal. */
import { hasLayout, type Items, type Layout, layoutOf, MAX_RECENT } from "./layouts.ts";

/** Two objects can be equal only if they have the same shape. */
export interface Shape {
  readonly number: number;
  /** The fields that count, in the order of the first object that had them. */
  readonly names: readonly string[];
  lineage: string;
}

/** How the objects of one layout are read. */
export interface Reading {
  readonly layout: Layout;
  readonly items: Items;
  readonly shape: Shape | undefined;
  /** Whether `for…in` gives just the shape's names. It reads fields faster than their names do. */
  readonly isLoopOrder: boolean;
}

export class Shapes {
  private readonly recent: Reading[] = [];
  /** The shapes, by their members. Unrelated classes with the same fields have a shape each. */
  private readonly byMembers = new Map<string, Shape[]>();
  private count = 0;

  of(value: object): Reading {
    const { recent } = this;
    for (let at = 0; at < recent.length; at++)
      if (hasLayout(value, recent[at]!.layout)) return recent[at]!;
    return this.add(layoutOf(value));
  }

  private add(layout: Layout): Reading {
    const { items, keys = [], fields } = layout;
    const shape = fields.length > 0 || items === "none" ? this.shapeOf(layout) : undefined;
    const isLoopOrder =
      shape?.names.length === keys.length && shape.names.every((name, at) => name === keys[at]);
    const reading = { layout, items, shape, isLoopOrder };
    if (this.recent.push(reading) > MAX_RECENT) this.recent.shift();
    return reading;
  }

  /** An instance can equal one of a base class, or a plain object. `new Add(1, 2)` can't equal `new Multiply(1, 2)`. */
  private shapeOf({ members, fields, lineage }: Layout): Shape {
    const alike = this.byMembers.get(members);
    const kin = alike?.find(
      (shape) => shape.lineage.startsWith(lineage) || lineage.startsWith(shape.lineage),
    );
    const shape = kin ?? { number: this.count++, names: fields, lineage };
    if (!kin) this.byMembers.set(members, alike ? [...alike, shape] : [shape]);
    if (lineage.length > shape.lineage.length) shape.lineage = lineage;
    return shape;
  }
}
