/** Follows a day's imports, and compiles each source that it meets into the snapshot. */

import { readdirSync } from "node:fs";
import { basename, dirname, isAbsolute, join } from "node:path";
import { pathToFileURL } from "node:url";
import type { BuildOutput, Fingerprints } from "../bootstrap/cache.cjs";
import { fingerprint } from "../bootstrap/fingerprint.cjs";
import { nodeModule } from "../node-module.ts";
import {
  type BuildRequest,
  type Format,
  lookupKey,
  type ResolvedModule,
  SNAPSHOT_FILE,
  type Snapshot,
  splitQuery,
  TYPESCRIPT_FILE,
} from "../snapshot.ts";
import type { DynamicLoad } from "./analyze.ts";
import { loadCompiler, type Oxc } from "./compiler.ts";
import { describeEntry } from "./entry-info.ts";
import { isImportedLate, isInert, LATE_IMPORT_PROBLEM } from "./import-order.ts";
import { buildLibrary, isLibrary } from "./libraries.ts";
import { formatProblem, offsetOfImport } from "./problem.ts";
import { commonJsShim, type Redirect, rewriteModule, starShim, type Wildcard } from "./rewrite.ts";
import { type Source, SourceReader } from "./sources.ts";

export async function compileGraph(request: BuildRequest): Promise<BuildOutput> {
  const [oxc, { ResolverFactory }] = await loadCompiler();
  const output = await new Graph(request, oxc, new SourceReader(oxc, ResolverFactory)).compile();
  // A snapshot is stale once the compiler itself has changed.
  for (const folder of [import.meta.dirname, dirname(import.meta.dirname)])
    for (const name of readdirSync(folder).filter((name) => /^[^.]+\.ts$/.test(name)))
      output.sources[join(folder, name)] = fingerprint(join(folder, name));
  return output;
}

class Graph {
  readonly #files: Record<string, string> = {};
  readonly #modules: Snapshot["modules"];
  readonly #dynamicTargets: Snapshot["dynamicTargets"] = {};
  readonly #missingExports: Snapshot["missingExports"] = {};
  /** The names imported from each library, or `undefined` for all. */
  readonly #libraries = new Map<string, Set<string> | undefined>();
  #fileCount = 0;

  constructor(
    private readonly request: BuildRequest,
    private readonly oxc: Oxc,
    private readonly reader: SourceReader,
  ) {
    this.#modules = { ...request.onDemand?.loaded };
  }

