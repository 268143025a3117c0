/**
 * Turns a transpiled module into the file that the sandbox runs from the snapshot's folder. Its
 * imports are pointed at the snapshot, and its `import.meta` and source map at its source.
 *
 * The file has one line of header, then the module's code with every line where it was, then a
 * footer. So the transpiler's source map still holds. Names that start with `_$` are ours.
 */

import { pathToFileURL } from "node:url";
import { LOADER_EXPRESSION } from "../snapshot.ts";
import type { Oxc } from "./compiler.ts";
import { applyEdits, type Edit, insertion } from "./edits.ts";
import { evaluatedArguments } from "./eval-calls.ts";
import type { Source } from "./sources.ts";
import type { Node } from "./syntax.ts";

/** An `import` statement, or an `export` statement that has a `from`. */
export interface StaticImport {
  readonly specifier: string;
  /** The names that it asks for, `default` included. */
  readonly names: readonly string[];
  /** `* as name` is a namespace, and a bare `export *` is a star. */
  readonly wildcard: "namespace" | "star" | "none";
}

/** What a statement must import instead. */
export interface Redirect {
  readonly specifier: string;
  /** Whether that is a shim, as written by `shims.ts`. */
  readonly isShim: boolean;
}

export interface RewriteContext {
  redirect(imported: StaticImport): Redirect;
  /** Whether a name that the module passes on from `specifier` is only a type. */
  isType(specifier: string, name: string): boolean;
}

// The footer declares `_$i` for `import()`, and `_$e` for code that is about to be evaluated. A
// function's text may be sent to a Worker, which has neither, so each use has a fallback.
const IMPORT_FUNCTION =
  '(typeof _$i === "function" ? _$i : (name, options) => import(name, options))';
const EVAL_REWRITER = '(typeof _$e === "function" ? _$e : (code) => code)';

