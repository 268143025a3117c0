/** Helpers for the syntax trees that the parser gives. */

// biome-ignore lint/suspicious/noExplicitAny: a walk meets every kind of node
export type Node = Record<string, any>;

/** Every node of a tree, outermost first, each with the one that holds it. */
export function parentsOf(root: Node): Map<Node, Node | undefined> {
  const parents = new Map<Node, Node | undefined>([[root, undefined]]);
  for (const node of parents.keys()) {
    for (const child of Object.values(node).flat()) if (child?.type) parents.set(child, node);
  }
  return parents;
}

/** An expression without its parentheses, `as`, `satisfies` and `!`. */
export function bare(node: Node): Node {
  return /^(?:Parenthesized|Chain|TSAs|TSSatisfies|TSNonNull)Expression$/.test(node.type)
    ? bare(node.expression)
    : node;
}

/** The name of a property, a member or an export, unless it is computed at run time. */
export function keyOf(node: Node): string | undefined {
  const key = node.key ?? node.property ?? node.exported;
  if (key?.type === "Literal") return String(key.value);
  return node.computed ? undefined : key?.name;
}

/** An expression such as `process.argv[1]` as `process.argv.1`. Any other gives an empty string. */
export function dottedName(wrapped: Node): string {
  const node = bare(wrapped);
  if (node.type === "MetaProperty") return `${node.meta.name}.${node.property.name}`;
  if (node.type === "MemberExpression") return `${dottedName(node.object)}.${keyOf(node) ?? "?"}`;
  return node.type === "Identifier" ? node.name : "";
}

/** Whether an identifier only names a property, as `exports` does in `a.exports` and `{ exports: 1 }`. */
export function isPropertyName(node: Node, parent: Node): boolean {
  return !parent.computed && (parent.property === node || (parent.key === node && parent.value !== node));
}
