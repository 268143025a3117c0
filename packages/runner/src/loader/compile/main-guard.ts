/** Finds where a source asks whether it is the main module, as in `if (require.main === module)`. */

import type { Survey } from "./survey.ts";
import { dottedName, type Node } from "./syntax.ts";

/** These are asked for no other reason. */
const MAIN_FLAG = /^(?:import\.meta\.main|module\.parent)$/;
/** These also serve to find a script's folder, so they count only in a condition. */
const MAIN_NAME = /(?:^|\.)(?:require\.main|mainModule|argv\.1)$|^(?:import\.meta|module)$/;

/** `inFunction` alone means that another file could be asking through it. */
export function findMainGuards({ parents }: Survey): { anywhere: boolean; inFunction: boolean } {
  const ancestors = (node: Node): Node[] =>
    parents.get(node) ? [parents.get(node)!, ...ancestors(parents.get(node)!)] : [];
  const nodes = [...parents.keys()];
  // As in `const [, script] = process.argv` and `const script = process.argv[1]`.
  const aliases = nodes.flatMap(({ type, id, init }) => {
    if (type !== "VariableDeclarator" || !init) return [];
    const name = id.type === "ArrayPattern" ? `${dottedName(init)}.1` : dottedName(init);
    return /argv\.1$|require\.main$/.test(name) ? ((id.elements?.[1] ?? id).name ?? []) : [];
  });
  const guards = nodes.filter((node) => {
    const name = dottedName(node);
    if (MAIN_FLAG.test(name)) return true;
    if (!MAIN_NAME.test(name) && !aliases.includes(name)) return false;
    const parent = parents.get(node)!;
    // `import.meta` and `module` count where they are handed over whole.
    if (
      /^(?:import\.meta|module)$/.test(name) &&
      (parent.type === "MemberExpression" || parent.operator === "typeof")
    )
      return false;
    return [node, ...ancestors(node)].some((each) => isCondition(each, parents.get(each)));
  });
  return {
    anywhere: guards.length > 0,
    inFunction: guards.some((node) => ancestors(node).some(({ type }) => type.includes("Function"))),
  };
}

function isCondition(node: Node, parent: Node | undefined): boolean {
  if (node.type === "CallExpression" && /\.(?:endsWith|includes)$/.test(dottedName(node.callee))) return true;
  return (
    /^[!=]==?$|^!$/.test(node.operator) ||
    parent?.test === node ||
    (parent?.operator === "&&" && parent.left === node)
  );
}
