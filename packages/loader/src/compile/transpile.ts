/** One source file becomes one JavaScript module. Nothing in it is renamed, merged or dropped. */

import { stripVTControlCharacters } from "node:util";
import type { ParseResult } from "rolldown/utils";
import { type Format, TYPESCRIPT_FILE } from "../snapshot.ts";
import { analyzeSource, type SourceAnalysis } from "./analyze.ts";
import type { Oxc } from "./compiler.ts";
import { formatProblem } from "./problem.ts";
import type { Settings } from "./settings.ts";

export interface Transpiled {
  readonly format: Format;
  readonly code: string;
  readonly mappings?: string;
  /** JSON and text files have no analysis. */
  readonly analysis?: SourceAnalysis;
  /** The variables of CommonJS that an ES module uses and gets here, as it would under ts-node. */
  readonly borrowedNames?: readonly string[];
  /** Whether an ES module exports as CommonJS does. Other files then take it for CommonJS. */
  readonly isHybrid?: boolean;
  readonly problem?: string;
}

type CanImport = (specifier: string) => boolean;

const COMMONJS_NAMES = ["require", "module", "exports", "__dirname", "__filename"];
const DECORATOR_PROBLEM =
  'Node can\'t run a decorator or an accessor field. Call the function yourself, or use the older kind of decorator, with "experimentalDecorators" in tsconfig.json.';
const MIXED_EXPORTS_PROBLEM =
  "This file mixes export with CommonJS's exports, and would lose one of them. Use export alone.";

export function transpile(
  oxc: Oxc,
  path: string,
  source: string,
  settings: Settings,
  canImport: CanImport,
): Transpiled {
  if (/\.(?:json|txt)$/.test(path)) return transpileData(path, source);
  const parsed = oxc.parseSync(path, source, { sourceType: "unambiguous" });
  const analysis = analyzeSource(parsed);
  const { globals, stripped } = commonJsUseIn(oxc, path, source);
  const usesExports = /\bexports\b/.test(globals.join());
  const strippedModule = usesExports
    ? oxc.parseSync("stripped.js", stripped, { sourceType: "unambiguous" }).module
    : undefined;
  const exportsBothWays =
    strippedModule?.staticExports.some(({ entries }) => entries.length > 0) ?? false;
  const format = strippedModule?.hasModuleSyntax
    ? "module"
    : formatOf(path, parsed, usesExports, settings);
  const failure = (cause: string, offset: number, text = source): Transpiled => {
    return { format, code: "", problem: formatProblem(cause, path, text, offset) };
  };

  const decorator = analysis.nodes.find(
    ({ type }) => type === "Decorator" || type === "AccessorProperty",
  );
  if (decorator && !settings.hasLegacyDecorators)
    return failure(DECORATOR_PROBLEM, decorator.start);
  const field = settings.error && analysis.nodes.find(({ type }) => type === "PropertyDefinition");
  if (field)
    return failure(
      `Mend tsconfig.json, which defines class fields. ${settings.error}`,
      field.start,
    );

  if (exportsBothWays && /\.c?tsx?$/.test(path))
    return failure(MIXED_EXPORTS_PROBLEM, offsetOfExports(analysis));

  const prepared = TYPESCRIPT_FILE.test(path)
    ? keepUnusedImports(source, parsed, analysis, canImport)
    : source;
  const { code, map, errors, warnings } = oxc.transformSync(path, prepared, {
    sourceType: format,
    target: `node${process.versions.node}`,
    tsconfig: false,
    sourcemap: true,
    decorator: { legacy: decorator !== undefined },
    assumptions: { setPublicClassFields: settings.assignsFields },
    typescript: { removeClassFieldsWithoutInitializer: settings.assignsFields },
  });
  // A warning means that the output is wrong, as for `export let` in a namespace.
  const [error] = [...errors, ...warnings];
  const cause = error && /^(?:\[\w+\] )?(.*)/.exec(stripVTControlCharacters(error.message))![1]!;
  if (cause) return failure(cause, (error as { pos?: number }).pos ?? 0, prepared);

  // A `.mjs` file may look for `require` or `module` to tell what it is. Its `import x = require()` still needs one.
  const isPure = /\.m[jt]s$/.test(path);
  const isHybrid = format === "module" && usesExports && !isPure && !exportsBothWays;
  const borrowedNames = [...new Set(globals.map((use) => use.split(/\W/)[0]!))].filter((name) => {
    if (name === "exports") return isHybrid;
    // As under Node, JavaScript that exports in both ways has no `module` in which a part could get lost.
    if (name === "module" && exportsBothWays) return false;
    return !(isPure && analysis.mentioned.has(name) && !name.startsWith("__"));
  });
  return { format, code, mappings: map?.mappings ?? "", analysis, borrowedNames, isHybrid };
}

