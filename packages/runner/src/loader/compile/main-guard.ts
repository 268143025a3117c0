/** Finds where a source asks whether it is the main module, as in `if (require.main === module)`. */

import type { Survey } from "./survey.ts";
import { bare, dottedName, type Node } from "./syntax.ts";

/** These are asked for no other reason. */
const MAIN_FLAG = /^(?:import\.meta\.main|module\.parent)$/;
/** These also serve to find a script's folder, so they count only in a condition. */
const MAIN_FILE = /(?:^|\.)(?:require\.main|mainModule|argv\.1)$/;
/** These count where a condition hands them to a function, as in `if (isMain(import.meta.url))`. */
const OWN_NAME = /^(?:import\.meta(?:\.url|\.filename)?|module|__filename)$/;

/** `inFunction` means that another file could be asking through this one. */
export function findMainGuards({ parents }: Survey): { anywhere: boolean; inFunction: boolean } {
  const lineage = (node: Node | undefined): Node[] => (node ? [node, ...lineage(parents.get(node))] : []);
  const isCondition = (node: Node): boolean => {
    const parent = parents.get(node);
    return (
      parent?.test === node || parent?.operator === "!" || (parent?.operator === "&&" && parent.left === node)
    );
  };
  const nodes = [...parents.keys()];
  // As in `const [, script] = process.argv` and `const script = process.argv[1]`.
  const aliases = nodes.flatMap(({ type, id, init }) => {
    if (type !== "VariableDeclarator" || !init) return [];
    const name = id.type === "ArrayPattern" ? `${nameOf(init)}.1` : nameOf(init);
    return MAIN_FILE.test(name) ? ((id.elements?.[1] ?? id).name ?? []) : [];
  });
  const guards = nodes.filter((node) => {
    const [name, parent] = [nameOf(node), parents.get(node)];
    if (OWN_NAME.test(name)) return parent!.type === "CallExpression" && isCondition(parent!);
    const isMainFile = MAIN_FILE.test(name) || aliases.includes(name);
    return (
      MAIN_FLAG.test(name) ||
      (isMainFile && lineage(node).some((each) => isCondition(each) || isComparison(each)))
    );
  });
  return {
    anywhere: guards.length > 0,
    inFunction: guards.some((node) => lineage(node).some(({ type }) => type.includes("Function"))),
  };
}

/** `argv.at(1)` is `argv[1]`. */
function nameOf(wrapped: Node): string {
  const node = bare(wrapped);
  const callee = node.callee ? dottedName(node.callee) : "";
  return callee.endsWith(".at") ? callee.slice(0, -2) + node.arguments[0]?.value : dottedName(node);
}

function isComparison({ operator, callee }: Node): boolean {
  return (
    /^[!=]==?$/.test(operator) ||
    (callee !== undefined && /\.(?:endsWith|includes)$/.test(dottedName(callee)))
  );
}
