/** Collects what must be known about a source before its types are stripped. */
import type { ParseResult } from "rolldown/utils";
import { type ImportKind, SOURCE_FILE } from "../snapshot.ts";
import {
  buildParentMap,
  dottedName,
  globalUsesOf,
  keyOf,
  type Node,
  type Parents,
  unwrap,
} from "./syntax.ts";

/** A file that the solver may load while it runs. The kind `child` is for a Worker or a fork. */
export interface DynamicLoad {
  readonly kind: ImportKind | "child";
  /** If `isPrefix` is set, the specifier is computed, and this is only its start. */
  readonly specifier: string;
  readonly isPrefix: boolean;
}

export interface SourceAnalysis {
  readonly parents: Parents;
  readonly dynamicLoads: readonly DynamicLoad[];
  /** The names that appear outside the imports, as a value or as a type. */
  readonly mentioned: ReadonlySet<string>;
  /** The offset of the first decorator or `accessor`. */
  readonly decoratorAt: number | undefined;
  readonly hasEsmSyntax: boolean;
  /** Whether it uses CommonJS's `exports`, and not just a name of its own or a WebAssembly instance's. */
  readonly usesExports: boolean;
  /** Whether the source has any way to load a module while it runs. */
  readonly loadsDynamically: boolean;
  readonly mayStartChildren: boolean;
}

const LOADER_GLOBALS = new Set(["require", "eval", "Function", "AsyncFunction", "getBuiltinModule"]);
const CHILD_MODULE = /^(?:node:)?(?:worker_threads|child_process|cluster)$/;

export function analyzeSource({ program, module }: ParseResult): SourceAnalysis {
  const parents = buildParentMap(program);
  const dynamicLoads: DynamicLoad[] = [];
  const sourceNames: string[] = [];
  const mentioned = new Set<string>();
  let decoratorAt: number | undefined;
  let loadsDynamically = false;
  let mayStartChildren = false;

  const recordLoad = (kind: ImportKind, wrapped: Node | undefined): void => {
    const argument = wrapped && unwrap(wrapped);
    let first = argument;
    while (first?.operator === "+") first = first.left;
    const start = first?.quasis?.[0].value.cooked ?? first?.value;
    const isPrefix = first !== argument || first?.expressions?.length > 0;
    if (typeof start === "string") dynamicLoads.push({ kind, specifier: start, isPrefix });
    loadsDynamically = true;
    // A computed specifier could name any module, such as `worker_threads`.
    mayStartChildren ||= isPrefix || typeof start !== "string";
  };
  for (const [node, parent] of parents) {
    const { type } = node;
    if (type === "Identifier" && !/^Import\w*Specifier$/.test(parent!.type)) {
      mentioned.add(node.name);
      loadsDynamically ||= LOADER_GLOBALS.has(node.name) && parent!.type !== "TSTypeReference";
    } else if (type === "Decorator" || type === "AccessorProperty") decoratorAt ??= node.start;
    else if (type === "ImportExpression") recordLoad("import", node.source);
    else if (type === "TSExternalModuleReference") recordLoad("require", node.expression);
    else if (type === "CallExpression" && dottedName(node.callee) === "require")
      recordLoad("require", node.arguments[0]);
    else if (type === "Literal" && typeof node.value === "string") {
      mayStartChildren ||= CHILD_MODULE.test(node.value);
      if (SOURCE_FILE.test(node.value)) sourceNames.push(node.value);
    }
  }
  if (mayStartChildren)
    dynamicLoads.push(
      ...sourceNames.map((specifier) => ({ kind: "child" as const, specifier, isPrefix: false })),
    );

  const usesExports =
    globalUsesOf("exports", parents).length > 0 ||
    globalUsesOf("module", parents).some((use) => keyOf(parents.get(use)!) === "exports");
  // `export =`, `import x = require()` and imports of types don't make a file an ES module.
  const isCommonJs = usesExports || program.body.some(({ type }) => type === "TSExportAssignment");
  const isValue = ({ entries }: { entries: { isType: boolean }[] }): boolean =>
    entries.length === 0 || entries.some(({ isType }) => !isType);
  const hasValueImports =
    [...module.staticImports, ...module.staticExports].some(isValue) || module.importMetas.length > 0;
  const hasEsmSyntax = isCommonJs ? hasValueImports : module.hasModuleSyntax;
  return {
    parents,
    dynamicLoads,
    mentioned,
    decoratorAt,
    hasEsmSyntax,
    usesExports,
    loadsDynamically,
    mayStartChildren,
  };
}
