/** Guesses from the syntax whether a file has parts. Running it has the last word, so a wrong guess costs a second run. */

import type { EntryInfo } from "../snapshot.ts";
import { dottedName, keyOf, type Node, nodesOf, unwrap } from "./syntax.ts";

/** An export's name, or `undefined` where the syntax doesn't show it. */
type Name = string | undefined;

const MENTION = /^(?:part[12]?|definePuzzle)$/;
const DATA = /Literal$|^(?:Array|Binary|Unary)Expression$/;
const MAIN_MODULE =
  /^(?:import\.meta\.main|module\.parent)$|require\.main|mainModule|argv\.(?:1|at|some|includes)$/;
const OWN_NAME = /^(?:import\.meta|module|__filename)$/;

/** `entry` has the entry's nodes, and `all` those of every source. */
export function describeEntry(entry: readonly Node[], all: readonly Node[]): EntryInfo {
  const names = entry.flatMap((node) => exportedBy(node, entry));
  const functions = [...new Set(names.filter((name) => name !== undefined))];
  const isOpen = names.includes(undefined);
  const isMentioned = all.some(({ name, value }) => MENTION.test(name ?? value?.cooked ?? value));
  const hasExports = entry.some(({ type, name }) => /Export/.test(type) || /^(?:module|exports)$/.test(name));
  const isLikely = functions.some((name) => /^part[12]$/.test(name)) || (isOpen && isMentioned);
  const parts = isLikely ? "likely" : isOpen || (hasExports && isMentioned) ? "unlikely" : "none";
  return { parts, functions, asksIfMain: all.some(asksIfMain) };
}

/** Lists the exports that a node makes, but for those that are plainly data. */
function exportedBy(node: Node, entry: readonly Node[]): Name[] {
  const typeOf = (value: Node): string => {
    const { name, type } = unwrap(value);
    const declaration = name && entry.find(({ id }) => id?.name === name);
    return declaration ? unwrap(declaration.init ?? declaration).type : type;
  };
  const named = (name: Name, value: Node): Name[] => {
    if (name === "default") return members(value);
    return DATA.test(typeOf(value)) ? [] : [name];
  };
  const members = (value: Node): Name[] =>
    unwrap(value).properties?.flatMap((each: Node) => named(keyOf(each), each.value ?? each)) ?? [
      typeOf(value).includes("Function") ? "default" : undefined,
    ];

  const { type, declaration, left } = node;
  if (type === "ExportDefaultDeclaration" || type === "TSExportAssignment")
    return members(declaration ?? node.expression);
  if (type === "ExportSpecifier") return named(keyOf(node), node.local);
  if (type === "ExportNamedDeclaration" && declaration && node.exportKind !== "type")
    return (declaration.declarations ?? [declaration]).flatMap(({ id }: Node) => named(id.name, id));
  const target = type === "AssignmentExpression" ? dottedName(left) : "";
  if (target === "module.exports") return members(node.right);
  if (/^(?:module\.)?exports\.[^.]+$/.test(target)) return named(keyOf(left), node.right);
  const passesExports = node.arguments?.some((each: Node) => /^(?:module\.)?exports$/.test(dottedName(each)));
  return type === "ExportAllDeclaration" || passesExports ? [undefined] : [];
}

/** Matches `require.main` and its like, `const [, script] = argv`, and `if (isMain(import.meta))`. */
function asksIfMain(node: Node): boolean {
  if (node.type === "IfStatement") return nodesOf(node.test).some((each) => OWN_NAME.test(dottedName(each)));
  const { elements = [], properties = elements } = (node.init && node.id) ?? {};
  const keys: unknown[] = properties.map((each: Node | null, at: number) => each && (keyOf(each) ?? at));
  return [dottedName(node), ...keys.map((key) => `${dottedName(node.init)}.${key}`)].some((name) =>
    MAIN_MODULE.test(name),
  );
}
