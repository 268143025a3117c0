/**
 * Turns one source file into one JavaScript module. Nothing in it is renamed, merged or dropped.
 * What would not mean the same as under tsc or Node is refused, with a problem that says why.
 */

import { stripVTControlCharacters } from "node:util";
import { DATA_FILE, type Format, TYPESCRIPT_FILE } from "../snapshot.ts";
import { analyzeSource, type SourceAnalysis } from "./analyze.ts";
import type { Oxc } from "./compiler.ts";
import { type ModuleKind, moduleKindOf } from "./module-kind.ts";
import { formatProblem } from "./problem.ts";
import type { Settings } from "./settings.ts";
import type { Node } from "./syntax.ts";
import { keepUnusedImports } from "./unused-imports.ts";

/** A data file has only the first two fields. A file that fails has those and a `problem`. */
export interface Transpiled {
  readonly format: Format;
  readonly code: string;
  readonly problem?: string;
  /** The `mappings` of the source map. */
  readonly mappings?: string;
  readonly analysis?: SourceAnalysis;
  readonly borrowedNames?: ModuleKind["borrowedNames"];
  readonly isHybrid?: ModuleKind["isHybrid"];
}

interface Refusal {
  readonly cause: string;
  readonly offset: number;
}

const DECORATOR_PROBLEM =
  "Node can't run a decorator or an accessor field. Call the function yourself, " +
  'or use the older kind of decorator, with "experimentalDecorators" in tsconfig.json.';
const MIXED_EXPORTS_PROBLEM =
  "This file mixes export with CommonJS's exports, and would lose one of them. Use export alone.";

export function transpile(
  oxc: Oxc,
  path: string,
  text: string,
  settings: Settings,
  canImport: (specifier: string) => boolean,
): Transpiled {
  if (DATA_FILE.test(path)) return transpileData(path, text);

  const parsed = oxc.parseSync(path, text, { sourceType: "unambiguous" });
  const syntax = parsed.module;
  const analysis = analyzeSource(parsed);
  const { nodes, mentioned } = analysis;
  const { isModuleByDefault } = settings;
  const kind = moduleKindOf(oxc, { path, text, syntax, mentioned, isModuleByDefault });
  const { format, borrowedNames, isHybrid } = kind;

  const refusal = findRefusal(path, nodes, kind, settings);
  if (refusal) return refused(format, path, text, refusal);

  // On the way to CommonJS, every compiler drops an unused import, so we let it go too.
  const keepsUnusedImports = TYPESCRIPT_FILE.test(path) && !settings.isCompiledToCommonJs;
  const prepared = keepsUnusedImports
    ? keepUnusedImports(text, syntax.staticImports, mentioned, canImport)
    : text;
  const { code, map, errors, warnings } = oxc.transformSync(path, prepared, {
    sourceType: format,
    target: `node${process.versions.node}`,
    tsconfig: false,
    sourcemap: true,
    decorator: { legacy: nodes.some(isDecoratorOrAccessor) },
    assumptions: { setPublicClassFields: settings.assignsFields },
    typescript: { removeClassFieldsWithoutInitializer: settings.assignsFields },
  });
  // A warning means that the output is wrong, as for `export let` in a namespace.
  const error = errors[0] ?? warnings[0];
  if (error) return refused(format, path, prepared, explainError(error));

  return { format, code, mappings: map?.mappings ?? "", analysis, borrowedNames, isHybrid };
}

function refused(format: Format, path: string, text: string, refusal: Refusal): Transpiled {
  return { format, code: "", problem: formatProblem(refusal.cause, path, text, refusal.offset) };
}

/** Looks for code that the transpiler would accept, and then give another meaning. */
function findRefusal(
  path: string,
  nodes: readonly Node[],
  { exportsBothWays }: ModuleKind,
  { hasLegacyDecorators, tsconfigError }: Settings,
): Refusal | undefined {
  const decorator = nodes.find(isDecoratorOrAccessor);
  if (decorator && !hasLegacyDecorators) {
    return { cause: DECORATOR_PROBLEM, offset: decorator.start };
  }

  const field = nodes.find(({ type }) => type === "PropertyDefinition");
  if (field && tsconfigError) {
    const cause = `Mend tsconfig.json, which defines class fields. ${tsconfigError}`;
    return { cause, offset: field.start };
  }

  // Both kinds of export would work if tsc compiled the file to CommonJS. It never does for `.mts`.
  if (exportsBothWays && /\.c?tsx?$/.test(path)) {
    const use = nodes.find(({ type, name }) => name === "exports" || type === "TSExportAssignment");
    return { cause: MIXED_EXPORTS_PROBLEM, offset: use?.start ?? 0 };
  }
  return undefined;
}

function isDecoratorOrAccessor({ type }: Node): boolean {
  return type === "Decorator" || type === "AccessorProperty";
}

/** The transpiler's message has colours, a code in brackets and an excerpt. Only its words stay. */
function explainError({ message, pos = 0 }: { message: string; pos?: number }): Refusal {
  const firstLine = stripVTControlCharacters(message).split("\n", 1)[0]!;
  return { cause: firstLine.replace(/^\[\w+\] /, ""), offset: pos };
}

/** A text file exports its text, and a JSON file its value. */
function transpileData(path: string, text: string): Transpiled {
  const format = "commonjs";
  const quoted = JSON.stringify(text);
  if (path.endsWith(".txt")) return { format, code: `module.exports = ${quoted};` };
  try {
    JSON.parse(text);
  } catch (error) {
    const cause = (error as Error).message;
    const offset = Number(/position (\d+)/.exec(cause)?.[1] ?? 0);
    return refused(format, path, text, { cause, offset });
  }
  return { format, code: `module.exports = JSON.parse(${quoted});` };
}
