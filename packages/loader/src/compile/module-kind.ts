/**
 * Decides whether a source runs as an ES module or as CommonJS. Code that was written for ts-node
 * often mixes the two, so an ES module may also get some of the variables of CommonJS.
 */

import type { ParseResult } from "rolldown/utils";
import type { Format } from "../snapshot.ts";
import type { Oxc } from "./compiler.ts";
import { ALWAYS_ES_MODULE } from "./settings.ts";

export interface ModuleKind {
  readonly format: Format;
  /** The variables of CommonJS that the file uses, and is given if it is an ES module. */
  readonly borrowedNames: readonly string[];
  /** Whether an ES module exports by `module.exports` alone. Others then take it for CommonJS. */
  readonly isHybrid: boolean;
  /** Whether the file exports values by `export`, and also uses `exports` or `module.exports`. */
  readonly exportsBothWays: boolean;
}

interface ParsedSource {
  readonly path: string;
  readonly text: string;
  readonly syntax: ModuleSyntax;
  /** The names that the source uses outside its imports. */
  readonly mentioned: ReadonlySet<string>;
  readonly isModuleByDefault: boolean;
}

type ModuleSyntax = ParseResult["module"];

interface CommonJsUse {
  /** The variables of CommonJS that the source uses without declaring them. */
  readonly names: readonly string[];
  /** Whether it uses `exports` or `module.exports`. */
  readonly usesExports: boolean;
  /** If it does, these are the imports and exports that remain once its types are stripped. */
  readonly remainingSyntax?: ModuleSyntax;
}

const COMMONJS_NAMES = ["require", "module", "exports", "__dirname", "__filename"];
/** A quick test, which spares most sources two runs of the transpiler. */
const MAY_USE_COMMONJS = /require|module|export(?:s|\s*=)|__/;

export function moduleKindOf(oxc: Oxc, source: ParsedSource): ModuleKind {
  const use = findCommonJsUse(oxc, source);
  const format = isEsModule(source, use) ? "module" : "commonjs";
  // `remainingSyntax` is there only if the file uses CommonJS's exports.
  const remainingExports = use.remainingSyntax?.staticExports ?? [];
  const exportsBothWays = remainingExports.some(({ entries }) => entries.length > 0);
  const isMjs = ALWAYS_ES_MODULE.test(source.path);
  const isHybrid = format === "module" && use.usesExports && !exportsBothWays && !isMjs;

  function mayBorrow(name: string): boolean {
    if (name === "__dirname" || name === "__filename") return true;
    if (name === "exports") return isHybrid;
    // Beside `export`, a part on `module.exports` would be lost. So that fails, as under Node.
    if (name === "module" && exportsBothWays) return false;
    // An `.mjs` or `.mts` file may test for `require` or `module`, and must find neither. It gets
    // one only if the transpiler has added the use, as it does for `import x = require()`.
    return !isMjs || !source.mentioned.has(name);
  }

  return { format, borrowedNames: use.names.filter(mayBorrow), isHybrid, exportsBothWays };
}

function isEsModule({ path, syntax, isModuleByDefault }: ParsedSource, use: CommonJsUse): boolean {
  if (ALWAYS_ES_MODULE.test(path) || syntax.importMetas.length > 0) return true;
  if (importsOrExportsValues(syntax)) return true;
  // `export =`, `import x = require()` and imports of types don't make a file an ES module.
  if (use.usesExports) return use.remainingSyntax!.hasModuleSyntax;
  return syntax.hasModuleSyntax || isModuleByDefault;
}

function importsOrExportsValues({ staticImports, staticExports }: ModuleSyntax): boolean {
  // A statement with no entries, such as `import "./a.ts"`, runs a file.
  return [...staticImports, ...staticExports].some(
    ({ entries }) => entries.length === 0 || entries.some(({ isType }) => !isType),
  );
}

/**
 * A file may declare a `module` or an `exports` of its own, and only the transpiler knows the
 * scopes. So it is asked to put a mark before each global of those names, and the marks are read.
 */
function findCommonJsUse(oxc: Oxc, { path, text }: ParsedSource): CommonJsUse {
  if (!MAY_USE_COMMONJS.test(text)) return { names: [], usesExports: false };

  const options = { sourceType: "unambiguous", tsconfig: false } as const;
  // `export =` and `import x = require()` show their globals only once the types are stripped.
  const stripped = oxc.transformSync(path, text, options).code;
  const define = Object.fromEntries(COMMONJS_NAMES.map((name) => [name, `_$global.${name}`]));
  const marked = oxc.transformSync("stripped.js", stripped, { ...options, define }).code;

  const names = [...new Set(marked.match(/(?<=_\$global\.)\w+/g))];
  // One or two characters may come between, as in `module.exports` and `module["exports"]`.
  const usesExports = names.includes("exports") || /_\$global\.module\W{1,2}exports\b/.test(marked);
  if (!usesExports) return { names, usesExports };
  const { module } = oxc.parseSync("stripped.js", stripped, { sourceType: "unambiguous" });
  return { names, usesExports, remainingSyntax: module };
}
