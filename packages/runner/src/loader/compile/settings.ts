/** Decides what a source means, from its extension, its package.json and its tsconfig.json. Defaults are TypeScript 5's. */

import { readText } from "@aoc-workbench/core/host";
import { TYPESCRIPT_FILE } from "../snapshot.ts";
import type { Oxc } from "./compiler.ts";
import type { Resolver } from "./resolve.ts";
import { keyOf, type Node, nodesOf } from "./syntax.ts";

export interface Settings {
  /** Whether the file is an ES module even if it neither imports nor exports. */
  readonly isModuleByDefault: boolean;
  /** Whether tsc would turn the file's imports into `require`. */
  readonly isCompiledToCommonJs: boolean;
  readonly isStrict: boolean;
  /** Whether class fields are assigned in the constructor, as before ES2022. */
  readonly assignsFields: boolean;
  readonly hasLegacyDecorators: boolean;
  /** Says why the tsconfig.json can't be read. */
  readonly error: string | undefined;
}

export function settingsOf(path: string, resolver: Resolver, oxc: Oxc): Settings {
  const { options, files = [], error } = resolver.tsconfigOf(path);
  const isConfigured = TYPESCRIPT_FILE.test(path) && options !== undefined;
  const isModuleByDefault = /\.[cm][jt]s$/.test(path)
    ? /\.m[jt]s$/.test(path)
    : resolver.isInModulePackage(path);
  const target = options?.target ?? (/^node/i.test(options?.module ?? "") ? "es2022" : "es5");
  const module = options?.module ?? (/^es[35]$/i.test(target) ? "commonjs" : "es6");
  // The resolver drops `alwaysStrict`, and skips a missing base. A file comes before those that it extends.
  const nodes = (isConfigured ? files : []).flatMap((file) =>
    nodesOf(oxc.parseSync("a.js", `(${readText(file)}\n)`).program),
  );
  const valuesOf = (key: string): Node[] =>
    nodes.flatMap((node) => (keyOf(node) === key ? (node.value.elements ?? node.value) : []));
  const bases = valuesOf("extends").map(({ value }) => value);
  const lacksBase =
    isConfigured &&
    bases.length >= files.length &&
    (options.target ?? options.useDefineForClassFields) === undefined;
  return {
    isModuleByDefault,
    isCompiledToCommonJs:
      path.endsWith(".cts") || (isConfigured && !isModuleByDefault && /^(?:commonjs|node|umd)/i.test(module)),
    isStrict: isConfigured && (valuesOf("alwaysStrict")[0]?.value ?? options.strict ?? false),
    assignsFields:
      isConfigured && !(options.useDefineForClassFields ?? !/^es(?:[356]|201\d|202[01])$/i.test(target)),
    hasLegacyDecorators: options?.experimentalDecorators ?? false,
    error: lacksBase ? `A file that it extends is missing: ${bases.join(" or ")}` : error,
  };
}
