/**
 * Compiles a snapshot. It starts at the entry, and adds each file that an import leads to:
 * `sources.ts` reads and transpiles the file, and `rewrite.ts` asks here where each of its imports
 * must point. A compile error is never thrown, but recorded as the `problem` of its module.
 */

import { readdirSync } from "node:fs";
import { basename, dirname, isAbsolute, join } from "node:path";
import { pathToFileURL } from "node:url";
import type { BuildOutput, Fingerprints } from "../bootstrap/cache.cjs";
import { fingerprint } from "../bootstrap/fingerprint.cjs";
import { WORKBENCH_ROOT } from "../bootstrap/root.cjs";
import { isBuiltin, namesNoFile } from "../node-module.ts";
import {
  type BuildRequest,
  exportKey,
  type Format,
  lookupKey,
  NOT_FOUND,
  type ResolvedModule,
  SNAPSHOT_FILE,
  type Snapshot,
  splitQuery,
  TYPESCRIPT_FILE,
} from "../snapshot.ts";
import type { DynamicLoad } from "./analyze.ts";
import { loadCompiler, type Oxc } from "./compiler.ts";
import { describeEntry } from "./entry-info.ts";
import { ExportFinder } from "./exports.ts";
import { isImportedLate, isInert, LATE_IMPORT_PROBLEM } from "./import-order.ts";
import { buildLibrary, isLibrary, type WantedNames } from "./libraries.ts";
import { formatProblem, offsetOfImport } from "./problem.ts";
import { type Redirect, rewriteModule, type StaticImport } from "./rewrite.ts";
import { commonJsShim, starShim } from "./shims.ts";
import { type Source, SourceReader } from "./sources.ts";
import type { Node } from "./syntax.ts";

/** Matches a call that the transpiler adds to CommonJS, to get one of its helpers. */
const HELPER_REQUIRE = /require\("(@oxc-project[^"]+)"\)/g;

export async function compileGraph(request: BuildRequest): Promise<BuildOutput> {
  const output = await new Graph(request, await loadCompiler()).compile();
  // A snapshot is also stale once the code that made it has changed.
  for (const path of compilerFiles()) output.sources[path] = fingerprint(path);
  return output;
}

/** Lists the loader's files that shape a snapshot, and the package.json that pins rolldown. */
function compilerFiles(): string[] {
  const src = dirname(import.meta.dirname);
  const typeScript = [import.meta.dirname, src].flatMap((folder) => {
    const withoutTests = readdirSync(folder).filter((name) => /^[^.]+\.ts$/.test(name));
    return withoutTests.map((name) => join(folder, name));
  });
  return [
    ...typeScript,
    join(src, "bootstrap", "imports.js"),
    join(WORKBENCH_ROOT, "package.json"),
  ];
}

class Graph {
  readonly #request: BuildRequest;
  readonly #oxc: Oxc;
  readonly #reader: SourceReader;
  readonly #exports: ExportFinder;
  /** The text of each file in the snapshot's folder, by its name. */
  readonly #files: Record<string, string> = {};
  readonly #modules: Snapshot["modules"];
  readonly #dynamicTargets: Snapshot["dynamicTargets"] = {};
  readonly #missingExports: Snapshot["missingExports"] = {};
  /** What is imported from each library. They are bundled last, when all of that is known. */
  readonly #libraries = new Map<string, WantedNames>();
  #fileCount = 0;

  constructor(request: BuildRequest, oxc: Oxc) {
    this.#request = request;
    this.#oxc = oxc;
    this.#reader = new SourceReader(oxc);
    this.#exports = new ExportFinder(oxc, this.#reader);
    this.#modules = { ...request.onDemand?.loaded };
  }

