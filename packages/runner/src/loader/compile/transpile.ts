/** One source file becomes one JavaScript module. Nothing in it is renamed, merged or dropped. */

import { stripVTControlCharacters } from "node:util";
import type { ParseResult } from "rolldown/utils";
import type { Format } from "../snapshot.ts";
import { analyzeSource, type SourceAnalysis } from "./analyze.ts";
import { formatProblem } from "./problem.ts";

export type Oxc = Pick<typeof import("rolldown/utils"), "parseSync" | "transformSync">;

export interface Transpiled {
  readonly format: Format;
  readonly code: string;
  readonly mappings?: string;
  /** JSON and text files have no analysis. */
  readonly analysis?: SourceAnalysis;
  readonly problem?: string;
}

export interface TranspileContext {
  readonly isModuleByDefault: () => boolean;
  readonly hasLegacyDecorators: () => boolean;
  readonly canImport: (specifier: string) => boolean;
}

/** An ES module can use these CommonJS names too, as it can under ts-node. */
const COMMONJS_NAMES = {
  require: "import.meta.require",
  module: "import.meta.module",
  __dirname: "import.meta.dirname",
  __filename: "import.meta.filename",
};

export function transpile(oxc: Oxc, path: string, source: string, context: TranspileContext): Transpiled {
  if (/\.(?:json|txt)$/.test(path)) return transpileData(path, source);
  const parsed = oxc.parseSync(path, source, { sourceType: "unambiguous" });
  const analysis = analyzeSource(parsed);
  const isModule =
    analysis.hasEsmSyntax ||
    /\.m[jt]s$/.test(path) ||
    (!/\.c[jt]s$/.test(path) && !analysis.usesExports && context.isModuleByDefault());
  const format = isModule ? "module" : "commonjs";
  const failure = (cause: string, text: string, offset: number): Transpiled => ({
    format,
    code: "",
    problem: formatProblem(cause, path, text, offset),
  });

  const { decoratorAt } = analysis;
  if (decoratorAt !== undefined && !context.hasLegacyDecorators()) {
    const cause =
      'Node can\'t run a decorator or an accessor field. Call the function yourself, or use the older kind of decorator, with "experimentalDecorators" in tsconfig.json.';
    return failure(cause, source, decoratorAt);
  }

  const prepared = keepUnusedImports(source, parsed, analysis, context);
  const { code, map, errors } = oxc.transformSync(path, prepared, {
    sourceType: format,
    target: `node${process.versions.node}`,
    tsconfig: false,
    sourcemap: true,
    decorator: { legacy: decoratorAt !== undefined },
    define: isModule ? COMMONJS_NAMES : {},
  });
  const [error] = errors;
  if (error === undefined) return { format, code, mappings: map?.mappings ?? "", analysis };
  const [cause = ""] = stripVTControlCharacters(error.message)
    .replace(/^\[\w+\] /, "")
    .split("\n");
  return failure(cause, prepared, (error as { pos?: number }).pos ?? 0);
}

function transpileData(path: string, source: string): Transpiled {
  const text = JSON.stringify(source);
  const transpiled = { format: "commonjs", code: `module.exports = ${text};` } as const;
  if (path.endsWith(".txt")) return transpiled;
  try {
    JSON.parse(source);
    return { ...transpiled, code: `module.exports = JSON.parse(${text});` };
  } catch (error) {
    const { message } = error as Error;
    return {
      ...transpiled,
      problem: formatProblem(message, path, source, Number(/position (\d+)/.exec(message)?.[1] ?? 0)),
    };
  }
}

/** TypeScript drops an import whose names go unused, and Node doesn't: it may patch a prototype, or be there for `eval`. */
function keepUnusedImports(
  source: string,
  { module }: ParseResult,
  { mentioned }: SourceAnalysis,
  context: TranspileContext,
): string {
  return module.staticImports.reduceRight((text, { start, end, entries, moduleRequest }, index) => {
    const unused = entries.filter(({ isType, localName }) => !isType && !mentioned.has(localName.value));
    const isNeeded = unused.length > 0 && context.canImport(moduleRequest.value);
    if (!isNeeded) return text;
    const from = JSON.stringify(moduleRequest.value);
    if (!mentioned.has("eval")) return `${text.slice(0, start)}import ${from};${text.slice(start)}`;

    // An unused name may be a type, which can't be imported. So it is renamed, and read from the namespace instead.
    const all = `_unused${index}`;
    const bindings = unused.map(({ localName, importName: { kind, name } }) => {
      return `var ${localName.value} = ${all}${kind === "NamespaceObject" ? "" : `[${JSON.stringify(name ?? "default")}]`};`;
    });
    return unused.reduceRight(
      (edited, { localName }) => `${edited.slice(0, localName.end)}_unused${edited.slice(localName.end)}`,
      `${text.slice(0, end)};import * as ${all} from ${from};${bindings.join("")}${text.slice(end)}`,
    );
  }, source);
}
