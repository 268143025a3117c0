/** Helpers for the syntax trees that the parser gives. */

// biome-ignore lint/suspicious/noExplicitAny: a walk meets every kind of node
export type Node = Record<string, any>;

/** Lists every node of a tree, outermost first. */
export function nodesOf(root: Node): Node[] {
  const nodes = [root];
  for (const node of nodes)
    for (const child of Object.values(node).flat()) if (child?.type) nodes.push(child);
  return nodes;
}

/** Strips an expression of its parentheses, `as`, `satisfies` and `!`. */
export function unwrap(node: Node): Node {
  return /^(?:Parenthesized|Chain|TSAs|TSSatisfies|TSNonNull)Expression$/.test(node.type)
    ? unwrap(node.expression)
    : node;
}

/** Returns the name of a property, a member or an export, unless it is computed at run time. */
export function keyOf(node: Node): string | undefined {
  const key = node.key ?? node.property ?? node.exported;
  if (key?.type === "Literal") return String(key.value);
  return node.computed ? undefined : key?.name;
}

/** Turns an expression such as `process.argv[1]` into `process.argv.1`, and any other into an empty string. */
export function dottedName(wrapped: Node): string {
  const node = unwrap(wrapped);
  if (node.type === "MetaProperty") return `${node.meta.name}.${node.property.name}`;
  if (node.type === "MemberExpression") return `${dottedName(node.object)}.${keyOf(node) ?? "?"}`;
  return node.type === "Identifier" ? node.name : "";
}
