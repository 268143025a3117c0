import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { decodeBytes, errorCode } from "@aoc-workbench/core/host";
import type { ResolverFactory } from "rolldown/experimental";
import type { Fingerprints } from "../../bootstrap/cache.cjs";
import { fingerprint } from "../../bootstrap/fingerprint.cjs";
import { ancestors, tryReadManifest } from "../../project.ts";
import { nodeModule } from "../node-module.ts";
import { Resolver } from "./resolve.ts";
import { type Oxc, type Transpiled, transpile } from "./transpile.ts";

interface Source {
  readonly source: string;
  readonly transpiled: Transpiled;
}

/** Reads and transpiles each of a build's sources once, and records the fingerprints that the build depends on. */
export class SourceReader {
  readonly sources: Fingerprints = {};
  readonly resolver: Resolver;
  readonly #oxc: Oxc;
  readonly #cache = new Map<string, Source>();

  constructor(oxc: Oxc, Factory: typeof ResolverFactory) {
    this.#oxc = oxc;
    this.resolver = new Resolver(Factory, (path) => this.#dependOn(path));
  }

  read(path: string): Source {
    if (!this.#cache.has(path)) this.#cache.set(path, this.#readAndTranspile(path));
    return this.#cache.get(path)!;
  }

  getTranspiled(path: string): Transpiled | undefined {
    return this.#cache.get(path)?.transpiled;
  }

  /** Whether a module mentions a name but exports no such value. A name that it never mentions is a typo. */
  isType(specifier: string, importer: string, name: string): boolean {
    const visited = new Set<string>();
    let isMentioned = false;
    const mayExportValue = (specifier: string, importer: string, name: string): boolean => {
      if (nodeModule().isBuiltin(specifier))
        return name === "default" || name in process.getBuiltinModule(specifier)!;
      const { path } = this.resolver.resolve(specifier, importer, "import");
      if (path === undefined) return true;
      if (visited.has(`${name} ${path}`)) return false;
      visited.add(`${name} ${path}`);
      const { format, code, problem, analysis } = this.read(path).transpiled;
      if (analysis?.mentioned.has(name)) isMentioned = true;
      if (format === "commonjs" || problem !== undefined) return true;
      const entries = this.#oxc
        .parseSync("compiled.mjs", code)
        .module.staticExports.flatMap(({ entries }) => entries);
      return entries.some(({ exportName, importName, moduleRequest }) => {
        const isStar = importName.kind === "AllButDefault";
        if (!isStar && (exportName.name ?? "default") !== name) return false;
        const imported = isStar ? name : importName.name;
        return !moduleRequest || imported === null || mayExportValue(moduleRequest.value, path, imported);
      });
    };
    if (mayExportValue(specifier, importer, name)) return false;
    return nodeModule().isBuiltin(specifier) || name === "default" || isMentioned;
  }

  isInModulePackage(path: string): boolean {
    for (const folder of ancestors(dirname(path))) {
      this.#dependOn(join(folder, "package.json"));
      const manifest = tryReadManifest(folder);
      if (manifest) return manifest.type === "module";
    }
    return false;
  }

  /** Stacks name an ES module by its URL. TypeScript that its settings compile to CommonJS has a path, as under ts-node. */
  stackTraceName(path: string): string {
    const mayBeCommonJs = /\.tsx?$/.test(path) && !this.isInModulePackage(path);
    const { module = "" } = (mayBeCommonJs && this.resolver.tsconfigOf(path)?.tsconfig.compilerOptions) || {};
    return /^(?:commonjs|node)/i.test(module) ? path : pathToFileURL(path).href;
  }

  #readAndTranspile(path: string): Source {
    let bytes: Buffer;
    try {
      bytes = readFileSync(path);
    } catch (error) {
      // An editor may have moved the file since it was resolved.
      this.sources[path] = errorCode(error) === "ENOENT" ? "absent" : fingerprint(path);
      const problem = `This file can't be read (${errorCode(error)}).\n  in ${path}:1:1`;
      return { source: "", transpiled: { format: "module", code: "", problem } };
    }
    this.sources[path] = fingerprint(path, bytes);
    const source = decodeBytes(bytes);
    const transpiled = transpile(this.#oxc, path, source, {
      isModuleByDefault: () => this.isInModulePackage(path),
      hasLegacyDecorators: () =>
        this.resolver.tsconfigOf(path)?.tsconfig.compilerOptions.experimentalDecorators ?? false,
      canImport: (specifier) =>
        nodeModule().isBuiltin(specifier) ||
        this.resolver.resolve(specifier, path, "import").path !== undefined,
    });
    return { source, transpiled };
  }

  #dependOn(path: string): void {
    this.sources[path] ??= fingerprint(path);
  }
}
