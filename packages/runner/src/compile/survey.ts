/** What must be known of a source before its types are stripped. */
import { basename, extname } from "node:path";
import type { ParseResult } from "rolldown/utils";

/** A file that is loaded while the solver runs, if at all. */
export interface LateLoad {
  readonly how: "import" | "require" | "start";
  /** For a computed specifier, only its start, and then `isPrefix`. */
  readonly specifier: string;
  readonly isPrefix: boolean;
}

export interface Survey {
  readonly lateLoads: readonly LateLoad[];
  /** The names that appear outside the imports, as a value or as a type. */
  readonly mentioned: ReadonlySet<string>;
  /** The offset of the first decorator or `accessor`. */
  readonly decoratorAt: number | undefined;
  readonly hasEsmSyntax: boolean;
}

// biome-ignore lint/suspicious/noExplicitAny: a walk over every kind of node
type Node = Record<string, any>;

export const SOURCE_FILE: RegExp = /\.[cm]?[jt]sx?$/;
export const STARTS_OTHERS: RegExp = /worker_threads|\bfork\b/;

export function survey({ program, module }: ParseResult, source: string): Survey {
  const lateLoads: LateLoad[] = [];
  const mentioned = new Set<string>();
  const startsOthers = STARTS_OTHERS.test(source);
  let decoratorAt: number | undefined;

  const noteLoad = (how: LateLoad["how"], argument: Node | undefined): void => {
    const start = argument?.quasis?.[0].value.cooked ?? (argument?.left ?? argument)?.value;
    const isPrefix = argument?.expressions?.length > 0 || argument?.left !== undefined;
    if (typeof start === "string") lateLoads.push({ how, specifier: start, isPrefix });
  };
  const pending: Node[] = program.body.filter(({ type }) => type !== "ImportDeclaration");
  for (const node of pending) {
    const { type } = node;
    if (type === "Identifier") mentioned.add(node.name);
    else if (type === "Decorator" || type === "AccessorProperty") decoratorAt ??= node.start;
    else if (type === "ImportExpression") noteLoad("import", node.source);
    else if (type === "TSExternalModuleReference") noteLoad("require", node.expression);
    else if (type === "CallExpression" && node.callee.name === "require")
      noteLoad("require", node.arguments[0]);
    else if (startsOthers && type === "Literal" && SOURCE_FILE.test(node.value)) noteLoad("start", node);
    for (const child of Object.values(node))
      if (typeof child === "object" && child !== null) pending.push(child);
  }

  // TypeScript's own forms for CommonJS, and imports of types, leave no ES module behind.
  const isCommonJs =
    mentioned.has("exports") || program.body.some(({ type }) => type === "TSExportAssignment");
  const isValue = ({ entries }: { entries: { isType: boolean }[] }): boolean =>
    entries.length === 0 || entries.some(({ isType }) => !isType);
  const linksValues =
    [...module.staticImports, ...module.staticExports].some(isValue) || module.importMetas.length > 0;
  return {
    // A solver that writes code and then loads it must get what it wrote.
    lateLoads: /writeFile/.test(source)
      ? lateLoads.filter(({ specifier, how }) => how !== "start" && isOnlyLoaded(specifier, source))
      : lateLoads,
    mentioned,
    decoratorAt,
    hasEsmSyntax: isCommonJs ? linksValues : module.hasModuleSyntax,
  };
}

/** Whether the file's name appears once, so that nothing in the source can be writing it. */
function isOnlyLoaded(specifier: string, source: string): boolean {
  return !specifier.startsWith(".") || source.split(basename(specifier, extname(specifier))).length === 2;
}
