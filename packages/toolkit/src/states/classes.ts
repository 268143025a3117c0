/** Works out, once for each class, what a comparison by content needs to know about it. */
import { CONTENTS } from "../symbols.ts";
import { warnOnce } from "../warn.ts";

export interface ClassTraits {
  /** The class's name. It is "Object" for a plain object. */
  readonly title: string;
  /** The names of the class and its bases, from the root down. It is empty for a plain object. */
  readonly lineage: string;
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
  const classes: Class[] = [];
  for (
    let each = prototype.constructor as Class;
    each?.prototype && each !== Object;
    each = Object.getPrototypeOf(each)
  )
    classes.unshift(each);
  const container = classes.findLastIndex((each) => Object.hasOwn(each.prototype, CONTENTS));
  for (const each of classes.slice(container + 1)) {
    const hidden = privateFieldsIn(Function.prototype.toString.call(each));
    if (hidden.length > 0) {
      warnOnce(
        `${each.name || "A class"} has private fields (${hidden.join(", ")}), which are left out when states are compared. Drop the #, or give a key function.`,
      );
    }
  }
  return {
    title: classes.at(-1)?.name ?? "Object",
    lineage: classes.map(({ name }) => `${name} `).join(""),
    innerFields: container < 0 ? [] : Object.keys(new classes[container]!()),
    skippedFields: new Set(),
  };
}

/** Strings, comments and regular expressions, in which a # is just a character. */
const NOT_CODE =
  /(["'`])(?:\\.|(?!\1)[^\\])*\1|\/\/.*|\/\*[\s\S]*?\*\/|(?<=(?:[(,=:[!&|?>]|return)\s*)\/(?:\\.|[^\\/\n])+\//g;
/** A private name that is declared: neither used after a dot, nor static, nor a method. */
const PRIVATE_FIELD = /(?<!\.|\bstatic\s+)#[\p{ID_Start}_$][\p{ID_Continue}$]*(?=\s*[=;}]|[ \t]*$)/gmu;

function privateFieldsIn(source: string): string[] {
  return source.replace(NOT_CODE, "").match(PRIVATE_FIELD) ?? [];
}
