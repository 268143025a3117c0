/** Tells from a source's syntax whether it can export a part. It says "none" only where that is sure. */

import type { EntryInfo } from "../snapshot.ts";
import type { SourceAnalysis } from "./analyze.ts";
import { dottedName, globalUsesOf, keyOf, type Node, unwrap, usesOf, withAncestors } from "./syntax.ts";

/** An export's name and its value, each missing where the syntax doesn't show it. */
type Export = readonly [name: string | undefined, value?: Node | undefined];

const PART_NAME = /^(?:part[12]|apiVersion)$/;
const UNKNOWN: Export = [undefined];

export function analyzeExports({ parents }: SourceAnalysis): Pick<EntryInfo, "parts" | "functions"> {
  const [program] = parents.keys();
  const declarations: Node[] = program!.body.flatMap((statement: Node) =>
    declaredBy(statement.declaration ?? statement),
  );

  /** Resolves a top-level name to its value, if nothing can replace that value or add to it. */
  function resolveValue(wrapped: Node): Node {
    const node = unwrap(wrapped);
    const declaration =
      node.type === "Identifier" ? declarations.find(({ id }) => id?.name === node.name) : undefined;
    if (declaration === undefined) return node;
    const value = declaration.init ? unwrap(declaration.init) : declaration;
    const isHarmless = (use: Node): boolean =>
      use === node || use === declaration.id || cannotAddParts(use) || (value.params && isCallback(use));
    return usesOf(node.name, parents).every(isHarmless) ? value : node;
  }

  /** Whether a function is handed to one that won't add to it: `lines.map(solve)`, but not `Object.assign(solve, parts)`. */
  function isCallback(use: Node): boolean {
    const { callee } = parents.get(use)!;
    return callee !== undefined && !/^(?:Object|Reflect)\./.test(dottedName(callee));
  }

  function cannotAddParts(use: Node): boolean {
    const parent = parents.get(use)!;
    if (parent.object === use)
      return !PART_NAME.test(keyOf(parent) ?? "part1") && keyOf(parent) !== "default";
    return parent.callee === use || /^(?:ExportSpecifier|TSType)/.test(parent.type);
  }

  /** Lists the exports that a value provides as the default export, or as all of `module.exports`. */
  function membersOf(value: Node): Export[] {
    const node = resolveValue(value);
    if (node.type === "ObjectExpression")
      return node.properties.map((each: Node): Export => [keyOf(each), each.value]);
    if (node.type.startsWith("Class")) {
      const members = node.body.body.filter((each: Node) => each.static || each.type === "StaticBlock");
      return [
        ["default"],
        ...(node.superClass ? [UNKNOWN] : []),
        ...members.map((each: Node): Export => [keyOf(each)]),
      ];
    }
    // In `exports = module.exports = {}`, the inner assignment is counted.
    if (node.left && dottedName(node.left) === "module.exports") return [];
    if (node.type.includes("Function")) return [["default"]];
    if (node.callee && dottedName(node.callee) === "definePuzzle") return [["apiVersion"]];
    return isData(node) ? [] : [UNKNOWN];
  }

  function fromStatement(node: Node): Export[] {
    if (node.exportKind === "type") return [];
    if (node.type === "ExportDefaultDeclaration")
      return [["default", node.declaration.id ?? node.declaration]];
    if (node.type === "TSExportAssignment") return membersOf(node.expression);
    if (node.type === "ExportAllDeclaration") return [node.exported ? [keyOf(node), node] : UNKNOWN];
    if (node.type !== "ExportNamedDeclaration") return [];
    return [
      ...node.specifiers.map((each: Node): Export => [keyOf(each), node.source ? node : each.local]),
      ...declaredBy(node.declaration).map(
        (each): Export => [each.id.name, node.declaration.kind === "const" ? each.init : each.id],
      ),
    ];
  }

  /** Lists the exports that a use of `module` or `exports` creates. */
  function fromCommonJs(node: Node): Export[] {
    const parent = parents.get(node)!;
    const isModule = node.name === "module";
    if (parent.object === node) {
      const key = keyOf(parent);
      if (isModule) return key === "exports" ? fromCommonJs(parent) : key ? [] : [UNKNOWN];
      const assignment = parents.get(parent)!;
      return [[key, assignment.left === parent ? assignment.right : parent]];
    }
    if (parent.type === "AssignmentExpression" && parent.left === node) {
      const { type, left } = parents.get(parent)!;
      return type === "ExpressionStatement" || left?.name === "exports" ? membersOf(parent.right) : [UNKNOWN];
    }
    // Compilers mark their output with `Object.defineProperty(exports, "__esModule", …)`.
    if (parent.arguments?.[1]?.value === "__esModule") return [];
    return /^(?:Binary|Unary)Expression$/.test(parent.type) ? [] : [UNKNOWN];
  }

  /** At the top of a CommonJS file, `this` is its exports. In a plain or static method it may be an exported object. */
  function fromThis(node: Node): Export[] {
    const isOwner = ({ type }: Node): boolean => /^(?:Function|PropertyDefinition|StaticBlock)/.test(type);
    const owner = withAncestors(node, parents).find(isOwner);
    if (owner === undefined) return fromCommonJs(node);
    const isInstance = owner.static === false || parents.get(owner)!.static === false;
    return isInstance || declared.length === 0 || cannotAddParts(node) ? [] : [UNKNOWN];
  }

  const declared = [
    ...(program!.body as Node[]).flatMap(fromStatement),
    ...["module", "exports"].flatMap((name) => globalUsesOf(name, parents)).flatMap(fromCommonJs),
  ];
  const exported = [
    ...declared,
    ...[...parents.keys()].filter(({ type }) => type === "ThisExpression").flatMap(fromThis),
  ];
  const flattenDefaults = ([name, value]: Export, depth: number): Export[] => {
    if ((name !== "default" && name !== "module.exports") || !value)
      return [name === "__proto__" ? UNKNOWN : [name, value]];
    // The sandbox looks for parts in `default` and `default.default`, and no deeper.
    return depth > 2 ? [] : membersOf(value).flatMap((member) => flattenDefaults(member, depth + 1));
  };
  const all = exported.flatMap((each) => flattenDefaults(each, 1));

  const functions = all.flatMap(([name, value]) =>
    name && !(value && isData(resolveValue(value))) ? name : [],
  );
  const isNamed =
    all.some(([name]) => name === "apiVersion") || functions.some((name) => PART_NAME.test(name));
  const parts = isNamed ? "named" : all.some(([name]) => name === undefined) ? "unknown" : "none";
  return { parts, functions: [...new Set(functions)] };
}

/** Whether a name or a string in a source could become a part's name. */
export function mentionsParts({ parents }: SourceAnalysis): boolean {
  return [...parents.keys()].some(({ name, value }) => {
    const text = value?.cooked ?? value;
    return (
      PART_NAME.test(name) ||
      name === "definePuzzle" ||
      (typeof text === "string" && /^part[12]?$/.test(text))
    );
  });
}

/** Returns the variables, the function or the class that a statement declares. */
function declaredBy(node: Node | null): Node[] {
  if (node?.type === "VariableDeclaration") return node.declarations;
  return node && /^(?:Function|Class)Declaration$/.test(node.type) ? [node] : [];
}

function isData({ type }: Node): boolean {
  return /Literal$|^(?:Array|Object|Binary|Unary)Expression$/.test(type);
}