export function rewriteModule(
  oxc: Oxc,
  path: string,
  source: Source,
  context: RewriteContext,
): string {
  const { code, format, analysis } = source;
  // A data file, and one that failed to compile, have nothing to rewrite.
  if (analysis === undefined) return code;

  const { program, module } = oxc.parseSync("compiled.js", code, { sourceType: format });
  const statements: Node[] = program.body;
  const edits: Edit[] = [];
  if (analysis.loadsDynamically) edits.push(...evaluatedArguments(program).flatMap(wrapInRewriter));
  for (const { start } of module.dynamicImports) {
    edits.push({ start, end: start + "import".length, text: IMPORT_FUNCTION });
  }
  const types = findPassedOnTypes(statements, context);
  for (const type of types) edits.push(blankOut(type, code));
  for (const statement of statements.filter((each) => each.source)) {
    edits.push(...redirectStatement(statement, code, types, context));
  }

  // A shebang is valid only on the first line, which the header takes.
  const body = applyEdits(code, edits).replace(/^#!/, "//");
  const usesImportMeta = module.importMetas.length > 0;
  return [header(path, source, { usesImportMeta }), body, ...footer(path, source)].join("\n");
}

/** Sends evaluated code through the loader, or its `import()` would look in the snapshot. */
function wrapInRewriter(argument: Node): Edit[] {
  return [insertion(argument.start, `${EVAL_REWRITER}(`), insertion(argument.end, ")")];
}

/**
 * Finds the specifiers that pass on a type without the word `type`. The transpiler sees one file at
 * a time, so it keeps them, and Node would then miss the export.
 */
function findPassedOnTypes(statements: readonly Node[], context: RewriteContext): Set<Node> {
  const types = new Set<Node>();
  for (const { type, source, specifiers } of statements) {
    if (type !== "ExportNamedDeclaration") continue;
    for (const exported of specifiers) {
      // The name comes either from this statement's own `from`, or from an `import` statement.
      const origin = source
        ? { from: source.value, imported: exported }
        : findImport(statements, exported.local.name);
      if (origin && context.isType(origin.from, importedName(origin.imported))) {
        types.add(origin.imported).add(exported);
      }
    }
  }
  return types;
}

function findImport(
  statements: readonly Node[],
  localName: string,
): { from: string; imported: Node } | undefined {
  for (const { source, specifiers = [] } of statements) {
    const imported = specifiers.find(
      ({ type, local }: Node) => type === "ImportSpecifier" && local.name === localName,
    );
    if (imported) return { from: source.value, imported };
  }
  return undefined;
}

/** Returns the name that a specifier has in the module that it comes from. */
function importedName({ type, imported, local }: Node): string {
  if (type === "ImportDefaultSpecifier") return "default";
  // The name may be written as a string, as in `import { "a-b" as ab }`.
  const { name, value } = imported ?? local;
  return name ?? value;
}

/** Replaces a specifier, and any comma after it, with spaces. */
function blankOut({ start, end }: Node, code: string): Edit {
  const comma = /^\s*,/.exec(code.slice(end))?.[0] ?? "";
  const length = end - start + comma.length;
  return { start, end: start + length, text: " ".repeat(length) };
}

function redirectStatement(
  statement: Node,
  code: string,
  types: ReadonlySet<Node>,
  context: RewriteContext,
): Edit[] {
  const specifiers: Node[] = statement.specifiers ?? [];
  // This is the node that ends in the name of `import * as name` or `export * as name`.
  const namespace: Node | undefined =
    specifiers.find(({ type }) => type === "ImportNamespaceSpecifier") ?? statement.exported;
  const named = specifiers.filter((each) => each !== namespace && !types.has(each));

  let wildcard: StaticImport["wildcard"] = "none";
  if (namespace) wildcard = "namespace";
  else if (statement.type === "ExportAllDeclaration") wildcard = "star";

  const { source } = statement;
  const target = context.redirect({
    specifier: source.value,
    names: named.map(importedName),
    wildcard,
  });
  // This also drops `with { type: "json" }`, since a JSON file has become JavaScript.
  const text = `${JSON.stringify(target.specifier)};`;
  const edits: Edit[] = [{ start: source.start, end: statement.end, text }];

  if (namespace && target.isShim) {
    // `* as name` becomes `{ "*" as name }`, which is where a shim has the real namespace.
    const star = code.indexOf("*", statement.start);
    const asName = code.slice(star + 1, namespace.end);
    edits.push({ start: star, end: namespace.end, text: `{ "*"${asName} }` });
  }
  return edits;
}

function header(
  path: string,
  { format, borrowedNames = [], settings }: Source,
  { usesImportMeta }: { usesImportMeta: boolean },
): string {
  if (format === "module" && (usesImportMeta || borrowedNames.length > 0)) {
    const variables = [...borrowedNames, "module: _$module"].join(",");
    const fillMeta = `${LOADER_EXPRESSION}.fillMeta(import.meta, ${JSON.stringify(path)})`;
    return `var { ${variables} } = ${fillMeta};`;
  }
  return settings.isStrict ? '"use strict";' : "";
}

function footer(path: string, source: Source): string[] {
  const importer = JSON.stringify(path);
  const unwrapsDefault = source.settings.isCompiledToCommonJs;
  const callImport = `${LOADER_EXPRESSION}.import(${importer}, name, options, ${unwrapsDefault})`;
  const lines: string[] = [];
  // The export named "module.exports" is what `require` gives for an ES module.
  if (source.isHybrid) {
    lines.push('var _$all = _$module.exports; export { _$all as "module.exports" };');
  }
  lines.push(`function _$i(name, options) { return ${callImport}; }`);
  lines.push(`function _$e(code) { return ${LOADER_EXPRESSION}.rewriteEval(${importer}, code); }`);
  lines.push(sourceMapComment(path, source));
  return lines;
}

function sourceMapComment(path: string, { mappings, settings }: Source): string {
  const url = pathToFileURL(path).href;
  const map = {
    version: 3,
    // Stack traces show this. They name an ES module by its URL, and CommonJS by its path.
    file: settings.isCompiledToCommonJs ? path : url,
    sources: [url],
    names: [],
    // The semicolon skips the header's line.
    mappings: `;${mappings}`,
  };
  const base64 = Buffer.from(JSON.stringify(map)).toString("base64");
  return `//# sourceMappingURL=data:application/json;base64,${base64}`;
}
