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
/** No main block does without one of these, as in `require.main`, `module.parent` and `esMain(import.meta)`. */
const MAIN_BLOCK_WORD = /main|^(?:parent|argv)$/i;
const UNKNOWN_EXPORTS: Export = { kind: "computed" };

/** `entry` has the entry's nodes, and `all` those of every source. */
export function describeEntry(entry: readonly Node[], all: readonly Node[]): EntryInfo {
  const exported = entry
    .flatMap((node) => exportedBy(node, entry))
    .filter(({ kind }) => kind !== "data");
  const functions = [...new Set(exported.map(({ name }) => name))].filter(
    (name) => name !== undefined,
  );
  const parts = exported.filter(({ name = "" }) => PART_NAME.test(name));
  const hasExports = entry.some(
    ({ type, name }) => /Export/.test(type) || /^(?:module|exports)$/.test(name),
  );
  const hasUnknownNames = exported.some(({ name }) => name === undefined);
  const isMentioned = all.some(mentionsPart);

  let guess: EntryInfo["parts"] = "none";
  if (parts.some(({ kind }) => kind === "function")) guess = "sure";
  else if (parts.some(({ kind }) => kind === "passed on") || (hasUnknownNames && isMentioned))
    guess = "likely";
  else if (parts.length > 0 || hasUnknownNames || (hasExports && isMentioned)) guess = "unlikely";
  return {
    parts: guess,
    functions,
    mayHaveMainBlock: all.some(({ name }) => MAIN_BLOCK_WORD.test(name)),
  };
}

function exportedBy(node: Node, entry: readonly Node[]): Export[] {
  const resolve = (value: Node): Node => {
    const declaration =
      unwrap(value).name && entry.find(({ id }) => id?.name === unwrap(value).name);
    return unwrap(declaration ? (declaration.init ?? declaration) : value);
  };
  const kindOf = (value: Node): Export["kind"] => {
    if (value.type.includes("Function")) return "function";
    if (DATA.test(value.type)) return "data";
    const isImported = entry.some(
      (each) =>
        each.source && each.specifiers?.some(({ local }: Node) => local.name === value.name),
    );
    return isImported || (value.callee && makesFunction(value, resolve)) ? "passed on" : "computed";
  };
  const named = (name: string | undefined, value: Node): Export[] =>
    name === "default" ? members(value) : [{ name, kind: kindOf(resolve(value)) }];
  const members = (value: Node): Export[] => {
    const { type, body, properties } = resolve(value);
    if (type.includes("Function")) return [{ name: "default", kind: "function" }];
    const own = type.startsWith("Class")
      ? body.body.filter((each: Node) => each.static)
      : properties;
    const shown: Export[] =
      own?.flatMap((each: Node) => named(keyOf(each), each.value ?? each)) ?? [];
    // An object that has a name may get more members later.
    const isComplete = own !== undefined && (type.startsWith("Class") || unwrap(value).properties);
    return isComplete ? shown : [...shown, UNKNOWN_EXPORTS];
  };

  const { type, declaration, left } = node;
  if (/^(?:ExportDefault|TSExportAssignment)/.test(type))
    return members(declaration ?? node.expression);
  if (type === "ExportSpecifier") return named(keyOf(node), node.local);
  if (type === "ExportNamedDeclaration" && declaration && node.exportKind !== "type")
    return (declaration.declarations ?? [declaration]).flatMap(({ id }: Node) =>
      named(id.name, id),
    );
  const target = type === "AssignmentExpression" ? dottedName(left) : "";
  if (target === "module.exports") return members(node.right);
  if (/^(?:module\.)?exports\.[^.]+$/.test(target)) return named(keyOf(left), node.right);
  const passesExports = node.arguments?.some((each: Node) =>
    /^(?:module\.)?exports$/.test(dottedName(each)),
  );
  return type === "ExportAllDeclaration" || passesExports ? [UNKNOWN_EXPORTS] : [];
}

/** A key, an export or a string can become a part's name. A local variable can't. */
function mentionsPart(node: Node): boolean {
  const { id } = node.declaration?.declarations?.[0] ?? node.declaration ?? {};
  const name = keyOf(node) ?? id?.name ?? node.callee?.name ?? node.value?.cooked ?? node.value;
  return (
    typeof name === "string" && (node.callee ? name === "definePuzzle" : /^part[12]?$/.test(name))
  );
}

/** Whether a call seems to give a function, as `timed(solve)`, `solve.bind(null, 80)` and `makeSolver(80)` do. */
function makesFunction(
  { callee, arguments: [first] }: Node,
  resolve: (value: Node) => Node,
): boolean {
  const isFunction = (node: Node | undefined): boolean =>
    !!node && resolve(node).type.includes("Function");
  const method = keyOf(callee) ?? "";
  if (method in Array.prototype) return false;
  const { body } = resolve(callee);
  const returned = body?.type === "BlockStatement" ? body.body.at(-1)?.argument : body;
  return method === "bind" || isFunction(first) || isFunction(returned);
}
