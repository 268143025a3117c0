/** Collects what must be known about a source before its types are stripped. */
import type { ParseResult } from "rolldown/utils";
import { type ImportKind, SOURCE_FILE } from "../snapshot.ts";
import { dottedName, type Node, nodesOf, unwrap } from "./syntax.ts";

/** A file that the source names outright, and may load while it runs. The kind `child` is for a Worker or a fork. */
export interface DynamicLoad {
  readonly kind: ImportKind | "child";
  readonly specifier: string;
}

export interface SourceAnalysis {
  readonly nodes: readonly Node[];
  readonly dynamicLoads: readonly DynamicLoad[];
  /** The names that appear outside the imports, as a value or as a type. */
  readonly mentioned: ReadonlySet<string>;
  /** Whether the source has any way to load a module while it runs. */
  readonly loadsDynamically: boolean;
  readonly mayStartChildren: boolean;
}

/** A function's `constructor` is `Function`, or its like, by another name. */
const LOADER_NAMES = /^(?:require|eval|Function|constructor|getBuiltinModule)$/;
const CHILD_MODULE = /^(?:node:)?(?:worker_threads|child_process|cluster)$/;

export function analyzeSource({ program }: ParseResult): SourceAnalysis {
  const nodes = nodesOf(program);
  const imports = new Set(
    program.body.filter(({ type }) => type === "ImportDeclaration").flatMap(nodesOf),
  );
  const names = nodes.filter((node) => node.type === "Identifier" && !imports.has(node));
  // A type such as `Function`, and a class's own constructor, load nothing.
  const harmless = new Set(
    nodes.map((node) => (node.kind === "constructor" ? node.key : node.typeName)),
  );
  const strings = nodes.map(({ value }) => value).filter((value) => typeof value === "string");
  const loads = nodes.flatMap(loadIn);
  // A computed specifier could name any module, such as `worker_threads`.
  const mayStartChildren =
    strings.some((text) => CHILD_MODULE.test(text)) || loads.some(({ specifier }) => !specifier);
  const dynamicLoads = loads.filter(({ specifier }) => specifier);
  for (const specifier of mayStartChildren ? strings : [])
    if (SOURCE_FILE.test(specifier)) dynamicLoads.push({ kind: "child", specifier });
  const mentioned = new Set(names.map(({ name }) => name));
  const namesLoader = names.some((node) => LOADER_NAMES.test(node.name) && !harmless.has(node));
  const loadsDynamically = namesLoader || loads.length > 0;
  return { nodes, dynamicLoads, mentioned, loadsDynamically, mayStartChildren };
}

/** The specifier is empty if it is computed. */
function loadIn(node: Node): DynamicLoad[] {
  const isImport = node.type === "ImportExpression";
  const isRequire =
    node.type === "TSExternalModuleReference" ||
    (node.callee && dottedName(node.callee) === "require");
  if (!isImport && !isRequire) return [];
  const { value, quasis } = unwrap(node.source ?? node.expression ?? node.arguments[0] ?? node);
  const text = quasis?.length === 1 ? quasis[0].value.cooked : value;
  return [
    { kind: isImport ? "import" : "require", specifier: typeof text === "string" ? text : "" },
  ];
}
