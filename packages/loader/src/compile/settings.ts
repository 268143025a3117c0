/**
 * Decides what a source means, from its extension, its package.json and its tsconfig.json.
 *
 * The config comes from rolldown's resolver, which needs it for `paths` anyway. get-tsconfig is no
 * substitute: it ignores `references`, takes a damaged file for an empty one, and fills in
 * TypeScript 5's defaults whatever the version.
 */

import { dirname } from "node:path";
import { readText } from "@aoc-workbench/core/host";
import { TYPESCRIPT_FILE } from "../snapshot.ts";
import type { Oxc } from "./compiler.ts";
import type { CompilerOptions, Resolver } from "./resolve.ts";
import { keyOf, type Node, nodesOf } from "./syntax.ts";
import { typeScriptVersion } from "./typescript-version.ts";

export interface Settings {
  /** Whether the file is an ES module even if it neither imports nor exports. */
  readonly isModuleByDefault: boolean;
  /**
   * Whether tsc would turn the file's imports into `require`. It stays an ES module here, and only
   * its imports and call sites follow CommonJS.
   */
  readonly isCompiledToCommonJs: boolean;
  /** Whether the file runs in strict mode even if it is no ES module. */
  readonly isStrict: boolean;
  /** Whether class fields are assigned in the constructor, as before ES2022. */
  readonly assignsFields: boolean;
  readonly hasLegacyDecorators: boolean;
  /** Says why the tsconfig.json can't be fully read. Only a file with a class field is refused. */
  readonly tsconfigError?: string | undefined;
}

interface DroppedOptions {
  readonly alwaysStrict: boolean | undefined;
  readonly moduleDetection: string | undefined;
}

interface EffectiveOptions {
  readonly module: string;
  readonly useDefineForClassFields: boolean;
  readonly alwaysStrict: boolean;
  /** With `force`, tsc takes every file for a module, and a module is always strict. */
  readonly moduleDetection: string;
}

export const ALWAYS_ES_MODULE: RegExp = /\.m[jt]s$/;
const NEVER_ES_MODULE_BY_DEFAULT = /\.c[jt]s$/;

// These match values of `module` and `target` in a tsconfig.json.
const MODULE_FOR_NODE = /^node/i;
const MODULE_FOR_COMMONJS = /^(?:commonjs|node)/i;
const BEFORE_ES2015 = /^es[35]$/i;
const BEFORE_ES2022 = /^es(?:[356]|201\d|202[01])$/i;

export function settingsOf(path: string, resolver: Resolver, oxc: Oxc): Settings {
  const { options, files = [], error } = resolver.tsconfigOf(path);
  const isModuleByDefault = isEsModuleByDefault(path, resolver);
  const asJavaScript: Settings = {
    isModuleByDefault,
    isCompiledToCommonJs: false,
    isStrict: false,
    assignsFields: false,
    hasLegacyDecorators: options?.experimentalDecorators ?? false,
  };
  if (!TYPESCRIPT_FILE.test(path)) return asJavaScript;

  const isCts = path.endsWith(".cts");
  if (!options) return { ...asJavaScript, isCompiledToCommonJs: isCts, tsconfigError: error };

  const { bases, ...dropped } = readDroppedOptions(oxc, files);
  const version = (): number => typeScriptVersion(dirname(files[0]!), resolver.dependOn);
  const effective = withDefaults({ ...options, ...dropped }, version);
  const compilesToCommonJs = !isModuleByDefault && MODULE_FOR_COMMONJS.test(effective.module);
  return {
    ...asJavaScript,
    isCompiledToCommonJs: isCts || compilesToCommonJs,
    isStrict: effective.alwaysStrict || effective.moduleDetection === "force",
    assignsFields: !effective.useDefineForClassFields,
    tsconfigError: missingBaseError(options, files, bases),
  };
}

function isEsModuleByDefault(path: string, resolver: Resolver): boolean {
  if (ALWAYS_ES_MODULE.test(path)) return true;
  if (NEVER_ES_MODULE_BY_DEFAULT.test(path)) return false;
  return resolver.isInModulePackage(path);
}

/**
 * Fills in the options that matter here, as tsc does. TypeScript 6 changed two defaults, and 7 kept
 * them: the target is a recent one instead of ES5, and `alwaysStrict` is on whatever `strict` says.
 * The version is looked up only where it decides, since the build then depends on more files.
 */
function withDefaults(
  options: CompilerOptions & DroppedOptions,
  version: () => number,
): EffectiveOptions {
  // Even in version 5, a `module` such as `nodenext` implies a recent target.
  const isForNode = MODULE_FOR_NODE.test(options.module ?? "");
  const target = options.target ?? (isForNode || version() >= 6 ? "es2022" : "es5");
  return {
    module: options.module ?? (BEFORE_ES2015.test(target) ? "commonjs" : "es6"),
    useDefineForClassFields: options.useDefineForClassFields ?? !BEFORE_ES2022.test(target),
    alwaysStrict: options.alwaysStrict ?? (options.strict || version() >= 6),
    moduleDetection: options.moduleDetection ?? (isForNode ? "force" : "auto"),
  };
}

/**
 * The resolver drops some options and `extends` from a config, so they are read here. `files` has
 * a config before those that it extends, so the first value that is found prevails.
 */
function readDroppedOptions(
  oxc: Oxc,
  files: readonly string[],
): DroppedOptions & { bases: string[] } {
  // A config may have comments and trailing commas, so it is parsed as a JavaScript expression.
  const parse = (file: string): Node => oxc.parseSync("a.js", `(${readText(file)}\n)`).program;
  const nodes = files.map(parse).flatMap(nodesOf);
  const valuesOf = (key: string): Node[] =>
    nodes.filter((node) => keyOf(node) === key).map((property) => property.value);

  // `extends` is one string, or an array of them.
  const baseLiterals: Node[] = valuesOf("extends").flatMap((value) => value.elements ?? value);
  return {
    alwaysStrict: valuesOf("alwaysStrict")[0]?.value,
    moduleDetection: valuesOf("moduleDetection")[0]?.value,
    bases: [...new Set(baseLiterals.map((literal) => literal.value))],
  };
}

/** The resolver skips a base that is missing. That is an error if the base could set the target. */
function missingBaseError(
  { target, useDefineForClassFields }: CompilerOptions,
  files: readonly string[],
  bases: readonly string[],
): string | undefined {
  const basesFound = files.length - 1;
  if (basesFound >= bases.length) return undefined;
  if (target !== undefined || useDefineForClassFields !== undefined) return undefined;
  return `A file that it extends is missing: ${bases.join(" or ")}`;
}