  async compile(): Promise<BuildOutput> {
    const entry = this.#addEntry();
    const own = Object.keys(this.#modules).flatMap((path) => this.reader.cache.get(path) ?? []);
    const imports = Object.values(this.#modules).flatMap(({ dependencies }) => dependencies);
    const isSelfContained =
      !this.request.onDemand &&
      own.every(isStaticModule) &&
      imports.every((each) => each in this.#modules);
    const sources: Fingerprints = { ...this.reader.sources };
    for (const [path, names] of this.#libraries) {
      // Code that is loaded later may want any name.
      const library = await buildLibrary(this.oxc, path, isSelfContained ? names : undefined);
      this.#files[this.#modules[path]!.file] = library.code;
      Object.assign(sources, library.sources);
    }
    for (const path of Object.keys(this.#modules))
      this.#modules[path]!.problem ??= this.#transitiveDependencies(path)
        .map((each) => this.#modules[each]?.problem)
        .find(Boolean);
    const allNodes = own.flatMap(({ analysis }) => analysis?.nodes ?? []);
    const snapshot: Snapshot = {
      entry,
      entryInfo: describeEntry(this.reader.cache.get(entry.path)?.analysis?.nodes ?? [], allNodes),
      imported: this.#transitiveDependencies(entry.path),
      modules: this.#modules,
      dynamicTargets: this.#dynamicTargets,
      missingExports: this.#missingExports,
      // A self-contained snapshot loads nothing later, so its loader never checks for changes.
      sources: isSelfContained ? {} : this.reader.sources,
      isSelfContained,
      mayStartChildren: own.some(({ analysis }) => analysis?.mayStartChildren),
    };
    const hasProblem = Object.values(this.#modules).some(({ problem }) => problem !== undefined);
    return {
      files: { ...this.#files, [SNAPSHOT_FILE]: JSON.stringify(snapshot) },
      sources,
      hasProblem,
    };
  }

  #addEntry(): ResolvedModule {
    const { entry, onDemand } = this.request;
    const { importer = entry, kind = "import" } = onDemand ?? {};
    const { path, error } = this.reader.resolver.resolve(entry, importer, kind);
    if (path === undefined) {
      this.#modules[entry] = { file: "", format: "module", dependencies: [], problem: error };
      return { path: entry, format: "module" };
    }
    if (onDemand?.recompiles) delete this.#modules[path];
    return onDemand ? this.#addTarget(path, importer) : this.#addSource(path);
  }

  /** A registry package runs where it is, since it may read files beside itself. Node won't strip types there. */
  #addTarget(path: string, importer: string, names?: readonly string[]): ResolvedModule {
    if (isLibrary(path)) return this.#addLibrary(path, names);
    const isForeign =
      packageFolder(path) !== undefined && packageFolder(path) !== packageFolder(importer);
    const isLeftToNode = isForeign
      ? !/\.(?:[cm]?tsx?|json)$/.test(path)
      : /\.(?:node|wasm)$/.test(path);
    if (!isLeftToNode) return this.#addSource(path);
    const isModule =
      path.endsWith(".mjs") ||
      (path.endsWith(".js") && this.reader.resolver.isInModulePackage(path));
    return { path, format: isModule ? "module" : "commonjs" };
  }

  #addLibrary(path: string, names: readonly string[] | undefined): ResolvedModule {
    if (!this.#modules[path]) {
      const file = this.#nextFileName("workbench", "module");
      this.#modules[path] = { file, format: "module", dependencies: [] };
      this.#libraries.set(path, new Set());
    }
    const existing = this.#libraries.get(path);
    if (existing) this.#libraries.set(path, names && new Set([...existing, ...names]));
    return { path, format: "module" };
  }

  #addSource(path: string): ResolvedModule {
    const existing = this.#modules[path];
    if (existing) return { path, format: existing.format };
    const source = this.reader.read(path);
    const { format, problem, analysis, code } = source;
    const file = this.#nextFileName(basename(path), format);
    const commonJsStars = this.reader.starExports(path).commonJsPaths;
    this.#modules[path] = { file, format, dependencies: [], commonJsStars, problem };
    this.#files[file] = rewriteModule(this.oxc, path, source, {
      redirect: (...imported) => this.#redirect(path, ...imported),
      isType: (specifier, name) =>
        TYPESCRIPT_FILE.test(path) && this.reader.isType(specifier, path, name),
    });
    for (const load of analysis?.dynamicLoads ?? []) this.#precompile(load, path);
    // The transpiler adds these `require` calls, so the analysis hasn't seen them.
    for (const [, helper] of code.matchAll(/require\("(@oxc-project[^"]+)"\)/g))
      this.#dynamicTargets[lookupKey(helper!, path, "require")] = this.#addTarget(helper!, path);
    return { path, format };
  }

  #redirect(
    importer: string,
    specifier: string,
    names: readonly string[],
    wildcard: Wildcard,
  ): Redirect {
    const { text, settings, analysis } = this.reader.read(importer);
    const { dependencies } = this.#modules[importer]!;
    const problemAtImport = (cause: string, name?: string): string =>
      formatProblem(cause, importer, text, offsetOfImport(analysis!.nodes, specifier, name));
    const redirectTo = (target: string): Redirect => {
      for (const name of names)
        this.#missingExports[`${target} ${name}`] ??= problemAtImport(
          `"${specifier}" does not export "${name}". Check the name, or use import type for a type.`,
          name,
        );
      return { specifier: target };
    };
    if (nodeModule().isBuiltin(specifier) || specifier.startsWith("data:")) {
      dependencies.push(specifier);
      return redirectTo(specifier);
    }
    const [request, query] = splitQuery(specifier);
    const found = this.reader.resolveImport(request, importer);
    if (found.path === undefined) {
      this.#modules[importer]!.problem ??= problemAtImport(found.error);
      return { specifier };
    }

    const { path, format } = this.#addTarget(found.path, importer, wildcard ? undefined : names);
    dependencies.push(...new Set([path, path + query]));
    if (
      settings.isCompiledToCommonJs &&
      isImportedLate(analysis!.nodes[0]!, specifier) &&
      this.#runsCode(path)
    )
      this.#modules[importer]!.problem ??= problemAtImport(LATE_IMPORT_PROBLEM);
    const viaShim = (code: string): Redirect => {
      const shim = this.#nextFileName("shim", "module");
      this.#files[shim] = code;
      return { specifier: `./${shim}`, usesStarExport: wildcard === "namespace" };
    };

    const file = this.#modules[path]?.file;
    const isHybrid = this.reader.cache.get(path)?.isHybrid;
    // Node finds some of the names that plain CommonJS exports, and a shim or the loader adds the others.
    const isPlainStar = wildcard === "star" && !TYPESCRIPT_FILE.test(path);
    if (format === "commonjs" ? isPlainStar : file === undefined)
      return redirectTo(pathToFileURL(path).href + query);
    if (format === "commonjs" || isHybrid)
      return viaShim(commonJsShim(path, names, settings.isCompiledToCommonJs));

    const target = (isAbsolute(file!) ? pathToFileURL(file!).href : `./${file}`) + query;
    if (isLibrary(path)) return redirectTo(target);
    const stars = this.reader.starExports(path);
    const missing = names.filter((name) => name !== "default" && !stars.names.includes(name));
    if (stars.commonJsPaths.length === 0 || (missing.length === 0 && wildcard !== "namespace"))
      return redirectTo(target);
    return viaShim(starShim(target, path, missing, names.includes("default")));
  }

  /** Whether loading a file may do more than declare things. The workbench's own libraries and Node's don't. */
  #runsCode(path: string): boolean {
    return this.#transitiveDependencies(path)
      .filter((each) => !isLibrary(each) && !nodeModule().isBuiltin(each))
      .some(
        (each) =>
          !this.reader.cache.has(each) || !isInert(this.reader.read(each).analysis?.nodes[0]),
      );
  }

