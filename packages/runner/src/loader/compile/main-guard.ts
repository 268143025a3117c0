/** Finds where a source asks whether it is the main module, as in `if (require.main === module)`. */

import type { SourceAnalysis } from "./analyze.ts";
import {
  buildParentMap,
  dottedName,
  isShadowed,
  keyOf,
  type Node,
  unwrap,
  usesOf,
  withAncestors,
} from "./syntax.ts";

/** These flags only identify the main module, so any use of one is a guard. */
const MAIN_FLAG = /^(?:import\.meta\.main|module\.parent)$/;
/** These name the main file. They also serve to find a script's folder, so only comparing one is a guard. */
const MAIN_FILE = /(?:^|\.)(?:require\.main|mainModule|argv\.(?:1|some))$/;
/** These name the file itself. One is a guard if a condition passes it to a function: `if (isMain(import.meta.url))`. */
const OWN_NAME = /^(?:import\.meta(?:\.url|\.filename)?|module|__filename)$/;
const COMPARING_METHOD = /\.(?:endsWith|includes|some|test)$/;
/** These functions return a file's name in another form. Any other function may return the file's content. */
const NAME_FUNCTION =
  /(?:^|\.)(?:resolve|realpath(?:Sync)?|normalize|relative|basename|parse|\w*URL\w*|(?:to)?String|replace(?:All)?|split|pop|toLowerCase)$/;

/** A guard that is `inFunction` may be called by another file. */
export function findMainGuards({ parents }: SourceAnalysis): { anywhere: boolean; inFunction: boolean } {
  const nodes = [...parents.keys()];
  const withNames = nodes.filter((node) => nameOf(node) !== "");
  const nodesMatching = (pattern: RegExp): Node[] =>
    withNames.filter((node) => {
      const start = unwrap(node.object ?? node);
      return pattern.test(nameOf(node)) && !(start.name === "module" && isShadowed(start, parents));
    });
  const usesOfVariables = (target: Node): Node[] =>
    [...buildParentMap(target).keys()].flatMap(({ name }) => (name ? usesOf(name, parents) : []));
  const isCondition = (node: Node): boolean => {
    const parent = parents.get(node)!;
    return (
      parent.test === node || parent.operator === "!" || (parent.operator === "&&" && parent.left === node)
    );
  };

  const mainFiles = new Set([
    ...nodesMatching(MAIN_FILE),
    ...nodes.flatMap(destructuredMain).flatMap(usesOfVariables),
  ]);
  // The set grows by each variable that holds the main file's name, as in `const script = resolve(argv[1])`.
  for (const node of mainFiles) {
    const holder = withAncestors(parents.get(node), parents).find((each) => !preservesName(each))!;
    if (holder.type === "VariableDeclarator")
      for (const use of usesOfVariables(holder.id)) mainFiles.add(use);
  }
  const guards = [
    ...nodesMatching(MAIN_FLAG),
    ...[...mainFiles].filter((node) => withAncestors(node, parents).some(isComparison)),
    ...nodesMatching(OWN_NAME).filter((node) => parents.get(node)!.callee && isCondition(parents.get(node)!)),
  ];
  return {
    anywhere: guards.length > 0,
    inFunction: guards.some((node) =>
      withAncestors(node, parents).some(({ type }) => type.includes("Function")),
    ),
  };
}

/** Finds the variable in `const [, script] = process.argv` or `const { main } = require`. */
function destructuredMain({ type, id, init }: Node): Node[] {
  if (type !== "VariableDeclarator" || !init) return [];
  return (id.elements ?? id.properties ?? []).filter(
    (each: Node | null, index: number) => each && MAIN_FILE.test(`${nameOf(init)}.${keyOf(each) ?? index}`),
  );
}

/** Works as `dottedName`, but also reads `argv.at(1)` as `argv[1]`. */
function nameOf(wrapped: Node): string {
  const node = unwrap(wrapped);
  const callee = node.callee ? dottedName(node.callee) : "";
  return callee.endsWith(".at") ? callee.slice(0, -2) + node.arguments[0]?.value : dottedName(node);
}

function preservesName({ type, callee }: Node): boolean {
  return callee ? NAME_FUNCTION.test(dottedName(callee)) : /Expression$|^TemplateLiteral$/.test(type);
}

function isComparison({ operator, callee }: Node): boolean {
  return callee ? COMPARING_METHOD.test(dottedName(callee)) : /^[!=]==?$/.test(operator);
}
