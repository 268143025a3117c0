/** Collects what must be known about a source before its types are stripped. */
import type { ParseResult } from "rolldown/utils";
import { type ImportKind, SOURCE_FILE } from "../snapshot.ts";
import { dottedName, type Node, nodesOf, unwrap } from "./syntax.ts";

/** A file that the source names outright, and may load while it runs. */
export interface DynamicLoad {
  /** The kind `child` is for the file of a Worker or a fork. */
  readonly kind: ImportKind | "child";
  readonly specifier: string;
}

export interface SourceAnalysis {
  /** Every node of the syntax tree. The first is the program. */
  readonly nodes: readonly Node[];
  readonly dynamicLoads: readonly DynamicLoad[];
  /** The names that appear outside the imports, as a value or as a type. */
  readonly mentioned: ReadonlySet<string>;
  /** Whether the source has any way to load a module while it runs. */
  readonly loadsDynamically: boolean;
  readonly mayStartChildren: boolean;
}

/** The names through which code can load a module. A function's `constructor` is `Function`. */
const LOADING_NAME = /^(?:require|eval|Function|constructor|getBuiltinModule)$/;
const CHILD_MODULE = /^(?:node:)?(?:worker_threads|child_process|cluster)$/;

export function analyzeSource({ program }: ParseResult): SourceAnalysis {
  const nodes = nodesOf(program);
  const identifiers = identifiersOutsideImports(program, nodes);
  const strings = nodes.map(({ value }) => value).filter((value) => typeof value === "string");

  const loadCalls = nodes.filter(isLoadCall);
  const dynamicLoads = loadCalls.map(literalLoad).filter((load) => load !== undefined);
  // A computed specifier could name any module, such as `worker_threads`.
  const hasComputedLoad = dynamicLoads.length < loadCalls.length;
  const mayStartChildren = hasComputedLoad || strings.some((text) => CHILD_MODULE.test(text));
  if (mayStartChildren) {
    // Any string that looks like a source's name may be a child's file.
    const fileNames = strings.filter((text) => SOURCE_FILE.test(text));
    for (const specifier of fileNames) dynamicLoads.push({ kind: "child", specifier });
  }

  return {
    nodes,
    dynamicLoads,
    mentioned: new Set(identifiers.map(({ name }) => name)),
    loadsDynamically: loadCalls.length > 0 || usesLoadingName(identifiers, nodes),
    mayStartChildren,
  };
}

function identifiersOutsideImports(program: Node, nodes: readonly Node[]): Node[] {
  const imports = program.body.filter(({ type }: Node) => type === "ImportDeclaration");
  const insideImports = new Set(imports.flatMap(nodesOf));
  return nodes.filter((node) => node.type === "Identifier" && !insideImports.has(node));
}

function usesLoadingName(identifiers: readonly Node[], nodes: readonly Node[]): boolean {
  // A class's own constructor loads nothing, and nor does a type such as `Function`.
  const harmless = new Set<Node>();
  for (const node of nodes) {
    if (node.kind === "constructor") harmless.add(node.key);
    if (node.typeName) harmless.add(node.typeName);
  }
  return identifiers.some((node) => LOADING_NAME.test(node.name) && !harmless.has(node));
}

/** Whether a node is `import(…)`, `require(…)`, or the `require` of `import x = require(…)`. */
function isLoadCall({ type, callee }: Node): boolean {
  if (type === "ImportExpression" || type === "TSExternalModuleReference") return true;
  return callee !== undefined && dottedName(callee) === "require";
}

/** Returns what a call loads, unless its specifier is computed. */
function literalLoad(call: Node): DynamicLoad | undefined {
  // Each of the three forms in `isLoadCall` has its argument in another field.
  const argument = call.source ?? call.expression ?? call.arguments[0];
  if (argument === undefined) return undefined;
  const { value, quasis } = unwrap(argument);
  // A template with a single piece has no placeholder.
  const specifier = quasis?.length === 1 ? quasis[0].value.cooked : value;
  if (typeof specifier !== "string" || specifier === "") return undefined;
  return { kind: call.type === "ImportExpression" ? "import" : "require", specifier };
}