  /** Compiles what a dynamic load may ask for, to save a compile at run time. The loader checks it for changes. */
  #precompile({ kind, specifier }: DynamicLoad, importer: string): void {
    if (nodeModule().isBuiltin(specifier) || specifier.startsWith("data:")) return;
    const importKind = kind === "require" ? kind : "import";
    const request = importKind === "import" ? splitQuery(specifier)[0] : specifier;
    const toResolve = kind === "child" && !isAbsolute(request) ? `./${request}` : request;
    const { path } = this.reader.resolver.resolve(toResolve, importer, importKind);
    const target = path === undefined ? undefined : this.#addTarget(path, importer);
    if (target && kind !== "child")
      this.#dynamicTargets[lookupKey(request, importer, importKind)] = target;
  }

  /** Returns a source and everything that it imports statically, directly or not. */
  #transitiveDependencies(path: string): string[] {
    const reached = new Set([path]);
    for (const each of reached)
      for (const dependency of this.#modules[each]?.dependencies ?? []) reached.add(dependency);
    return [...reached];
  }

  #nextFileName(name: string, format: Format): string {
    return `${this.#fileCount++}-${name.replace(/\W/g, "-")}.${format === "module" ? "mjs" : "cjs"}`;
  }
}

function isStaticModule({ format, isHybrid, analysis }: Source): boolean {
  return format === "module" && !isHybrid && !analysis?.loadsDynamically;
}

/** Returns the folder of the installed package that holds a file, if any. */
function packageFolder(path: string): string | undefined {
  return /^.*[\\/]node_modules[\\/](?:@[^\\/]+[\\/])?[^\\/]+/.exec(path)?.[0];
}
