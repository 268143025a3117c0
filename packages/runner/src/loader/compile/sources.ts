import { readFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { dirname, join } from "node:path";
import { decodeBytes, systemCode } from "@aoc-workbench/core/host";
import type { ResolverFactory } from "rolldown/experimental";
import type { Sources } from "../../bootstrap/cache.cjs";
import { fingerprint } from "../../bootstrap/fingerprint.cjs";
import { ancestors, tryManifest } from "../../project.ts";
import { Resolver } from "./resolve.ts";
import { type Oxc, type Translation, translate } from "./translate.ts";

interface Source {
  readonly source: string;
  readonly translation: Translation;
}

/** All that one build reads of the user's files, each once, with the fingerprints by which it goes stale. */
export class SourceReader {
  readonly sources: Sources = {};
  readonly resolver: Resolver;
  readonly #oxc: Oxc;
  readonly #read = new Map<string, Source>();

  constructor(oxc: Oxc, Factory: typeof ResolverFactory) {
    this.#oxc = oxc;
    this.resolver = new Resolver(Factory, (path) => this.#dependOn(path));
  }

  read(path: string): Source {
    if (!this.#read.has(path)) this.#read.set(path, this.#translate(path));
    return this.#read.get(path)!;
  }

  known(path: string): Translation | undefined {
    return this.#read.get(path)?.translation;
  }

  /** Whether a module may have a value of this name. One whose exports show only when it runs may have any. */
  mayExport(specifier: string, importer: string, name: string, seen = new Set<string>()): boolean {
    if (isBuiltin(specifier)) return name === "default" || name in process.getBuiltinModule(specifier)!;
    const { path } = this.resolver.resolve(specifier, importer, "import");
    if (path === undefined) return true;
    if (seen.has(`${name} ${path}`)) return false;
    seen.add(`${name} ${path}`);
    const { format, code, problem } = this.read(path).translation;
    if (format === "commonjs" || problem !== undefined) return true;
    const entries = this.#oxc
      .parseSync("compiled.mjs", code)
      .module.staticExports.flatMap(({ entries }) => entries);
    return entries.some(({ exportName, importName, moduleRequest }) => {
      const isStar = importName.kind === "AllButDefault";
      if (!isStar && (exportName.name ?? "default") !== name) return false;
      const taken = isStar ? name : importName.name;
      return !moduleRequest || taken === null || this.mayExport(moduleRequest.value, path, taken, seen);
    });
  }

  isInModulePackage(path: string): boolean {
    for (const folder of ancestors(dirname(path))) {
      this.#dependOn(join(folder, "package.json"));
      const manifest = tryManifest(folder);
      if (manifest) return manifest.type === "module";
    }
    return false;
  }

  #translate(path: string): Source {
    let bytes: Buffer;
    try {
      bytes = readFileSync(path);
    } catch (error) {
      // An editor may have moved it away since it was found.
      this.sources[path] = systemCode(error) === "ENOENT" ? "absent" : fingerprint(path);
      const problem = `This file can't be read (${systemCode(error)}).\n  in ${path}:1:1`;
      return { source: "", translation: { format: "module", code: "", problem } };
    }
    this.sources[path] = fingerprint(path, bytes);
    const source = decodeBytes(bytes);
    const translation = translate(this.#oxc, path, source, {
      isModuleByDefault: () => this.isInModulePackage(path),
      hasLegacyDecorators: () =>
        this.resolver.tsconfigOf(path)?.tsconfig.compilerOptions.experimentalDecorators ?? false,
      canImport: (specifier) =>
        isBuiltin(specifier) || this.resolver.resolve(specifier, path, "import").path !== undefined,
    });
    return { source, translation };
  }

  #dependOn(path: string): void {
    this.sources[path] ??= fingerprint(path);
  }
}
