/** What must be known of a source before its types are stripped. */
import type { ParseResult } from "rolldown/utils";
import type { How } from "../snapshot.ts";
import { SOURCE_FILE } from "../source-file.ts";
import { bare, dottedName, globalUsesOf, keyOf, type Node, type Parents, parentsOf } from "./syntax.ts";

/** A file that is loaded while the solver runs, if at all. */
export interface LateLoad {
  readonly how: How | "start";
  /** For a computed specifier, only its start, and then `isPrefix`. */
  readonly specifier: string;
  readonly isPrefix: boolean;
}

export interface Survey {
  readonly parents: Parents;
  readonly lateLoads: readonly LateLoad[];
  /** The names that appear outside the imports, as a value or as a type. */
  readonly mentioned: ReadonlySet<string>;
  /** The offset of the first decorator or `accessor`. */
  readonly decoratorAt: number | undefined;
  readonly hasEsmSyntax: boolean;
  /** Whether it uses CommonJS's `exports`, and not just a name of its own or a WebAssembly instance's. */
  readonly usesExports: boolean;
  /** Whether it has any means to load a module while it runs. */
  readonly loadsLate: boolean;
  readonly startsOthers: boolean;
}

const LOADING_NAMES = new Set(["require", "eval", "Function", "AsyncFunction", "getBuiltinModule"]);
const STARTING_MODULE = /^(?:node:)?(?:worker_threads|child_process|cluster)$/;

export function survey({ program, module }: ParseResult): Survey {
  const parents = parentsOf(program);
  const lateLoads: LateLoad[] = [];
  const sourceNames: string[] = [];
  const mentioned = new Set<string>();
  let decoratorAt: number | undefined;
  let loadsLate = false;
  let startsOthers = false;

  const noteLoad = (how: How, wrapped: Node | undefined): void => {
    const argument = wrapped && bare(wrapped);
    let first = argument;
    while (first?.operator === "+") first = first.left;
    const start = first?.quasis?.[0].value.cooked ?? first?.value;
    const isPrefix = first !== argument || first?.expressions?.length > 0;
    if (typeof start === "string") lateLoads.push({ how, specifier: start, isPrefix });
    loadsLate = true;
    // A computed name could be any module's.
    startsOthers ||= isPrefix || typeof start !== "string";
  };
  for (const [node, parent] of parents) {
    const { type } = node;
    if (type === "Identifier" && !/^Import\w*Specifier$/.test(parent!.type)) {
      mentioned.add(node.name);
      loadsLate ||= LOADING_NAMES.has(node.name) && parent!.type !== "TSTypeReference";
    } else if (type === "Decorator" || type === "AccessorProperty") decoratorAt ??= node.start;
    else if (type === "ImportExpression") noteLoad("import", node.source);
    else if (type === "TSExternalModuleReference") noteLoad("require", node.expression);
    else if (type === "CallExpression" && dottedName(node.callee) === "require")
      noteLoad("require", node.arguments[0]);
    else if (type === "Literal" && typeof node.value === "string") {
      startsOthers ||= STARTING_MODULE.test(node.value);
      if (SOURCE_FILE.test(node.value)) sourceNames.push(node.value);
    }
  }
  if (startsOthers)
    lateLoads.push(
      ...sourceNames.map((specifier) => ({ how: "start" as const, specifier, isPrefix: false })),
    );

  const usesExports =
    globalUsesOf("exports", parents).length > 0 ||
    globalUsesOf("module", parents).some((use) => keyOf(parents.get(use)!) === "exports");
  // TypeScript's own forms for CommonJS, and imports of types, leave no ES module behind.
  const isCommonJs = usesExports || program.body.some(({ type }) => type === "TSExportAssignment");
  const isValue = ({ entries }: { entries: { isType: boolean }[] }): boolean =>
    entries.length === 0 || entries.some(({ isType }) => !isType);
  const linksValues =
    [...module.staticImports, ...module.staticExports].some(isValue) || module.importMetas.length > 0;
  const hasEsmSyntax = isCommonJs ? linksValues : module.hasModuleSyntax;
  return { parents, lateLoads, mentioned, decoratorAt, hasEsmSyntax, usesExports, loadsLate, startsOthers };
}
