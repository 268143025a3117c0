import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { decodeBytes, errorCode } from "@aoc-workbench/core/host";
import type { ResolverFactory } from "rolldown/experimental";
import type { Sources } from "../../bootstrap/cache.cjs";
import { fingerprint } from "../../bootstrap/fingerprint.cjs";
import { ancestors, tryManifest } from "../../project.ts";
import { nodeModule } from "../node-module.ts";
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

  /** Whether a module has a name, but no value behind it. A name that it lacks altogether is a typo, and no type. */
  isType(specifier: string, importer: string, name: string): boolean {
    const mentions = new Map<string, boolean>();
    if (this.#mayExport(specifier, importer, name, mentions)) return false;
    return nodeModule().isBuiltin(specifier) || name === "default" || [...mentions.values()].includes(true);
  }

  /**
   * Whether a module may export a value of this name, as any CommonJS one may.
   * `mentions` gets an entry for each module visited: whether the name appears in it at all.
   */
  #mayExport(specifier: string, importer: string, name: string, mentions: Map<string, boolean>): boolean {
    if (nodeModule().isBuiltin(specifier))
      return name === "default" || name in process.getBuiltinModule(specifier)!;
    const { path } = this.resolver.resolve(specifier, importer, "import");
    if (path === undefined) return true;
    if (mentions.has(`${name} ${path}`)) return false;
    const { format, code, problem, facts } = this.read(path).translation;
    mentions.set(`${name} ${path}`, facts?.mentioned.has(name) ?? false);
    if (format === "commonjs" || problem !== undefined) return true;
    const entries = this.#oxc
      .parseSync("compiled.mjs", code)
      .module.staticExports.flatMap(({ entries }) => entries);
    return entries.some(({ exportName, importName, moduleRequest }) => {
      const isStar = importName.kind === "AllButDefault";
      if (!isStar && (exportName.name ?? "default") !== name) return false;
      const taken = isStar ? name : importName.name;
      return !moduleRequest || taken === null || this.#mayExport(moduleRequest.value, path, taken, mentions);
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

  /** Stacks name an ES module by its URL. TypeScript that its settings compile to CommonJS has a path, as under ts-node. */
  nameInStacks(path: string): string {
    const mayBeCommonJs = /\.tsx?$/.test(path) && !this.isInModulePackage(path);
    const { module = "" } = (mayBeCommonJs && this.resolver.tsconfigOf(path)?.tsconfig.compilerOptions) || {};
    return /^(?:commonjs|node)/i.test(module) ? path : pathToFileURL(path).href;
  }

  #translate(path: string): Source {
    let bytes: Buffer;
    try {
      bytes = readFileSync(path);
    } catch (error) {
      // An editor may have moved it away since it was found.
      this.sources[path] = errorCode(error) === "ENOENT" ? "absent" : fingerprint(path);
      const problem = `This file can't be read (${errorCode(error)}).\n  in ${path}:1:1`;
      return { source: "", translation: { format: "module", code: "", problem } };
    }
    this.sources[path] = fingerprint(path, bytes);
    const source = decodeBytes(bytes);
    const translation = translate(this.#oxc, path, source, {
      isModuleByDefault: () => this.isInModulePackage(path),
      hasLegacyDecorators: () =>
        this.resolver.tsconfigOf(path)?.tsconfig.compilerOptions.experimentalDecorators ?? false,
      canImport: (specifier) =>
        nodeModule().isBuiltin(specifier) ||
        this.resolver.resolve(specifier, path, "import").path !== undefined,
    });
    return { source, translation };
  }

  #dependOn(path: string): void {
    this.sources[path] ??= fingerprint(path);
  }
}