  async compile(): Promise<BuildOutput> {
    const entry = this.#addEntry();
    this.#passProblemsToImporters();
    const snapshot = this.#describe(entry);

    const sources: Fingerprints = { ...this.#reader.fingerprints };
    for (const [path, names] of this.#libraries) {
      // Code that is loaded later may want any name.
      const library = await buildLibrary(this.#oxc, path, snapshot.isSelfContained ? names : "all");
      this.#files[this.#modules[path]!.file] = library.code;
      Object.assign(sources, library.sources);
    }

    this.#files[SNAPSHOT_FILE] = JSON.stringify(snapshot);
    const hasProblem = Object.values(this.#modules).some(({ problem }) => problem !== undefined);
    return { files: this.#files, sources, hasProblem };
  }

  /** A module can't run if one that it imports has a problem. */
  #passProblemsToImporters(): void {
    for (const [path, module] of Object.entries(this.#modules)) {
      const reached = this.#withDependencies(path).map((each) => this.#modules[each]);
      module.problem ??= reached.find((each) => each?.problem)?.problem;
    }
  }

  #describe(entry: ResolvedModule): Snapshot {
    const paths = Object.keys(this.#modules).filter((path) => this.#reader.hasRead(path));
    const sources = paths.map((path) => this.#reader.read(path));
    const entryNodes = paths.includes(entry.path) ? this.#nodesOf(entry.path) : [];
    const allNodes = paths.flatMap((path) => this.#nodesOf(path));

    const imports = Object.values(this.#modules).flatMap(({ dependencies }) => dependencies);
    const isSelfContained =
      this.#request.onDemand === undefined &&
      sources.every(isStaticEsModule) &&
      imports.every((path) => path in this.#modules);
    return {
      entry,
      entryInfo: describeEntry(entryNodes, allNodes),
      imported: this.#withDependencies(entry.path),
      modules: this.#modules,
      dynamicTargets: this.#dynamicTargets,
      missingExports: this.#missingExports,
      // A self-contained snapshot loads nothing later, so its loader never checks for changes.
      sources: isSelfContained ? {} : this.#reader.fingerprints,
      isSelfContained,
      mayStartChildren: sources.some(({ analysis }) => analysis?.mayStartChildren),
    };
  }

  // These add modules.

  #addEntry(): ResolvedModule {
    const { entry, onDemand } = this.#request;
    const importer = onDemand?.importer ?? entry;
    const kind = onDemand?.kind ?? "import";
    const { path, error } = this.#reader.resolver.resolve(entry, importer, kind);
    if (path === undefined) {
      const format = "module";
      this.#modules[entry] = { file: NOT_FOUND, format, dependencies: [], problem: error };
      return { path: entry, format };
    }
    if (onDemand === undefined) return this.#addSource(path);
    if (onDemand.recompiles) delete this.#modules[path];
    return this.#addTarget(path, importer);
  }

  /** Adds the file that an import leads to, unless Node can load that by itself. */
  #addTarget(path: string, importer: string, names: WantedNames = "all"): ResolvedModule {
    if (isLibrary(path)) return this.#addLibrary(path, names);
    if (!isLeftToNode(path, importer)) return this.#addSource(path);
    const isEsModule =
      path.endsWith(".mjs") ||
      (path.endsWith(".js") && this.#reader.resolver.isInModulePackage(path));
    return { path, format: isEsModule ? "module" : "commonjs" };
  }

  #addLibrary(path: string, names: WantedNames): ResolvedModule {
    if (!this.#modules[path]) {
      const file = this.#nextFileName("workbench", "module");
      this.#modules[path] = { file, format: "module", dependencies: [] };
      this.#libraries.set(path, []);
    }
    // A library that the solver has already loaded is not in `#libraries`, and needs no new bundle.
    const earlier = this.#libraries.get(path);
    if (earlier !== undefined && earlier !== "all") {
      this.#libraries.set(path, names === "all" ? "all" : [...earlier, ...names]);
    }
    return { path, format: "module" };
  }

  #addSource(path: string): ResolvedModule {
    const existing = this.#modules[path];
    if (existing) return { path, format: existing.format };

    const source = this.#reader.read(path);
    const { format, isHybrid, problem, analysis, code } = source;
    const file = this.#nextFileName(basename(path), format);
    const commonJsStars = this.#exports.followStars(path).commonJs;
    // The module is listed before its imports are followed, since they may lead back to it.
    this.#modules[path] = { file, format, dependencies: [], isHybrid, commonJsStars, problem };
    this.#files[file] = rewriteModule(this.#oxc, path, source, {
      redirect: (imported) => this.#addImport(path, imported),
      isType: (specifier, name) =>
        TYPESCRIPT_FILE.test(path) && this.#exports.isType(specifier, path, name),
    });

    for (const load of analysis?.dynamicLoads ?? []) this.#addDynamicLoad(path, load);
    // The analysis is of the source, so it hasn't seen the transpiler's own `require` calls.
    for (const [, helper] of code.matchAll(HELPER_REQUIRE)) {
      this.#dynamicTargets[lookupKey(helper!, path, "require")] = this.#addTarget(helper!, path);
    }
    return { path, format };
  }

  /** Compiles ahead what `require`, `import()` or a Worker may ask for, to save time in the run. */
  #addDynamicLoad(importer: string, { kind, specifier }: DynamicLoad): void {
    if (namesNoFile(specifier)) return;
    const { resolver } = this.#reader;
    const request = kind === "require" ? specifier : splitQuery(specifier).file;
    if (kind === "child") {
      // A child's file is named by a path, never by a package.
      const asPath = isAbsolute(request) ? request : `./${request}`;
      const { path } = resolver.resolve(asPath, importer, "import");
      if (path !== undefined) this.#addTarget(path, importer);
      return;
    }
    const { path } = resolver.resolve(request, importer, kind);
    if (path === undefined) return;
    this.#dynamicTargets[lookupKey(request, importer, kind)] = this.#addTarget(path, importer);
  }

  // These deal with one `import` or `export … from` statement.

  /** Adds what a statement imports, and returns where the compiled statement must point. */
  #addImport(importer: string, imported: StaticImport): Redirect {
    const { specifier, names, wildcard } = imported;
    const module = this.#modules[importer]!;
    if (namesNoFile(specifier)) {
      module.dependencies.push(specifier);
      return this.#importDirectly(importer, imported, specifier);
    }

    const { file, query } = splitQuery(specifier);
    const { path, error } = this.#reader.resolveImport(file, importer);
    if (path === undefined) {
      module.problem ??= this.#problemAtImport(error, importer, specifier);
      return { specifier, isShim: false };
    }

    const target = this.#addTarget(path, importer, wildcard === "none" ? names : "all");
    module.dependencies.push(path);
    // Only Node's `import` can make the copy that a query asks for. This dependency is not in
    // `#modules`, so it keeps the snapshot from counting as self-contained.
    if (query) module.dependencies.push(path + query);
    if (this.#wouldRunTooEarly(importer, specifier, path)) {
      module.problem ??= this.#problemAtImport(LATE_IMPORT_PROBLEM, importer, specifier);
    }
    return this.#chooseRedirect(importer, imported, target, query);
  }

  /** A statement imports its target directly if Node can see the names there, and else a shim. */
  #chooseRedirect(
    importer: string,
    imported: StaticImport,
    { path, format }: ResolvedModule,
    query: string,
  ): Redirect {
    const { names, wildcard } = imported;
    const module = this.#modules[path];
    const importSource = (): Redirect =>
      this.#importDirectly(importer, imported, pathToFileURL(path).href + query);

    // For `export *`, Node finds some names in plain CommonJS, and the loader adds the others.
    const isStarFromJavaScript = wildcard === "star" && !TYPESCRIPT_FILE.test(path);
    if (format === "commonjs" && isStarFromJavaScript) return importSource();
    if (format === "commonjs" || module?.isHybrid) {
      const unwrapsDefault = this.#reader.read(importer).settings.isCompiledToCommonJs;
      return this.#importShim(commonJsShim(path, names, { unwrapsDefault }));
    }
    // An ES module of a registry package isn't compiled.
    if (module === undefined) return importSource();

    // A file has an absolute path if the solver has already loaded it from another snapshot.
    const file = isAbsolute(module.file) ? pathToFileURL(module.file).href : `./${module.file}`;
    const specifier = file + query;
    if (module.commonJsStars?.length) {
      const staticNames = this.#exports.staticNames(path);
      const fromCommonJs = names.filter(
        (name) => name !== "default" && !staticNames.includes(name),
      );
      if (fromCommonJs.length > 0 || wildcard === "namespace") {
        const importsDefault = names.includes("default");
        return this.#importShim(starShim({ path, specifier, names: fromCommonJs, importsDefault }));
      }
    }
    return this.#importDirectly(importer, imported, specifier);
  }

