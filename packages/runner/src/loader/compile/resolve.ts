import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { displayPath, readText } from "@aoc-workbench/core/host";
import type { ResolverFactory } from "rolldown/experimental";
import { packageName, workbenchModule } from "../../bootstrap/imports.js";
import { ancestors } from "../../project.ts";
import { type ImportKind, TYPESCRIPT_FILE } from "../snapshot.ts";
import {
  candidatePaths,
  EXTENSION_ALIASES,
  EXTENSIONS,
  isPath,
  matchTargets,
  pathCandidates,
} from "./candidates.ts";

export type Resolution =
  { readonly path: string; readonly error?: never } | { readonly error: string; readonly path?: never };

type Tsconfig = NonNullable<ReturnType<ResolverFactory["findTsconfigSync"]>>;

const OPTIONS = { extensions: EXTENSIONS, extensionAlias: EXTENSION_ALIASES, mainFields: ["main", "module"] };

/** Resolves specifiers to files, and reports each path that a result depends on. */
export class Resolver {
  readonly #plain: Record<ImportKind, ResolverFactory>;
  /** This resolver serves `require` in JavaScript, where Node would find `a.js` and never `a.ts`. */
  readonly #javaScriptFirst: ResolverFactory;
  readonly #aliased: ResolverFactory;
  readonly #dependOn: (path: string) => void;

  constructor(Factory: typeof ResolverFactory, dependOn: (path: string) => void) {
    const createResolver = (kind: ImportKind, first: string[] = []): ResolverFactory =>
      new Factory({
        ...OPTIONS,
        extensions: [...first, ...EXTENSIONS],
        conditionNames: ["node", "module-sync", kind],
      });
    this.#plain = { import: createResolver("import"), require: createResolver("require") };
    this.#javaScriptFirst = createResolver("require", [".js", ".json"]);
    this.#aliased = new Factory({ ...OPTIONS, tsconfig: "auto" });
    this.#dependOn = dependOn;
  }

  resolve(specifier: string, importer: string, kind: ImportKind): Resolution {
    const request = specifier.startsWith("file:") ? fileURLToPath(specifier) : specifier;
    for (const candidate of candidatePaths(request, dirname(importer))) this.#dependOn(candidate);

    // Node's own result wins over the workbench's packages and tsconfig's aliases.
    const resolver =
      kind === "require" && !TYPESCRIPT_FILE.test(importer) ? this.#javaScriptFirst : this.#plain[kind];
    const { path, error = "" } = resolver.sync(dirname(importer), request);
    const found =
      path ??
      (isPath(request)
        ? undefined
        : (workbenchModule(request, this.#dependOn) ?? this.#resolveAlias(request, importer)));
    if (found !== undefined) return { path: found };
    if (isPath(request)) return { error: `Cannot find the file "${specifier}". Check the path.` };
    return { error: this.#explainFailure(specifier, importer, error) };
  }

  /** Returns the tsconfig that applies to a file, after `extends` and `references`. */
  tsconfigOf(file: string): Tsconfig | undefined {
    const configs = new Set(ancestors(dirname(file)).map((folder) => join(folder, "tsconfig.json")));
    for (const config of configs) {
      this.#dependOn(config);
      for (const other of existsSync(config) ? this.#configsNamedIn(config) : []) configs.add(other);
    }
    try {
      return this.#aliased.findTsconfigSync(file) ?? undefined;
    } catch {
      // A damaged tsconfig is reported by the lookup that needs it.
      return undefined;
    }
  }

  /** Yields the configs that one extends or references. A false match, as in a comment, only adds a file to check. */
  *#configsNamedIn(config: string): Generator<string> {
    for (const [, names] of readText(config).matchAll(/"(?:extends|path)"\s*:\s*(\[[^\]]*|"[^"]*")/g)) {
      for (const [, name] of names!.matchAll(/"([^"]+)"/g)) {
        for (const request of [name!, `${name}/tsconfig.json`, `./${name}`, `./${name}/tsconfig.json`]) {
          for (const candidate of candidatePaths(request, dirname(config))) this.#dependOn(candidate);
          const { path } = this.#plain.require.sync(dirname(config), request);
          if (path?.endsWith(".json")) yield path;
        }
      }
    }
  }

  #resolveAlias(request: string, importer: string): string | undefined {
    const { paths, baseUrl } = this.tsconfigOf(importer)?.tsconfig.compilerOptions ?? {};
    for (const target of [...matchTargets(paths, request), ...(baseUrl ? [join(baseUrl, request)] : [])])
      for (const candidate of pathCandidates(target)) this.#dependOn(candidate);
    const { path } = this.#aliased.resolveFileSync(importer, request);
    return path?.includes("node_modules") ? undefined : path;
  }

  #explainFailure(specifier: string, importer: string, error: string): string {
    const name = packageName(specifier);
    if (ancestors(dirname(importer)).some((folder) => existsSync(join(folder, "node_modules", name)))) {
      const advice = this.#plain.require.sync(dirname(importer), specifier).path
        ? `It exports that only to require, so write: require("${specifier}")`
        : "Check the name against its docs.";
      return `The package "${name}" is installed, but does not export "${specifier}". ${advice}`;
    }
    if (specifier.startsWith("#"))
      return `"${specifier}" leads to no file. Check it against "imports" in package.json.`;
    const aliasError = this.#aliased.resolveFileSync(importer, specifier).error ?? error;
    if (!aliasError.startsWith("Cannot find module")) return `Cannot resolve "${specifier}": ${aliasError}`;
    const config = this.tsconfigOf(importer);
    if (config && matchTargets(config.tsconfig.compilerOptions.paths, specifier).length > 0)
      return `"${specifier}" leads to no file. Check it against "paths" in ${displayPath(config.tsconfigFilePaths[0]!)}.`;
    return `Cannot find the package "${specifier}". Install it first.`;
  }
}
