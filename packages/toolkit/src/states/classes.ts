/** What a comparison by content needs to know of a class, worked out once. */
import { CONTENTS } from "../symbols.ts";
import { warnOnce } from "../warn.ts";

export interface ClassTraits {
  /** The class's name. It is "Object" for a plain object. */
  readonly title: string;
  /** The fields in which a toolkit container keeps its contents. */
  readonly innerFields: readonly string[];
  /** The fields that were found to hold something incomparable, and are left out from then on. */
  readonly skippedFields: Set<string>;
}

type Class = new () => object;

const known = new WeakMap<object, ClassTraits>();

/** The first call for a class warns of its private fields, which nothing outside it can read. */
export function traitsOf(value: object): ClassTraits {
  const prototype: object = Object.getPrototypeOf(value) ?? Object.prototype;
  return known.get(prototype) ?? known.set(prototype, examine(prototype)).get(prototype)!;
}

function examine(prototype: object): ClassTraits {
  const title = prototype.constructor?.name ?? "Object";
  let innerFields: string[] = [];
  for (let each = prototype.constructor as Class; each?.prototype; each = Object.getPrototypeOf(each)) {
    if (Object.hasOwn(each.prototype, CONTENTS)) {
      innerFields = Object.keys(new each());
      break;
    }
    const hidden = privateFieldsIn(Function.prototype.toString.call(each));
    if (hidden.length > 0) {
      warnOnce(
        `${each.name || "A class"} has private fields (${hidden.join(", ")}), which are left out when states are compared. Drop the #, or give a key function.`,
      );
    }
  }
  return { title, innerFields, skippedFields: new Set() };
}

const STRINGS_AND_COMMENTS = /(["'`])(?:\\.|(?!\1)[^\\])*\1|\/\/.*|\/\*[\s\S]*?\*\//g;
/** A private name that is declared: neither used after a dot, nor static, nor a method. */
const PRIVATE_FIELD = /(?<!\.|\bstatic\s+)#[\p{ID_Start}_$][\p{ID_Continue}$]*(?=\s*[=;}]|[ \t]*$)/gmu;

function privateFieldsIn(source: string): string[] {
  return source.replace(STRINGS_AND_COMMENTS, "").match(PRIVATE_FIELD) ?? [];
}
