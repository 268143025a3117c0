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
  readonly isCompiledToCommonJs?: boolean;
  readonly isStrict?: boolean;
  /** Whether class fields are assigned in the constructor, as before ES2022. */
  readonly assignsFields?: boolean;
  readonly hasLegacyDecorators?: boolean;
  /** Says why the tsconfig.json can't be read. */
  readonly error?: string;
}

export function settingsOf(path: string, resolver: Resolver, oxc: Oxc): Settings {
  const { options, files = [], error } = resolver.tsconfigOf(path);
  const isModuleByDefault =
    /\.m[jt]s$/.test(path) || (!/\.c[jt]s$/.test(path) && resolver.isInModulePackage(path));
  const plain = { isModuleByDefault, hasLegacyDecorators: options?.experimentalDecorators };
  if (!TYPESCRIPT_FILE.test(path)) return plain;
  if (!options) return { ...plain, isCompiledToCommonJs: path.endsWith(".cts"), error };

  // The resolver drops `alwaysStrict`, and skips a missing base. A file comes before those that it extends.
  const nodes = files.flatMap((file) =>
    nodesOf(oxc.parseSync("a.js", `(${readText(file)}\n)`).program),
  );
  const valuesOf = (key: string): Node[] =>
    nodes.flatMap((node) => (keyOf(node) === key ? (node.value.elements ?? node.value) : []));
  const bases = [...new Set(valuesOf("extends").map(({ value }) => value))];
  const lacksBase =
    bases.length >= files.length &&
    (options.target ?? options.useDefineForClassFields) === undefined;

  const isNode = /^node/i.test(options.module ?? "");
  const {
    target = isNode ? "es2022" : "es5",
    module = /^es[35]$/i.test(target) ? "commonjs" : "es6",
  } = options;
  return {
    ...plain,
    isCompiledToCommonJs:
      path.endsWith(".cts") || (!isModuleByDefault && /^(?:commonjs|node)/i.test(module)),
    isStrict: valuesOf("alwaysStrict")[0]?.value ?? options.strict ?? isNode,
    assignsFields: !(
      options.useDefineForClassFields ?? !/^es(?:[356]|201\d|202[01])$/i.test(target)
    ),
    error: lacksBase ? `A file that it extends is missing: ${bases.join(" or ")}` : undefined,
  };
}
