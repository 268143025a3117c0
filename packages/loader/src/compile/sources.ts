import { readFileSync } from "node:fs";
import { errorCode } from "@aoc-workbench/core/host";
import { legacyHookDecode as decodeBytes } from "@exodus/bytes/encoding-lite.js";
import type { ResolverFactory } from "rolldown/experimental";
import type { ParseResult } from "rolldown/utils";
import type { Fingerprints } from "../bootstrap/cache.cjs";
import { fingerprint } from "../bootstrap/fingerprint.cjs";
import { nodeModule } from "../node-module.ts";
import type { Oxc } from "./compiler.ts";
import { isHelper } from "./libraries.ts";
import { type Resolution, Resolver } from "./resolve.ts";
import { type Settings, settingsOf } from "./settings.ts";
import type { Node } from "./syntax.ts";
import { type Transpiled, transpile } from "./transpile.ts";

export interface Source extends Transpiled {
  readonly text: string;
  readonly settings: Settings;
}

type StaticExportEntry = ParseResult["module"]["staticExports"][number]["entries"][number];

/** Reads and transpiles each of a build's sources once, and records the fingerprints that the build depends on. */
export class SourceReader {
  readonly sources: Fingerprints = {};
  readonly resolver: Resolver;
  /** The sources that have been read, by path. */
  readonly cache = new Map<string, Source>();

  constructor(
    private readonly oxc: Oxc,
    Factory: typeof ResolverFactory,
  ) {
    this.resolver = new Resolver(Factory, (path) => {
      this.sources[path] ??= fingerprint(path);
    });
  }

  read(path: string): Source {
    if (!this.cache.has(path)) this.cache.set(path, this.#readAndTranspile(path));
    return this.cache.get(path)!;
  }

  /** A static import that tsc would turn into `require` gets a package's build for that, if it has one. */
  resolveImport(specifier: string, importer: string): Resolution {
    if (isHelper(specifier)) return { path: specifier };
    const { isCompiledToCommonJs } = this.read(importer).settings;
    const found = this.resolver.resolve(
      specifier,
      importer,
      isCompiledToCommonJs ? "require" : "import",
    );
    return found.path ? found : this.resolver.resolve(specifier, importer, "import");
  }

  /** Whether a module mentions a name but exports no such value. A name that it never mentions is a typo. */
  isType(specifier: string, importer: string, name: string): boolean {
    const visited = new Set<string>();
    let isMentioned = false;
    const mayExportValue = (specifier: string, importer: string, name: string): boolean => {
      if (nodeModule().isBuiltin(specifier))
        return name === "default" || name in process.getBuiltinModule(specifier)!;
      const { path } = this.resolveImport(specifier, importer);
      if (path === undefined) return true;
      if (visited.has(`${name} ${path}`)) return false;
      visited.add(`${name} ${path}`);
      const { format, problem, analysis } = this.read(path);
      if (analysis?.mentioned.has(name)) isMentioned = true;
      if (format === "commonjs" || problem !== undefined) return true;
      return this.#exportEntries(path).some(({ exportName, importName, moduleRequest }) => {
        const isStar = importName.kind === "AllButDefault";
        if (!isStar && (exportName.name ?? "default") !== name) return false;
        const imported = isStar ? name : importName.name;
        return (
          !moduleRequest || imported === null || mayExportValue(moduleRequest.value, path, imported)
        );
      });
    };
    if (mayExportValue(specifier, importer, name)) return false;
    return nodeModule().isBuiltin(specifier) || name === "default" || isMentioned;
  }

  /** Follows a module's `export *`. Returns the CommonJS files that it reaches, and the names that the others export. */
  starExports(path: string): { commonJsPaths: string[]; names: string[] } {
    const modules = new Set([path]);
    const commonJsPaths: string[] = [];
    for (const each of modules) {
      const stars = this.read(each).analysis?.nodes.filter(isStarExport) ?? [];
      for (const specifier of stars.map(({ source }): string => source.value)) {
        const isBuiltIn = nodeModule().isBuiltin(specifier);
        const target = isBuiltIn ? specifier : this.resolveImport(specifier, each).path;
        if (target === undefined) continue;
        if (isBuiltIn || this.read(target).format === "commonjs" || this.read(target).isHybrid)
          commonJsPaths.push(target);
        else modules.add(target);
      }
    }
    const entries =
      commonJsPaths.length > 0 ? [...modules].flatMap((each) => this.#exportEntries(each)) : [];
    return { commonJsPaths, names: entries.map(({ exportName }) => exportName.name ?? "default") };
  }

  #exportEntries(path: string): StaticExportEntry[] {
    const { staticExports } = this.oxc.parseSync("compiled.mjs", this.read(path).code).module;
    return staticExports.flatMap(({ entries }) => entries);
  }

  #readAndTranspile(path: string): Source {
    const settings = settingsOf(path, this.resolver, this.oxc);
    let bytes: Buffer;
    try {
      bytes = readFileSync(path);
    } catch (error) {
      // An editor may have moved the file since it was resolved.
      this.sources[path] = errorCode(error) === "ENOENT" ? "absent" : fingerprint(path);
      const problem = `This file can't be read (${errorCode(error)}).\n  in ${path}:1:1`;
      return { text: "", settings, format: "module", code: "", problem };
    }
    this.sources[path] = fingerprint(path, bytes);
    const text = decodeBytes(bytes);
    // On the way to CommonJS, every compiler drops an import whose names go unused.
    const canImport = (specifier: string): boolean =>
      !settings.isCompiledToCommonJs &&
      (nodeModule().isBuiltin(specifier) ||
        !!this.resolver.resolve(specifier, path, "import").path);
    return { text, settings, ...transpile(this.oxc, path, text, settings, canImport) };
  }
}

function isStarExport({ type, exported, exportKind }: Node): boolean {
  return type === "ExportAllDeclaration" && !exported && exportKind !== "type";
}
