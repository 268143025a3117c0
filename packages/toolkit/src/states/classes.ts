/** Works out, once for each class, what a comparison by content needs to know about it. */
import { CONTENTS } from "../symbols.ts";

interface ClassTraits {
  /** The names of the class and its bases, as in "Point Pose ". It is empty for a plain object. */
  readonly classChain: string;
  /** The fields in which a toolkit container, such as a Deque, keeps its contents. */
  readonly containerFields: readonly string[];
  /** The first private field, which nothing outside the class can read. */
  readonly privateField: string | undefined;
}

type Class = new () => object;

const STRING = /(["'`])(?:\\.|(?!\1)[^\\])*\1/;
const COMMENT = /\/\/.*|\/\*[\s\S]*?\*\//;
/** A slash begins a regular expression only where a value is due. Elsewhere it divides. */
const REGEXP = /(?<=(?:[(,=:[!&|?>]|return)\s*)\/(?:\\.|[^\\/\n])+\//;
/** The stretches of source in which a # is just a character. */
const NOT_CODE = new RegExp(`${STRING.source}|${COMMENT.source}|${REGEXP.source}`, "g");
/** A private name that is declared: neither used after a dot, nor static, nor a method. */
const PRIVATE_FIELD =
  /(?<!\.|\bstatic\s+)#[\p{ID_Start}_$][\p{ID_Continue}$]*(?=\s*[=;}]|[ \t]*$)/mu;

const traitsByPrototype = new WeakMap<object, ClassTraits>();

export function classTraitsOf(value: object): ClassTraits {
  const prototype: object = Object.getPrototypeOf(value) ?? Object.prototype;
  let traits = traitsByPrototype.get(prototype);
  if (traits === undefined) {
    traits = examine(prototype.constructor as Class);
    traitsByPrototype.set(prototype, traits);
  }
  return traits;
}

function examine(ownClass: Class): ClassTraits {
  const classes = withBaseClasses(ownClass);
  const container = classes.findLast((each) => Object.hasOwn(each.prototype, CONTENTS));
  // A container is compared by its contents, so only its subclasses' private fields matter.
  const comparedByFields = container ? classes.slice(classes.indexOf(container) + 1) : classes;
  return {
    classChain: classes.map(({ name }) => `${name} `).join(""),
    containerFields: container ? Object.keys(new container()) : [],
    privateField: findPrivateField(comparedByFields),
  };
}

/** Lists a class after its bases. `Object` is left out. */
function withBaseClasses(ownClass: Class): Class[] {
  const classes: Class[] = [];
  let current = ownClass;
  while (current?.prototype && current !== Object) {
    classes.unshift(current);
    current = Object.getPrototypeOf(current);
  }
  return classes;
}

/** JavaScript has no way to list private fields, so this searches the classes' source. */
function findPrivateField(classes: readonly Class[]): string | undefined {
  const sources = classes.map((each) => Function.prototype.toString.call(each));
  const code = sources.map((source) => source.replace(NOT_CODE, "")).join("\n");
  return PRIVATE_FIELD.exec(code)?.[0];
}
