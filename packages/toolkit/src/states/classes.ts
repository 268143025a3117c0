/** Works out, once for each class, what a comparison by content needs to know about it. */
import { CONTENTS } from "../symbols.ts";

interface ClassTraits {
  /** The names of the class and its bases, from the root down. It is empty for a plain object. */
  readonly lineage: string;
  /** The fields in which a toolkit container keeps its contents. */
  readonly innerFields: readonly string[];
  /** The first private field, which nothing outside the class can read. */
  readonly privateField: string | undefined;
}

type Class = new () => object;

/** Strings, comments and regular expressions, in which a # is just a character. */
const NOT_CODE =
  /(["'`])(?:\\.|(?!\1)[^\\])*\1|\/\/.*|\/\*[\s\S]*?\*\/|(?<=(?:[(,=:[!&|?>]|return)\s*)\/(?:\\.|[^\\/\n])+\//g;
/** A private name that is declared: neither used after a dot, nor static, nor a method. */
const PRIVATE_FIELD =
  /(?<!\.|\bstatic\s+)#[\p{ID_Start}_$][\p{ID_Continue}$]*(?=\s*[=;}]|[ \t]*$)/mu;

const known = new WeakMap<object, ClassTraits>();

export function traitsOf(value: object): ClassTraits {
  const prototype: object = Object.getPrototypeOf(value) ?? Object.prototype;
  return (
    known.get(prototype) ??
    known.set(prototype, examine(prototype.constructor as Class)).get(prototype)!
  );
}

function examine(own: Class): ClassTraits {
  const classes: Class[] = [];
  for (let each = own; each?.prototype && each !== Object; each = Object.getPrototypeOf(each))
    classes.unshift(each);
  const container = classes.findLast((each) => Object.hasOwn(each.prototype, CONTENTS));
  // A container's own private fields are no part of its contents.
  const outer = container ? classes.slice(classes.indexOf(container) + 1) : classes;
  const sources = outer.map((each) => Function.prototype.toString.call(each).replace(NOT_CODE, ""));
  return {
    lineage: classes.map(({ name }) => `${name} `).join(""),
    innerFields: container ? Object.keys(new container()) : [],
    privateField: PRIVATE_FIELD.exec(sources.join("\n"))?.[0],
  };
}
