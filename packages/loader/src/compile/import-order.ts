/** Compiled to CommonJS, an import runs where it stands. Here it runs first, which is refused where that could show. */

import { nodeModule } from "../node-module.ts";
import { dottedName, type Node, unwrap } from "./syntax.ts";

export const LATE_IMPORT_PROBLEM: string =
  "This import would run before the statements above it, and tsc runs it after them. Move it to the top, or use require.";

const ALWAYS_INERT =
  /^(?:Import|ExportAll|TSInterface|TSTypeAlias)Declaration$|^(?:Literal|Identifier)$|^Empty|Function|Method/;

/** Whether a file's first import of `specifier` stands below a statement that runs code. */
export function isImportedLate({ body }: Node, specifier: string): boolean {
  const statements: Node[] = body;
  const at = statements.findIndex(
    ({ source, importKind }) => source?.value === specifier && importKind !== "type",
  );
  return at > 0 && !statements.slice(0, at).every(isInert);
}

/** Whether a statement or a value only declares things, so that it can't matter when it runs. */
export function isInert(wrapped: Node | null | undefined): boolean {
  if (!wrapped) return true;
  const node = unwrap(wrapped);
  switch (node.type) {
    case "Program":
    case "ClassBody":
      return node.body.every(isInert);
    case "ExportNamedDeclaration":
    case "ExportDefaultDeclaration":
      return isInert(node.declaration);
    case "VariableDeclaration":
      return node.declarations.every(({ init }: Node) => isInert(init));
    case "ClassDeclaration":
      return isInert(node.body);
    case "TSEnumDeclaration":
      return node.body.members.every(({ initializer }: Node) => isInert(initializer));
    case "PropertyDefinition":
      return !node.static || isInert(node.value);
    case "ArrayExpression":
    case "ObjectExpression":
    case "TemplateLiteral":
      return (node.elements ?? node.properties ?? node.expressions).every(isInert);
    case "Property":
      return isInert(node.value);
    case "SpreadElement":
    case "UnaryExpression":
    case "BinaryExpression":
      return [node.argument, node.left, node.right].every(isInert);
    case "MemberExpression":
      return /^(?:Number|Math)\./.test(dottedName(node));
    case "AssignmentExpression":
      return /^(?:module\.)?exports\b/.test(dottedName(node.left)) && isInert(node.right);
    case "ExpressionStatement":
      return isInert(node.expression);
    case "NewExpression":
      return /^(?:Map|Set)$/.test(dottedName(node.callee)) && node.arguments.every(isInert);
    case "CallExpression":
      return dottedName(node.callee) === "require" && isBuiltIn(node.arguments[0]);
    case "TSImportEqualsDeclaration":
      return isBuiltIn(node.moduleReference.expression);
    default:
      return node.declare || ALWAYS_INERT.test(node.type);
  }
}

function isBuiltIn(specifier: Node | undefined): boolean {
  return nodeModule().isBuiltin(String(specifier?.value));
}
