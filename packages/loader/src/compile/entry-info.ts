/**
 * Guesses from the syntax whether a file exports parts. A script must run as the main module, and a
 * file with parts must not, so the sandbox has to choose before it has seen the real exports.
 */

import { type EntryInfo, PART_NAME } from "../snapshot.ts";
import { dottedName, keyOf, type Node, unwrap } from "./syntax.ts";

/**
 * What an exported value seems to be:
 * - `function`: it is written as one.
 * - `likely function`: it comes from another file, or from a call such as `timed(solve)`.
 * - `data`: it is written as a literal, an array or arithmetic.
 * - `unknown`: it may be anything, as the result of `solve()` may.
 */
type ValueKind = "function" | "likely function" | "data" | "unknown";

interface Export {
  /** The name is missing where the syntax doesn't show it. */
  readonly name?: string | undefined;
  readonly kind: ValueKind;
}

/** Stands for any number of exports that the syntax doesn't show, as those of `export *`. */
const HIDDEN_EXPORTS: Export = { kind: "unknown" };

const DATA_TYPE = /Literal$|^(?:Array|Binary|Unary)Expression$/;
const EXPORTS_OBJECT = /^(?:module\.)?exports$/;
const EXPORTS_MEMBER = /^(?:module\.)?exports\.[^.]+$/;
/** A main block needs one of these, as in `require.main`, `module.parent` or `process.argv[1]`. */
const MAIN_BLOCK_WORD = /main|^(?:parent|argv)$/i;

/** `allNodes` has the nodes of every source, the entry included. */
export function describeEntry(entryNodes: readonly Node[], allNodes: readonly Node[]): EntryInfo {
  const exported = entryNodes.flatMap((node) => exportsOf(node, entryNodes));
  const mayBeFunctions = exported.filter(({ kind }) => kind !== "data");
  const names = mayBeFunctions.map(({ name }) => name).filter((name) => name !== undefined);
  return {
    parts: guessParts(mayBeFunctions, entryNodes, allNodes),
    functions: [...new Set(names)],
    mayHaveMainBlock: allNodes.some(({ name }) => MAIN_BLOCK_WORD.test(name)),
  };
}

function guessParts(
  exported: readonly Export[],
  entryNodes: readonly Node[],
  allNodes: readonly Node[],
): EntryInfo["parts"] {
  const parts = exported.filter(({ name = "" }) => PART_NAME.test(name));
  if (parts.some(({ kind }) => kind === "function")) return "sure";
  if (parts.some(({ kind }) => kind === "likely function")) return "likely";

  const isPartMentioned = allNodes.some(mentionsPart);
  const hasHiddenExports = exported.some(({ name }) => name === undefined);
  if (hasHiddenExports) return isPartMentioned ? "likely" : "unlikely";
  // Here a part is probably an answer, as in `export const part1 = solve()`.
  if (parts.length > 0) return "unlikely";
  // The file may still export a part in some way that isn't followed here.
  if (isPartMentioned && entryNodes.some(concernsExports)) return "unlikely";
  return "none";
}

function concernsExports({ type, name }: Node): boolean {
  return type.includes("Export") || name === "module" || name === "exports";
}

/**
 * Whether a node calls `definePuzzle`, or has a name that could become a part's: as a key, an
 * export or a string. A local variable's name can't.
 */
function mentionsPart(node: Node): boolean {
  if (node.callee) return node.callee.name === "definePuzzle";
  const exportedDeclaration = node.declaration?.declarations?.[0] ?? node.declaration;
  const text = node.type === "TemplateElement" ? node.value.cooked : node.value;
  const name = keyOf(node) ?? exportedDeclaration?.id?.name ?? text;
  // A bare "part" may be completed, as in `"part" + number`.
  return typeof name === "string" && /^part[12]?$/.test(name);
}

/** Lists what one node exports. */
function exportsOf(node: Node, fileNodes: readonly Node[]): Export[] {
  switch (node.type) {
    // export default value
    case "ExportDefaultDeclaration":
      return membersOf(node.declaration, fileNodes);
    // export = value
    case "TSExportAssignment":
      return membersOf(node.expression, fileNodes);
    // export { value as name }
    case "ExportSpecifier":
      return exportedAs(keyOf(node), node.local, fileNodes);
    // export const name = value
    case "ExportNamedDeclaration":
      return declaredExports(node, fileNodes);
    // export * from "./other.ts"
    case "ExportAllDeclaration":
      return [HIDDEN_EXPORTS];
    // module.exports = value, or exports.name = value
    case "AssignmentExpression":
      return assignedExports(node, fileNodes);
  }
  // Object.assign(module.exports, value)
  if (node.arguments?.some(isExportsObject)) return [HIDDEN_EXPORTS];
  return [];
}

