/** Finds where a source asks whether it is the main module, as in `if (require.main === module)`. */

import type { Survey } from "./survey.ts";
import { bare, dottedName, isShadowed, keyOf, lineage, type Node, parentsOf, usesOf } from "./syntax.ts";

/** These are asked for no other reason. */
const MAIN_FLAG = /^(?:import\.meta\.main|module\.parent)$/;
/** These also serve to find a script's folder, so they count only where they are compared. */
const MAIN_FILE = /(?:^|\.)(?:require\.main|mainModule|argv\.(?:1|some))$/;
/** These count where a condition hands them to a function, as in `if (isMain(import.meta.url))`. */
const OWN_NAME = /^(?:import\.meta(?:\.url|\.filename)?|module|__filename)$/;
const COMPARING_METHOD = /\.(?:endsWith|includes|some|test)$/;
/** These give a file's name in another form. Any other function may give what the file holds. */
const NAME_FUNCTION =
  /(?:^|\.)(?:resolve|realpath(?:Sync)?|normalize|relative|basename|parse|\w*URL\w*|(?:to)?String|replace(?:All)?|split|pop|toLowerCase)$/;

/** `inFunction` means that another file could be asking through this one. */
export function findMainGuards({ parents }: Survey): { anywhere: boolean; inFunction: boolean } {
  const nodes = [...parents.keys()].filter((node) => node.init || nameOf(node) !== "");
  const named = (pattern: RegExp): Node[] =>
    nodes.filter((node) => {
      const start = bare(node.object ?? node);
      return pattern.test(nameOf(node)) && !(start.name === "module" && isShadowed(start, parents));
    });
  const usesOfVariables = (target: Node): Node[] =>
    [...parentsOf(target).keys()].flatMap(({ name }) => (name ? usesOf(name, parents) : []));
  const isCondition = (node: Node): boolean => {
    const parent = parents.get(node)!;
    return (
      parent.test === node || parent.operator === "!" || (parent.operator === "&&" && parent.left === node)
    );
  };

  const mainFiles = new Set([
    ...named(MAIN_FILE),
    ...nodes.flatMap(destructuredMain).flatMap(usesOfVariables),
  ]);
  for (const node of mainFiles) {
    const holder = lineage(parents.get(node), parents).find((each) => !keepsName(each))!;
    if (holder.type === "VariableDeclarator")
      for (const use of usesOfVariables(holder.id)) mainFiles.add(use);
  }
  const guards = [
    ...named(MAIN_FLAG),
    ...[...mainFiles].filter((node) => lineage(node, parents).some(isComparison)),
    ...named(OWN_NAME).filter((node) => parents.get(node)!.callee && isCondition(parents.get(node)!)),
  ];
  return {
    anywhere: guards.length > 0,
    inFunction: guards.some((node) => lineage(node, parents).some(({ type }) => type.includes("Function"))),
  };
}

/** The variable in `const [, script] = process.argv` or `const { main } = require`. */
function destructuredMain({ type, id, init }: Node): Node[] {
  if (type !== "VariableDeclarator" || !init) return [];
  return (id.elements ?? id.properties ?? []).filter(
    (each: Node | null, index: number) => each && MAIN_FILE.test(`${nameOf(init)}.${keyOf(each) ?? index}`),
  );
}

/** `argv.at(1)` is `argv[1]`. */
function nameOf(wrapped: Node): string {
  const node = bare(wrapped);
  const callee = node.callee ? dottedName(node.callee) : "";
  return callee.endsWith(".at") ? callee.slice(0, -2) + node.arguments[0]?.value : dottedName(node);
}

function keepsName({ type, callee }: Node): boolean {
  return callee ? NAME_FUNCTION.test(dottedName(callee)) : /Expression$|^TemplateLiteral$/.test(type);
}

function isComparison({ operator, callee }: Node): boolean {
  return callee ? COMPARING_METHOD.test(dottedName(callee)) : /^[!=]==?$/.test(operator);
}
