import { existsSync, realpathSync } from "node:fs";
import { dirname, extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { displayPath, readText } from "@aoc-workbench/core/host";
import type { ResolverFactory } from "rolldown/experimental";
import { packageName, workbenchModule } from "../bootstrap/imports.js";
import { ancestors, tryReadManifest } from "../manifest.ts";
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
  | { readonly path: string; readonly error?: never }
  | { readonly error: string; readonly path?: never };

type Options = NonNullable<
  ReturnType<ResolverFactory["findTsconfigSync"]>
>["tsconfig"]["compilerOptions"];

/** `files` has the config, and then those that it extends. */
interface Tsconfig {
  readonly options?: Options & { readonly strict?: boolean };
  readonly files?: readonly string[];
  readonly error?: string;
}

/** Resolves specifiers to files, and reports each path that a result depends on. */
export class Resolver {
  readonly #resolvers = new Map<string, ResolverFactory>();

  constructor(
    private readonly Factory: typeof ResolverFactory,
    private readonly dependOn: (path: string) => void,
  ) {}

  resolve(specifier: string, importer: string, kind: ImportKind): Resolution {
    const request = specifier.startsWith("file:") ? fileURLToPath(specifier) : specifier;
    for (const candidate of candidatePaths(request, dirname(importer))) this.dependOn(candidate);

    // For TypeScript an alias wins over a package. JavaScript gets what Node would find, and an alias only failing that.
    const isTypeScript = TYPESCRIPT_FILE.test(importer);
    const first = kind === "require" && !isTypeScript ? [".js", ".json"] : [];
    const { path, error = "" } = this.#resolver(kind, { first }).sync(dirname(importer), request);
    const plain = path ?? workbenchModule(request, this.dependOn);
    const triesAlias = !isPath(request) && (isTypeScript || plain === undefined);
    const alias = triesAlias ? this.#resolveAlias(request, importer, kind) : undefined;
    const found = alias?.endsWith(".d.ts") ? (plain ?? alias) : (alias ?? plain);
    if (found !== undefined) return { path: isTypeScript ? this.#sourceOf(found) : found };
    if (isPath(request)) return { error: `Cannot find the file "${specifier}". Check the path.` };
    return { error: this.#explainFailure(specifier, importer, error) };
  }

  /** Returns the tsconfig that applies to a file, after `extends` and `references`. */
  tsconfigOf(file: string): Tsconfig {
    const configs = new Set(
      ancestors(dirname(file)).map((folder) => join(folder, "tsconfig.json")),
    );
    for (const config of configs) {
      this.dependOn(config);
      for (const other of existsSync(config) ? this.#configsNamedIn(config) : [])
        configs.add(other);
    }
    try {
      const found = this.#resolver("import", { tsconfig: "auto" }).findTsconfigSync(file);
      return { options: found?.tsconfig.compilerOptions, files: found?.tsconfigFilePaths };
    } catch (error) {
      return { error: (error as Error).message };
    }
  }

  isInModulePackage(path: string): boolean {
    for (const folder of ancestors(dirname(path))) {
      this.dependOn(join(folder, "package.json"));
      const manifest = tryReadManifest(folder);
      if (manifest) return manifest.type === "module";
    }
    return false;
  }

  /** `first` has the extensions that go before TypeScript's. */
  #resolver(
    kind: ImportKind,
    { first = [], tsconfig }: { first?: string[]; tsconfig?: "auto" } = {},
  ): ResolverFactory {
    const key = `${kind} ${first} ${tsconfig}`;
    const options = {
      extensions: [...first, ...EXTENSIONS],
      extensionAlias: EXTENSION_ALIASES,
      mainFields: ["main", "module"],
      conditionNames: ["node", "module-sync", kind],
    };
    if (!this.#resolvers.has(key))
      this.#resolvers.set(key, new this.Factory({ ...options, tsconfig }));
    return this.#resolvers.get(key)!;
  }

  /** A build that lies beside its source may be stale, so TypeScript means the source. */
  #sourceOf(path: string): string {
    const extensions = path.includes("node_modules")
      ? []
      : (EXTENSION_ALIASES[extname(path)]?.slice(1) ?? []);
    const sources = extensions.map((extension) => path.replace(/\.\w+$/, extension));
    sources.forEach(this.dependOn);
    const source = sources.find(existsSync);
    return source ? realpathSync.native(source) : path;
  }

  /** Yields the configs that one extends or references. A false match, as in a comment, only adds a file to check. */
  *#configsNamedIn(config: string): Generator<string> {
    for (const [, names] of readText(config).matchAll(
      /"(?:extends|path)"\s*:\s*(\[[^\]]*|"[^"]*")/g,
    )) {
      for (const [, name] of names!.matchAll(/"([^"]+)"/g)) {
        for (const request of [
          name!,
          `${name}/tsconfig.json`,
          `./${name}`,
          `./${name}/tsconfig.json`,
        ]) {
          for (const candidate of candidatePaths(request, dirname(config)))
            this.dependOn(candidate);
          const { path } = this.#resolver("require").sync(dirname(config), request);
          if (path?.endsWith(".json")) yield path;
        }
      }
    }
  }

  #resolveAlias(request: string, importer: string, kind: ImportKind): string | undefined {
    const { paths, baseUrl } = this.tsconfigOf(importer).options ?? {};
    for (const target of [
      ...matchTargets(paths, request),
      ...(baseUrl ? [join(baseUrl, request)] : []),
    ])
      for (const candidate of pathCandidates(target)) this.dependOn(candidate);
    return this.#resolver(kind, { tsconfig: "auto" }).resolveFileSync(importer, request).path;
  }

  #explainFailure(specifier: string, importer: string, error: string): string {
    const name = packageName(specifier);
    if (
      ancestors(dirname(importer)).some((folder) => existsSync(join(folder, "node_modules", name)))
    ) {
      const advice = this.#resolver("require").sync(dirname(importer), specifier).path
        ? `It exports that only to require, so write: require("${specifier}")`
        : "Check the name against its docs.";
      return `The package "${name}" is installed, but does not export "${specifier}". ${advice}`;
    }
    if (specifier.startsWith("#"))
      return `"${specifier}" leads to no file. Check it against "imports" in package.json.`;
    const { options, files, error: cause = error } = this.tsconfigOf(importer);
    if (!cause.startsWith("Cannot find module")) return `Cannot resolve "${specifier}": ${cause}`;
    if (matchTargets(options?.paths, specifier).length > 0)
      return `"${specifier}" leads to no file. Check it against "paths" in ${displayPath(files![0]!)}.`;
    return `Cannot find the package "${specifier}". Install it first.`;
  }
}