function isExportsObject(node: Node): boolean {
  return EXPORTS_OBJECT.test(dottedName(node));
}

function declaredExports({ declaration, exportKind }: Node, fileNodes: readonly Node[]): Export[] {
  if (!declaration || exportKind === "type") return [];
  const declared: Node[] = declaration.declarations ?? [declaration];
  return declared.flatMap(({ id }) => exportedAs(id.name, id, fileNodes));
}

function assignedExports({ left, right }: Node, fileNodes: readonly Node[]): Export[] {
  const target = dottedName(left);
  if (target === "module.exports") return membersOf(right, fileNodes);
  if (EXPORTS_MEMBER.test(target)) return exportedAs(keyOf(left), right, fileNodes);
  return [];
}

/** Parts may also be members of a default export, so that is opened. */
function exportedAs(name: string | undefined, value: Node, fileNodes: readonly Node[]): Export[] {
  if (name === "default") return membersOf(value, fileNodes);
  return [{ name, kind: kindOf(value, fileNodes) }];
}

/** Lists the members of a default export, or of `module.exports`. */
function membersOf(value: Node, fileNodes: readonly Node[]): Export[] {
  const definition = definitionOf(value, fileNodes);
  const describe = (member: Node): Export[] =>
    exportedAs(keyOf(member), member.value ?? member, fileNodes);

  if (isFunction(definition)) return [{ name: "default", kind: "function" }];
  if (definition.type.startsWith("Class")) {
    const members: Node[] = definition.body.body;
    return members.filter((member) => member.static).flatMap(describe);
  }
  if (definition.properties === undefined) return [HIDDEN_EXPORTS];

  const shown = definition.properties.flatMap(describe);
  // An object in a variable may get more members later, as in `day.part1 = solve`.
  const isInVariable = unwrap(value) !== definition;
  return isInVariable ? [...shown, HIDDEN_EXPORTS] : shown;
}

function kindOf(value: Node, fileNodes: readonly Node[]): ValueKind {
  const definition = definitionOf(value, fileNodes);
  if (isFunction(definition)) return "function";
  if (DATA_TYPE.test(definition.type)) return "data";
  if (isImported(definition, fileNodes)) return "likely function";
  if (definition.callee && returnsFunction(definition, fileNodes)) return "likely function";
  return "unknown";
}

/** Follows a name to its first declaration, in any scope. Other values stand for themselves. */
function definitionOf(wrapped: Node, fileNodes: readonly Node[]): Node {
  const value = unwrap(wrapped);
  if (!value.name) return value;
  const declaration = fileNodes.find(({ id }) => id?.name === value.name);
  if (declaration === undefined) return value;
  return unwrap(declaration.init ?? declaration);
}

function isFunction({ type }: Node): boolean {
  return type.includes("Function");
}

function isImported({ name }: Node, fileNodes: readonly Node[]): boolean {
  const bindsName = ({ local }: Node): boolean => local.name === name;
  return fileNodes.some(({ source, specifiers }) => source && specifiers?.some(bindsName));
}

/** Whether a call seems to give a function. */
function returnsFunction(call: Node, fileNodes: readonly Node[]): boolean {
  const namesFunction = (node: Node | undefined): boolean =>
    node ? isFunction(definitionOf(node, fileNodes)) : false;
  const method = keyOf(call.callee) ?? "";
  // rows.reduce(add), which takes a function but gives data
  if (method in Array.prototype) return false;
  // solve.bind(null, 80)
  if (method === "bind") return true;
  // timed(solve)
  if (namesFunction(call.arguments[0])) return true;
  // makeSolver(80), where that ends by returning a function
  const { body } = definitionOf(call.callee, fileNodes);
  const returned = body?.type === "BlockStatement" ? body.body.at(-1)?.argument : body;
  return namesFunction(returned);
}
