/** Points a transpiled module's imports at the snapshot, and its `import.meta` and source map at its source. */

import { pathToFileURL } from "node:url";
import { LOADER_EXPRESSION } from "../snapshot.ts";
import type { Oxc } from "./compiler.ts";
import type { Source } from "./sources.ts";
import { dottedName, keyOf, type Node, nodesOf, unwrap } from "./syntax.ts";

/** `* as name` is a namespace, and `export *` a star. */
export type Wildcard = "namespace" | "star" | undefined;

interface Edit {
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

/** The specifier to import instead. A namespace whose names are known only at run time is an export named `*`. */
export interface Redirect {
  readonly specifier: string;
  readonly usesStarExport?: boolean;
}

export interface RewriteContext {
  /** `names` has the imported names, including `default`. */
  redirect(specifier: string, names: readonly string[], wildcard: Wildcard): Redirect;
  /** Whether a re-exported name is a type. */
  isType(specifier: string, name: string): boolean;
}

// A function's text may be sent to a Worker, where `_$i` and `_$e` are missing.
const IMPORT_WRAPPER =
  '(typeof _$i === "function" ? _$i : (name, options) => import(name, options))';
const EVAL_WRAPPER = '(typeof _$e === "function" ? _$e : (code) => code)(';

export function rewriteModule(
  oxc: Oxc,
  path: string,
  { code, format, mappings, analysis, borrowedNames = [], isHybrid, settings }: Source,
  context: RewriteContext,
): string {
  if (mappings === undefined) return code;
  const { program, module } = oxc.parseSync("compiled.js", code, { sourceType: format });
  const edits = analysis?.loadsDynamically ? evalEdits(program) : [];
  for (const { start } of module.dynamicImports)
    edits.push({ start, end: start + "import".length, text: IMPORT_WRAPPER });
  const types = typeSpecifiers(program, context);
  for (const { start, end } of types) {
    const length = end - start + /^(?:\s*,)?/.exec(code.slice(end))![0].length;
    edits.push({ start, end: start + length, text: " ".repeat(length) });
  }

  for (const node of program.body) {
    if (!("source" in node) || !node.source) continue;
    const specifiers =
      "specifiers" in node ? node.specifiers.filter((each) => !types.has(each)) : [];
    const namespace = specifiers.find(({ type }) => type === "ImportNamespaceSpecifier");
    const exportedAs = node.type === "ExportAllDeclaration" ? node.exported : undefined;
    const names = specifiers.filter((each) => each !== namespace).map(importedName);
    const wildcard =
      namespace || exportedAs ? "namespace" : exportedAs === null ? "star" : undefined;
    const { specifier, usesStarExport } = context.redirect(node.source.value, names, wildcard);
    // The edit runs to the statement's end, since a JSON file has become a module and must lose its attributes.
    edits.push({ start: node.source.start, end: node.end, text: `${JSON.stringify(specifier)};` });
    if (!usesStarExport) continue;
    const star = code.indexOf("*", node.start);
    const { end } = (namespace ?? exportedAs)!;
    edits.push({ start: star, end, text: `{ "*"${code.slice(star + 1, end)} }` });
  }

  const body = edits
    .sort((a, b) => b.start - a.start || b.end - a.end)
    .reduce((text, edit) => text.slice(0, edit.start) + edit.text + text.slice(edit.end), code)
    .replace(/^#!/, "//");
  const self = JSON.stringify(path);
  const map = {
    version: 3,
    // Stacks name an ES module by its URL, and CommonJS by its path.
    file: settings.isCompiledToCommonJs ? path : pathToFileURL(path).href,
    sources: [pathToFileURL(path).href],
    names: [],
    mappings: `;${mappings}`,
  };
  const directive = settings.isStrict ? '"use strict";' : "";
  const meta = `var { ${[...borrowedNames, "module: _$module"]} } = ${LOADER_EXPRESSION}.fillMeta(import.meta, ${self});`;
  return [
    format === "module" && module.importMetas.length + borrowedNames.length > 0 ? meta : directive,
    body,
    isHybrid ? 'var _$all = _$module.exports; export { _$all as "module.exports" };' : "",
    `function _$i(name, options) { return ${LOADER_EXPRESSION}.import(${self}, name, options, ${settings.isCompiledToCommonJs}); }`,
    `function _$e(code) { return ${LOADER_EXPRESSION}.rewriteEval(${self}, code); }`,
    `//# sourceMappingURL=data:application/json;base64,${Buffer.from(JSON.stringify(map)).toString("base64")}`,
  ].join("\n");
}

/** Finds the specifiers that re-export a type without the word `type`, in one statement or in two. */
function typeSpecifiers({ body }: Node, { isType }: RewriteContext): Set<Node> {
  const statements = body as Node[];
  const types = new Set<Node>();
  for (const { source, specifiers } of statements.filter(
    ({ type }) => type === "ExportNamedDeclaration",
  )) {
    for (const exported of specifiers as Node[]) {
      const isBinding = ({ type, local }: Node): boolean =>
        type === "ImportSpecifier" && local.name === exported.local.name;
      const from: Node | undefined = source
        ? { source }
        : statements.find((each) => each.specifiers?.some(isBinding));
      const imported = source ? exported : from?.specifiers.find(isBinding);
      if (imported && isType(from!.source.value, importedName(imported)))
        types.add(imported).add(exported);
    }
  }
  return types;
}

function importedName({ type, imported, local }: Node): string {
  const { name, value } = imported ?? local;
  return type === "ImportDefaultSpecifier" ? "default" : (name ?? value);
}

/** Sends the code for `eval` and `Function` through the loader, or its `import()` would look in the snapshot's folder. */
function evalEdits(program: Node): Edit[] {
  const nodes = nodesOf(program);
  const aliases = new Set(["eval", "Function", "AsyncFunction"]);
  const isEvaluator = (node: Node): boolean =>
    aliases.has(dottedName(node).replace(/^global(?:This)?\./, "")) ||
    (keyOf(node) === "constructor" && node.object?.type !== "ThisExpression");
  // A variable gets its value from its `init`, or from a key in a pattern.
  for (const { id, init, ...node } of nodes)
    if (isEvaluator(unwrap(init ?? node))) aliases.add((id ?? node.value)?.name);
  return nodes.flatMap((node) => {
    const callee = node.callee && (unwrap(node.callee).expressions?.at(-1) ?? unwrap(node.callee));
    const code = callee && isEvaluator(callee) && node.arguments.at(-1);
    if (!code || code.type === "SpreadElement") return [];
    return [
      { start: code.start, end: code.start, text: EVAL_WRAPPER },
      { start: code.end, end: code.end, text: ")" },
    ];
  });
}

/** Writes an ES module that re-exports `names` from a CommonJS one, whose exports Node can't always detect. */
export function commonJsShim(
  path: string,
  names: readonly string[],
  unwrapsDefault = false,
): string {
  const all = `${LOADER_EXPRESSION}.namespaceOf(${JSON.stringify(path)}, { unwrapsDefault: ${unwrapsDefault} })`;
  return `const all = ${all};\n${exportsFromAll(names)}`;
}

/** Writes an ES module that stands for another, and adds the `names` that reach that one by `export *` from CommonJS. */
export function starShim(
  target: string,
  path: string,
  names: readonly string[],
  hasDefault: boolean,
): string {
  const from = JSON.stringify(target);
  return [
    `import * as own from ${from}; export * from ${from};`,
    hasDefault ? `export { default } from ${from};` : "",
    `const all = ${LOADER_EXPRESSION}.withStars(own, ${JSON.stringify(path)});`,
    exportsFromAll(names),
  ].join("\n");
}

function exportsFromAll(names: readonly string[]): string {
  const quoted = [...new Set(names)].map((name) => JSON.stringify(name));
  const lines = quoted.map(
    (name, at) => `const _${at} = all[${name}]; export { _${at} as ${name} };`,
  );
  return ['export { all as "*" };', ...lines].join("\n");
}