  /** Node checks the names of a direct import at load. This prepares the message for each. */
  #importDirectly(importer: string, { specifier, names }: StaticImport, target: string): Redirect {
    const advice = "Check the name, or use import type for a type.";
    for (const name of names) {
      const cause = `"${specifier}" does not export "${name}". ${advice}`;
      const key = exportKey(target, name);
      this.#missingExports[key] ??= this.#problemAtImport(cause, importer, specifier, name);
    }
    return { specifier: target, isShim: false };
  }

  #importShim(code: string): Redirect {
    const file = this.#nextFileName("shim", "module");
    this.#files[file] = code;
    return { specifier: `./${file}`, isShim: true };
  }

  #problemAtImport(cause: string, importer: string, specifier: string, name?: string): string {
    const offset = offsetOfImport(this.#nodesOf(importer), specifier, name);
    return formatProblem(cause, importer, this.#reader.read(importer).text, offset);
  }

  /** Whether it may matter that an import runs before the code above it. See `import-order.ts`. */
  #wouldRunTooEarly(importer: string, specifier: string, path: string): boolean {
    return (
      this.#reader.read(importer).settings.isCompiledToCommonJs &&
      isImportedLate(this.#nodesOf(importer)[0]!, specifier) &&
      this.#withDependencies(path).some((each) => this.#mayRunCode(each))
    );
  }

  /** Whether loading a file may do more than declare things. */
  #mayRunCode(path: string): boolean {
    if (isLibrary(path) || isBuiltin(path)) return false;
    // A registry package isn't read just to find that out.
    const isKnown = path in this.#modules || this.#reader.hasRead(path);
    return !isKnown || !isInert(this.#nodesOf(path)[0]);
  }

  /** A data file, and one that failed to compile, have no nodes. */
  #nodesOf(path: string): readonly Node[] {
    return this.#reader.read(path).analysis?.nodes ?? [];
  }

  /** Returns a source and everything that it imports statically, directly or not. */
  #withDependencies(path: string): string[] {
    const reached = new Set([path]);
    // The loop also visits the paths that it adds.
    for (const each of reached) {
      for (const dependency of this.#modules[each]?.dependencies ?? []) reached.add(dependency);
    }
    return [...reached];
  }

  /** Gives a name such as `0-index-ts.mjs`. The number keeps files of the same name apart. */
  #nextFileName(name: string, format: Format): string {
    const number = this.#fileCount++;
    const extension = format === "module" ? "mjs" : "cjs";
    return `${number}-${name.replace(/\W/g, "-")}.${extension}`;
  }
}

function isStaticEsModule({ format, isHybrid, analysis }: Source): boolean {
  return format === "module" && !isHybrid && !analysis?.loadsDynamically;
}

/**
 * A registry package runs where it lies, since it may read files beside itself. Its TypeScript and
 * JSON are compiled all the same: Node won't strip types there, or import JSON by name.
 */
function isLeftToNode(path: string, importer: string): boolean {
  const folder = packageFolder(path);
  const isInOtherPackage = folder !== undefined && folder !== packageFolder(importer);
  if (isInOtherPackage) return !TYPESCRIPT_FILE.test(path) && !path.endsWith(".json");
  return path.endsWith(".node") || path.endsWith(".wasm");
}

/** Returns the folder of the installed package that holds a file, if any. */
function packageFolder(path: string): string | undefined {
  return /^.*[\\/]node_modules[\\/](?:@[^\\/]+[\\/])?[^\\/]+/.exec(path)?.[0];
}
