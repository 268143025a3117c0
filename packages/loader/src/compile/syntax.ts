/** Helpers for the syntax trees that the parser gives, which follow the ESTree standard. */

// biome-ignore lint/suspicious/noExplicitAny: a walk meets every kind of node
export type Node = Record<string, any>;

const WRAPPER = /^(?:Parenthesized|Chain|TSAs|TSSatisfies|TSNonNull)Expression$/;

/** Lists every node of a tree, outermost first. */
export function nodesOf(root: Node): Node[] {
  const nodes = [root];
  // The loop also visits the nodes that it adds.
  for (const node of nodes) {
    for (const child of Object.values(node).flat()) {
      if (child?.type) nodes.push(child);
    }
  }
  return nodes;
}

/** Strips an expression of its parentheses, `as`, `satisfies` and `!`. */
export function unwrap(node: Node): Node {
  return WRAPPER.test(node.type) ? unwrap(node.expression) : node;
}

/** Returns the name of a property, a member or an export, unless it is computed at run time. */
export function keyOf(node: Node): string | undefined {
  const key = node.key ?? node.property ?? node.exported;
  if (key?.type === "Literal") return String(key.value);
  return node.computed ? undefined : key?.name;
}

/**
 * Spells out a name or a chain of members, so that `process.argv[1]` gives `process.argv.1`. A
 * computed member gives `?`, and any other expression an empty string.
 */
export function dottedName(wrapped: Node): string {
  const node = unwrap(wrapped);
  if (node.type === "MetaProperty") return `${node.meta.name}.${node.property.name}`;
  if (node.type === "MemberExpression") return `${dottedName(node.object)}.${keyOf(node) ?? "?"}`;
  return node.type === "Identifier" ? node.name : "";
}
