/** Guesses from the syntax whether a file has parts, which decides whether it runs as the main module. */

import { type EntryInfo, PART_NAME } from "../snapshot.ts";
import { dottedName, keyOf, type Node, unwrap } from "./syntax.ts";

interface Export {
  /** The name is missing where the syntax doesn't show it. */
  readonly name?: string | undefined;
  /** A value that is `computed` may be anything. One that is `passed on` comes from a wrapper or another file. */
  readonly kind: "function" | "passed on" | "computed" | "data";
}

const DATA = /Literal$|^(?:Array|Binary|Unary)Expression$/;
const HIDDEN: Export = { kind: "computed" };

/** `entry` has the entry's nodes, and `all` those of every source. */
export function describeEntry(entry: readonly Node[], all: readonly Node[]): EntryInfo {
  const exported = entry.flatMap((node) => exportedBy(node, entry)).filter(({ kind }) => kind !== "data");
  const functions = [...new Set(exported.map(({ name }) => name))].filter((name) => name !== undefined);
  const parts = exported.filter(({ name = "" }) => PART_NAME.test(name));
  const hasExports = entry.some(({ type, name }) => /Export/.test(type) || /^(?:module|exports)$/.test(name));
  const hasHiddenNames = exported.some(({ name }) => name === undefined);
  const definesPuzzle = entry.some(({ callee }) => callee?.name === "definePuzzle");

  if (parts.some(({ kind }) => kind === "function")) return { parts: "sure", functions };
  if (parts.some(({ kind }) => kind === "passed on") || (hasExports && definesPuzzle))
    return { parts: "likely", functions };
  const isPossible = parts.length > 0 || hasHiddenNames || (hasExports && all.some(mentionsPart));
  return { parts: isPossible ? "unlikely" : "none", functions };
}

function exportedBy(node: Node, entry: readonly Node[]): Export[] {
  const resolve = (value: Node): Node => {
    const declaration = unwrap(value).name && entry.find(({ id }) => id?.name === unwrap(value).name);
    return unwrap(declaration ? (declaration.init ?? declaration) : value);
  };
  const kindOf = (value: Node): Export["kind"] => {
    if (value.type.includes("Function")) return "function";
    if (DATA.test(value.type)) return "data";
    // A name that no plain declaration explains is imported, or taken from a pattern.
    const isPassedOn = value.type === "Identifier" || (value.callee && isWrapper(value, resolve));
    return isPassedOn ? "passed on" : "computed";
  };
  const named = (name: string | undefined, value: Node): Export[] =>
    name === "default" ? members(value) : [{ name, kind: kindOf(resolve(value)) }];
  const members = (value: Node): Export[] => {
    const { type, body, properties } = resolve(value);
    if (type.includes("Function")) return [{ name: "default", kind: "function" }];
    const own = type.startsWith("Class") ? body.body.filter((each: Node) => each.static) : properties;
    const shown: Export[] = own?.flatMap((each: Node) => named(keyOf(each), each.value ?? each)) ?? [];
    // An object that has a name may get more members later.
    const isComplete = own !== undefined && (type.startsWith("Class") || unwrap(value).properties);
    return isComplete ? shown : [...shown, HIDDEN];
  };

  const { type, declaration, left } = node;
  if (/^(?:ExportDefault|TSExportAssignment)/.test(type)) return members(declaration ?? node.expression);
  if (type === "ExportSpecifier") return named(keyOf(node), node.local);
  if (type === "ExportNamedDeclaration" && declaration && node.exportKind !== "type")
    return (declaration.declarations ?? [declaration]).flatMap(({ id }: Node) => named(id.name, id));
  const target = type === "AssignmentExpression" ? dottedName(left) : "";
  if (target === "module.exports") return members(node.right);
  if (/^(?:module\.)?exports\.[^.]+$/.test(target)) return named(keyOf(left), node.right);
  const passesExports = node.arguments?.some((each: Node) => /^(?:module\.)?exports$/.test(dottedName(each)));
  return type === "ExportAllDeclaration" || passesExports ? [HIDDEN] : [];
}

/** A key, an export or a string can become a part's name. A local variable can't. */
function mentionsPart(node: Node): boolean {
  const { id } = node.declaration?.declarations?.[0] ?? node.declaration ?? {};
  const name = keyOf(node) ?? id?.name ?? node.callee?.name ?? node.value?.cooked ?? node.value;
  return typeof name === "string" && (node.callee ? name === "definePuzzle" : /^part[12]?$/.test(name));
}

/** Whether a call seems to wrap a function, as `timed(solve)` and `solve.bind(null, 80)` do. */
function isWrapper({ callee, arguments: given }: Node, resolve: (value: Node) => Node): boolean {
  if (callee.type !== "Identifier") return keyOf(callee) === "bind";
  return given.length > 0 && resolve(given[0]).type.includes("Function");
}
