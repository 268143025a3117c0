/** Guesses from the syntax whether a file has parts. Running it has the last word, so a wrong guess costs a second run. */

import { type EntryInfo, PART_NAME } from "../snapshot.ts";
import { dottedName, keyOf, type Node, nodesOf, unwrap } from "./syntax.ts";

/** An export's name, where the syntax shows it, and the type of its value's node. */
type Export = readonly [name: string | undefined, type?: string];

const DATA = /Literal$|^(?:Array|Binary|Unary)Expression$/;
const MAIN_MODULE = /^(?:import\.meta\.main|module\.parent)$|require\.main|mainModule|argv\.(?:1|at|some)$/;
const OWN_NAME = /^(?:import\.meta|module|__filename)$/;

/** `entry` has the entry's nodes, and `all` those of every source. */
export function describeEntry(entry: readonly Node[], all: readonly Node[]): EntryInfo {
  const exported = entry
    .flatMap((node) => exportedBy(node, entry))
    .filter(([, type = ""]) => !DATA.test(type));
  const named = exported.filter(([name = ""]) => PART_NAME.test(name));
  const isOpen = exported.some(([name]) => name === undefined);
  const isMentioned = all.some(mentionsPart);
  const hasExports = entry.some(({ type, name }) => /Export/.test(type) || /^(?:module|exports)$/.test(name));
  let parts: EntryInfo["parts"] = isOpen || (hasExports && isMentioned) ? "unlikely" : "none";
  if (named.length > 0 || (isOpen && isMentioned)) parts = "likely";
  if (named.some(([, type]) => type?.includes("Function"))) parts = "sure";
  const functions = [...new Set(exported.flatMap(([name]) => name ?? []))];
  return { parts, functions, asksIfMain: all.some(asksIfMain) };
}

function exportedBy(node: Node, entry: readonly Node[]): Export[] {
  const resolve = (value: Node): Node => {
    const declaration = unwrap(value).name && entry.find(({ id }) => id?.name === unwrap(value).name);
    return unwrap(declaration ? (declaration.init ?? declaration) : value);
  };
  const named = (name: string | undefined, value: Node): Export[] =>
    name === "default" ? members(value) : [[name, resolve(value).type]];
  const members = (value: Node): Export[] => {
    const { type, body } = resolve(value);
    const own = type.startsWith("Class")
      ? body.body.filter((each: Node) => each.static)
      : unwrap(value).properties;
    return (
      own?.flatMap((each: Node) => named(keyOf(each), each.value ?? each)) ?? [
        [type.includes("Function") ? "default" : undefined],
      ]
    );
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
  return type === "ExportAllDeclaration" || passesExports ? [[undefined]] : [];
}

/** A key, an export or a string can become a part's name. A local variable can't. */
function mentionsPart(node: Node): boolean {
  const { id } = node.declaration?.declarations?.[0] ?? node.declaration ?? {};
  const name = keyOf(node) ?? id?.name ?? node.callee?.name ?? node.value?.cooked ?? node.value;
  return typeof name === "string" && (node.callee ? name === "definePuzzle" : /^part[12]?$/.test(name));
}

/** Matches `require.main` and its like, `const [, script] = argv`, `if (isMain(__filename))` and `isMain(import.meta)`. */
function asksIfMain(node: Node): boolean {
  const tested: Node[] = node.test ? nodesOf(node.test) : (node.arguments ?? []);
  const { elements = [], properties = elements } = (node.init && node.id) ?? {};
  const keys: unknown[] = properties.map((each: Node | null, at: number) => each && (keyOf(each) ?? at));
  const names = [dottedName(node), ...keys.map((key) => `${dottedName(node.init)}.${key}`)];
  return (
    names.some((name) => MAIN_MODULE.test(name)) || tested.some((each) => OWN_NAME.test(dottedName(each)))
  );
}
