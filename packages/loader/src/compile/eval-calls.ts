/** Finds the calls of `eval` and `Function` in a file, also under other names. */

import { dottedName, keyOf, type Node, nodesOf, unwrap } from "./syntax.ts";

/** Returns the argument that holds the code, for each call that evaluates some. */
export function evaluatedArguments(program: Node): Node[] {
  const nodes = nodesOf(program);
  const names = evaluatorNames(nodes);
  const calls = nodes.filter(({ callee }) => callee && isEvaluator(calledValue(callee), names));
  // `Function` takes its parameters first, and its code last.
  const lastArguments = calls.map((call): Node | undefined => call.arguments.at(-1));
  return lastArguments.filter((node) => node !== undefined).filter(isSingleValue);
}

function isSingleValue({ type }: Node): boolean {
  return type !== "SpreadElement";
}

/** Sees through an indirect call, as in `(0, eval)(code)`. */
function calledValue(callee: Node): Node {
  const value = unwrap(callee);
  return value.type === "SequenceExpression" ? value.expressions.at(-1) : value;
}

function evaluatorNames(nodes: readonly Node[]): Set<string> {
  const names = new Set(["eval", "Function", "AsyncFunction"]);
  for (const node of nodes) {
    // const run = eval;
    if (node.type === "VariableDeclarator" && node.init && isEvaluator(unwrap(node.init), names)) {
      names.add(node.id.name);
    }
    // const { constructor: Async } = async () => {};
    if (node.type === "Property" && keyOf(node) === "constructor") names.add(node.value.name);
  }
  return names;
}

function isEvaluator(node: Node, names: ReadonlySet<string>): boolean {
  if (names.has(dottedName(node).replace(/^global(?:This)?\./, ""))) return true;
  // A function's `constructor` is `Function` or its like, but `this.constructor` is a class.
  return keyOf(node) === "constructor" && node.object?.type !== "ThisExpression";
}
