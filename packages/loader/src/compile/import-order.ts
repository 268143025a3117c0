/**
 * When tsc compiles a file to CommonJS, an import runs where it stands. Here the file stays an ES
 * module, so its imports run first. The difference can show only if a statement above the import
 * runs code, and the imported file does too. Such an import is refused.
 */

import { isBuiltin } from "../node-module.ts";
import { dottedName, type Node, unwrap } from "./syntax.ts";

export const LATE_IMPORT_PROBLEM: string =
  "This import would run before the statements above it, and tsc runs it after them. " +
  "Move it to the top, or use require.";

const INERT_TYPES = new Set([
  "ImportDeclaration",
  "ExportAllDeclaration",
  "TSInterfaceDeclaration",
  "TSTypeAliasDeclaration",
  "Literal",
  "Identifier",
  "EmptyStatement",
]);
/** The body of a function or a method doesn't run where it is declared. */
const FUNCTION_TYPE = /Function|Method/;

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
      return node.elements.every(isInert);
    case "ObjectExpression":
      return node.properties.every(isInert);
    case "TemplateLiteral":
      return node.expressions.every(isInert);
    case "Property":
      return isInert(node.value);
    case "SpreadElement":
    case "UnaryExpression":
      return isInert(node.argument);
    case "BinaryExpression":
      return isInert(node.left) && isInert(node.right);
    case "MemberExpression":
      return /^(?:Number|Math)\./.test(dottedName(node));
    case "AssignmentExpression":
      return /^(?:module\.)?exports\b/.test(dottedName(node.left)) && isInert(node.right);
    case "ExpressionStatement":
      return isInert(node.expression);
    case "NewExpression":
      return /^(?:Map|Set)$/.test(dottedName(node.callee)) && node.arguments.every(isInert);
    case "CallExpression":
      return dottedName(node.callee) === "require" && namesBuiltin(node.arguments[0]);
    case "TSImportEqualsDeclaration":
      return namesBuiltin(node.moduleReference.expression);
    default:
      return node.declare || INERT_TYPES.has(node.type) || FUNCTION_TYPE.test(node.type);
  }
}

function namesBuiltin(specifier: Node | undefined): boolean {
  return isBuiltin(String(specifier?.value));
}