/** Lists uses such as `require` and `module.exports`. The compiler knows the scopes, and marks only a name that isn't the file's own. */
function commonJsUseIn(
  oxc: Oxc,
  path: string,
  source: string,
): { globals: string[]; stripped: string } {
  if (!/require|module|export(?:s|\s*=)|__/.test(source)) return { globals: [], stripped: "" };
  const define = Object.fromEntries(COMMONJS_NAMES.map((name) => [name, `_$global.${name}`]));
  const options = { sourceType: "unambiguous", tsconfig: false } as const;
  // `export =` and `import x = require()` show their names only once the types are stripped.
  const stripped = oxc.transformSync(path, source, options).code;
  const { code } = oxc.transformSync("stripped.js", stripped, { ...options, define });
  return { globals: code.match(/(?<=_\$global\.)\w+(?:\W{1,2}exports\b)?/g) ?? [], stripped };
}

function offsetOfExports({ nodes }: SourceAnalysis): number {
  return (
    nodes.find(({ type, name }) => name === "exports" || type === "TSExportAssignment")?.start ?? 0
  );
}

function formatOf(
  path: string,
  { module }: ParseResult,
  usesExports: boolean,
  settings: Settings,
): Format {
  // `export =`, `import x = require()` and imports of types don't make a file an ES module.
  const hasValueImports = [...module.staticImports, ...module.staticExports].some(
    ({ entries }) => entries.length === 0 || entries.some(({ isType }) => !isType),
  );
  if (hasValueImports || module.importMetas.length > 0 || /\.m[jt]s$/.test(path)) return "module";
  return !usesExports && (module.hasModuleSyntax || settings.isModuleByDefault)
    ? "module"
    : "commonjs";
}

function transpileData(path: string, source: string): Transpiled {
  const text = JSON.stringify(source);
  if (path.endsWith(".txt")) return { format: "commonjs", code: `module.exports = ${text};` };
  try {
    JSON.parse(source);
    return { format: "commonjs", code: `module.exports = JSON.parse(${text});` };
  } catch (error) {
    const { message } = error as Error;
    const offset = Number(/position (\d+)/.exec(message)?.[1] ?? 0);
    return { format: "commonjs", code: "", problem: formatProblem(message, path, source, offset) };
  }
}

/** TypeScript drops an import whose names go unused, and Node doesn't: it may patch a prototype, or be there for `eval`. */
function keepUnusedImports(
  source: string,
  { module }: ParseResult,
  { mentioned }: SourceAnalysis,
  canImport: CanImport,
): string {
  return module.staticImports.reduceRight((text, { start, end, entries, moduleRequest }, index) => {
    const unused = entries.filter(
      ({ isType, localName }) => !isType && !mentioned.has(localName.value),
    );
    const isNeeded = unused.length > 0 && canImport(moduleRequest.value);
    if (!isNeeded) return text;
    const from = JSON.stringify(moduleRequest.value);
    if (!mentioned.has("eval")) return `${text.slice(0, start)}import ${from};${text.slice(start)}`;

    // An unused name may be a type, which can't be imported. So it is renamed, and read from the namespace instead.
    const all = `_unused${index}`;
    const bindings = unused.map(({ localName, importName: { kind, name } }) => {
      return `var ${localName.value} = ${all}${kind === "NamespaceObject" ? "" : `[${JSON.stringify(name ?? "default")}]`};`;
    });
    return unused.reduceRight(
      (edited, { localName }) =>
        `${edited.slice(0, localName.end)}_unused${edited.slice(localName.end)}`,
      `${text.slice(0, end)};import * as ${all} from ${from};${bindings.join("")}${text.slice(end)}`,
    );
  }, source);
}
