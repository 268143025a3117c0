/** Helpers for the syntax trees that the parser gives. */

// biome-ignore lint/suspicious/noExplicitAny: a walk meets every kind of node
export type Node = Record<string, any>;

export type Parents = ReadonlyMap<Node, Node | undefined>;

/** Maps every node of a tree to its parent, outermost first. */
export function buildParentMap(root: Node): Map<Node, Node | undefined> {
  const parents = new Map<Node, Node | undefined>([[root, undefined]]);
  for (const node of parents.keys()) {
    for (const child of Object.values(node).flat()) if (child?.type) parents.set(child, node);
  }
  return parents;
}

/** Returns a node and its ancestors, innermost first. */
export function withAncestors(node: Node | undefined, parents: Parents): Node[] {
  return node ? [node, ...withAncestors(parents.get(node), parents)] : [];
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

const usesByName = new WeakMap<Parents, Map<string, Node[]>>();

/** Finds a name's uses as a variable, in any scope. In `a.exports` and `{ exports: 1 }` it is a property. */
export function usesOf(name: string, parents: Parents): readonly Node[] {
  if (!usesByName.has(parents)) usesByName.set(parents, indexUses(parents));
  return usesByName.get(parents)!.get(name) ?? [];
}

function indexUses(parents: Parents): Map<string, Node[]> {
  const uses = new Map<string, Node[]>();
  for (const [node, parent] of parents) {
    if (node.type !== "Identifier") continue;
    const { computed, property, key, value } = parent!;
    if (!computed && (property === node || (key === node && value !== node))) continue;
    if (!uses.has(node.name)) uses.set(node.name, []);
    uses.get(node.name)!.push(node);
  }
  return uses;
}

/** Whether an identifier refers to one of the file's own variables, instead of Node's global of that name. */
export function isShadowed(use: Node, parents: Parents): boolean {
  const scopes = withAncestors(use, parents);
  return usesOf(use.name, parents).some((each) => scopes.includes(scopeDeclaredBy(each, parents)!));
}

/** Finds the uses of a name such as `module` that refer to Node's own variable. */
export function globalUsesOf(name: string, parents: Parents): Node[] {
  return usesOf(name, parents).filter((use) => !isShadowed(use, parents));
}

/** Returns the scope in which an identifier or a pattern declares variables, or `undefined` for any other node. */
function scopeDeclaredBy(node: Node, parents: Parents): Node | undefined {
  const parent = parents.get(node)!;
  if (/Pattern$|^Property$|^RestElement$|^TSParameterProperty$/.test(parent.type))
    return parent.right === node ? undefined : scopeDeclaredBy(parent, parents);
  if (parent.params?.includes(node) || parent.param === node) return parent;
  if (parent.type !== "VariableDeclarator" || parent.id !== node) return undefined;
  const [declaration, scope] = withAncestors(parents.get(parent), parents);
  // At the top of a CommonJS file, `var module` is still Node's.
  return declaration!.declare || (declaration!.kind === "var" && scope!.type === "Program")
    ? undefined
    : scope;
}
