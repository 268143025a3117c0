/** Points a transpiled module's imports at the snapshot, and its `import.meta` and source map at its source. */

import { pathToFileURL } from "node:url";
import { LOADER_EXPRESSION } from "../snapshot.ts";
import { buildParentMap, dottedName, type Node, unwrap } from "./syntax.ts";
import type { Oxc, Transpiled } from "./transpile.ts";

export interface StaticImport {
  readonly specifier: string;
  /** The imported names, including `default`. */
  readonly names: readonly string[];
  /** Set for `* as name`, which is a namespace, and for `export *`. */
  readonly wildcard: "namespace" | "star" | undefined;
}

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
  readonly stackTraceName: string;
  redirect(staticImport: StaticImport): Redirect;
  /** Whether a re-exported name is a type. */
  isType(specifier: string, name: string): boolean;
}

/** A function's text may be sent to a Worker, where `_$e` is missing. */
const EVAL_WRAPPER = '(typeof _$e === "function" ? _$e : (code) => code)(';

export function rewriteModule(
  oxc: Oxc,
  path: string,
  { code, format, mappings, analysis }: Transpiled,
  context: RewriteContext,
): string {
  if (mappings === undefined) return code;
  const { program, module } = oxc.parseSync("compiled.js", code, { sourceType: format });
  const edits: Edit[] = module.dynamicImports.map(({ start }) => ({ start, end: start + 1, text: "_" }));
  if (analysis?.loadsDynamically) edits.push(...evalEdits(program));
  const types = typeSpecifiers(program, context);
  for (const { start, end } of types) {
    const length = end - start + /^(?:\s*,)?/.exec(code.slice(end))![0].length;
    edits.push({ start, end: start + length, text: " ".repeat(length) });
  }

  for (const node of program.body) {
    if (!("source" in node) || !node.source) continue;
    const specifiers = "specifiers" in node ? node.specifiers.filter((each) => !types.has(each)) : [];
    const namespace = specifiers.find(({ type }) => type === "ImportNamespaceSpecifier");
    const exportedAs = node.type === "ExportAllDeclaration" ? node.exported : undefined;
    const names = specifiers.filter((each) => each !== namespace).map(importedName);
    const wildcard = namespace || exportedAs ? "namespace" : exportedAs === null ? "star" : undefined;
    const { specifier, usesStarExport } = context.redirect({
      specifier: node.source.value,
      names,
      wildcard,
    });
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
    file: context.stackTraceName,
    sources: [pathToFileURL(path).href],
    names: [],
    mappings: `;${mappings}`,
  };
  return [
    module.importMetas.length > 0 ? `${LOADER_EXPRESSION}.fillMeta(import.meta, ${self});` : "",
    body,
    module.dynamicImports.length > 0
      ? `function _mport(...given) { return ${LOADER_EXPRESSION}.import(${self}, ...given); }`
      : "",
    edits.some(({ text }) => text === EVAL_WRAPPER)
      ? `function _$e(code) { return ${LOADER_EXPRESSION}.rewriteEval(${self}, code); }`
      : "",
    `//# sourceMappingURL=data:application/json;base64,${Buffer.from(JSON.stringify(map)).toString("base64")}`,
  ].join("\n");
}

/** Finds the specifiers that re-export a type without the word `type`, in one statement or in two. */
function typeSpecifiers({ body }: Node, { isType }: RewriteContext): Set<Node> {
  const imports = (body as Node[]).filter(({ type }) => type === "ImportDeclaration");
  const exports = (body as Node[]).filter(({ type }) => type === "ExportNamedDeclaration");
  return new Set(
    exports.flatMap(({ source, specifiers }) =>
      specifiers.flatMap((exported: Node) => {
        if (source) return isType(source.value, importedName(exported)) ? exported : [];
        return imports.flatMap((statement) => {
          const imported = statement.specifiers.find(
            ({ type, local }: Node) => type === "ImportSpecifier" && local.name === exported.local.name,
          );
          return imported && isType(statement.source.value, importedName(imported))
            ? [imported, exported]
            : [];
        });
      }),
    ),
  );
}

function importedName({ type, imported, local }: Node): string {
  return type === "ImportDefaultSpecifier"
    ? "default"
    : ((imported ?? local).name ?? (imported ?? local).value);
}

/** Sends the code for `eval` and `Function` through the loader, or its `import()` would look in the snapshot's folder. */
function evalEdits(program: Node): Edit[] {
  return [...buildParentMap(program).keys()].flatMap((node) => {
    const callee = node.callee && (unwrap(node.callee).expressions?.at(-1) ?? node.callee);
    const [, name] =
      /^(?:global(?:This)?\.)?(eval|(?:Async)?Function)$/.exec(callee ? dottedName(callee) : "") ?? [];
    const code = name && node.arguments.at(name === "eval" ? 0 : -1);
    if (!code || code.type === "SpreadElement") return [];
    return [
      { start: code.start, end: code.start, text: EVAL_WRAPPER },
      { start: code.end, end: code.end, text: ")" },
    ];
  });
}

/** Writes an ES module that re-exports `names` from a CommonJS one, whose exports Node can't always detect. */
export function commonJsShim(path: string, names: readonly string[]): string {
  return [
    `const all = ${LOADER_EXPRESSION}.namespaceOf(${JSON.stringify(path)});`,
    'export { all as "*" };',
    ...[...new Set(names)].map(
      (name, at) =>
        `const _${at} = all[${JSON.stringify(name)}]; export { _${at} as ${JSON.stringify(name)} };`,
    ),
  ].join("\n");
}
