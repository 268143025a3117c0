/** Groups the layouts that one table meets into shapes. `README.md` explains both words. */
import { hasLayout, type ItemKind, type Layout, layoutOf, MAX_RECENT_LAYOUTS } from "./layouts.ts";

/** Two objects can be equal only if they have the same shape. */
export interface Shape {
  readonly id: number;
  /** The fields that count, in the order of the first object that had them. */
  readonly fields: readonly string[];
  /** The chain of the most derived class that has had this shape so far. */
  classChain: string;
}

/** How to read the objects of one layout. */
export interface ReadPlan {
  readonly layout: Layout;
  readonly itemKind: ItemKind;
  /** A collection without fields has no shape, and is encoded as its items alone. */
  readonly shape: Shape | undefined;
  /** Whether `for…in` gives just the shape's fields, in order. V8 reads them fastest that way. */
  readonly canUseForIn: boolean;
}

export class Shapes {
  private readonly recentPlans: ReadPlan[] = [];
  /** A signature has several shapes if unrelated classes have the same fields. */
  private readonly bySignature = new Map<string, Shape[]>();
  private count = 0;

  planFor(value: object): ReadPlan {
    const { recentPlans } = this;
    for (let at = 0; at < recentPlans.length; at++) {
      if (hasLayout(value, recentPlans[at]!.layout)) return recentPlans[at]!;
    }
    return this.addPlan(layoutOf(value));
  }

  private addPlan(layout: Layout): ReadPlan {
    const { itemKind, keys = [], fields } = layout;
    const hasOnlyItems = fields.length === 0 && itemKind !== "none";
    const shape = hasOnlyItems ? undefined : this.shapeOf(layout);
    const canUseForIn =
      shape?.fields.length === keys.length && shape.fields.every((name, at) => name === keys[at]);
    const plan = { layout, itemKind, shape, canUseForIn };
    this.recentPlans.push(plan);
    if (this.recentPlans.length > MAX_RECENT_LAYOUTS) this.recentPlans.shift();
    return plan;
  }

  private shapeOf({ signature, fields, classChain }: Layout): Shape {
    const withSameFields = this.bySignature.get(signature);
    const known = withSameFields?.find((shape) => areRelated(shape.classChain, classChain));
    if (known) {
      // Once a subclass has taken the shape, its siblings need shapes of their own.
      if (classChain.length > known.classChain.length) known.classChain = classChain;
      return known;
    }
    const shape = { id: this.count++, fields, classChain };
    if (withSameFields) withSameFields.push(shape);
    else this.bySignature.set(signature, [shape]);
    return shape;
  }
}

/**
 * Whether one class is the other, or a base of it. An instance can equal one of a base class, or a
 * plain object, but `new Add(1, 2)` can't equal `new Multiply(1, 2)`.
 */
function areRelated(oneChain: string, otherChain: string): boolean {
  return oneChain.startsWith(otherChain) || otherChain.startsWith(oneChain);
}
