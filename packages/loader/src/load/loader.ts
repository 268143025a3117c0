/**
 * Loads a snapshot's modules, and makes each appear to run from its source's path. The sandbox
 * calls the first group of methods below. Compiled code calls the second, through `globalThis`:
 * `compile/rewrite.ts` and `compile/shims.ts` write those calls.
 *
 * `module.registerHooks` can replace much of this once Node 22.15 is the oldest supported version.
 */

import { dirname } from "node:path";
import { pathToFileURL } from "node:url";
import { AocError } from "@aoc-workbench/core/host";
import { isBuiltin, namesNoFile, nodeModule } from "../node-module.ts";
import {
  exportKey,
  LOADER_EXPRESSION,
  LOADER_KEY,
  type Snapshot,
  splitQuery,
} from "../snapshot.ts";
import { mapStackTraces, mapUtilCallSites } from "./call-sites.ts";
import {
  type CommonJsImportOptions,
  createModule,
  importCommonJs,
  type Namespace,
  withCommonJsStars,
} from "./common-js.ts";
import { replaceImports } from "./eval.ts";
import { type LoaderHost, type LoadTarget, Registry } from "./registry.ts";
import { hookRequire } from "./require-hooks.ts";
import { linkWithVm } from "./vm-linker.ts";

interface LoadOptions extends CommonJsImportOptions {
  /** A query such as `?2` makes Node run another copy of an ES module. */
  readonly query?: string;
  /** The second argument of `import()`. */
  readonly importOptions?: ImportCallOptions;
}

const MISSING_EXPORT = /module '(.*)' does not provide an export named '(.*)'/;
const PATH_OR_URL = /^\.{0,2}\/|^\w+:/;

export class Loader {
  readonly registry: Registry;
  readonly snapshot: Snapshot;
  readonly entry: LoadTarget;
  /** The `module` of the entry, if it is an ES module that also uses `module.exports`. */
  entryModule: NodeJS.Module | undefined;
  /** As under Node, a second `import()` of a specifier gives the same module as the first. */
  readonly #earlierImports = new Map<string, LoadTarget>();
  #mainPath: string | undefined;
  /** Runs the entry of a self-contained snapshot, which `prepare` has linked. */
  #runLinkedEntry: (() => Promise<Namespace>) | undefined;

  constructor(folder: string, host: LoaderHost) {
    this.registry = new Registry(folder, host);
    this.snapshot = this.registry.snapshot;
    const { entry, modules, isSelfContained } = this.snapshot;
    this.entry = { ...entry, module: modules[entry.path] };
    Object.defineProperty(globalThis, LOADER_KEY, { value: this });
    mapStackTraces();
    // A self-contained snapshot can reach neither `require` nor `node:util`.
    if (!isSelfContained) {
      hookRequire(this.registry, host);
      mapUtilCallSites();
    }
  }

  // The sandbox calls these.

  /** The URL under which Node runs the entry. */
  get entryUrl(): string {
    const { path, format, module } = this.entry;
    return pathToFileURL(format === "module" ? module!.file : path).href;
  }

  /** Does the loading that runs none of the day's code. Rejects if the day has a compile error. */
  async prepare(): Promise<void> {
    const file = this.registry.prepareToRun(this.entry.path, this.entry.module!);
    if (this.snapshot.isSelfContained) {
      this.#runLinkedEntry ??= await this.#explainMissingExport(linkWithVm(file));
    }
  }

  /** Has Node compile the entry and its imports now, so that a benchmark doesn't time that. */
  async precompile(): Promise<void> {
    // A main module needs `node:module`, which is loaded at its first use.
    nodeModule();
    if (this.#runLinkedEntry || this.entry.format !== "module") return;
    // Node compiles a whole graph before it runs any of it. The first import throws, so the entry
    // is compiled but never run.
    const entry = JSON.stringify(this.entryUrl);
    const source = `import "data:text/javascript,throw 0"; import ${entry};`;
    await import(`data:text/javascript,${encodeURIComponent(source)}`).catch(() => {});
  }

  /** Runs the entry. With `isMain`, it runs as under `node FILE`. */
  async loadEntry({ isMain }: { isMain: boolean }): Promise<Namespace> {
    await this.prepare();
    if (isMain) this.#setMain(this.entry.path);
    if (this.#runLinkedEntry) return this.#runLinkedEntry();
    return this.#load(this.entry, { isMain });
  }

  /** Runs the file of a Worker or a fork. */
  async runAsMain(path: string): Promise<void> {
    const target = this.#resolve(path, path);
    this.#setMain(target.path);
    await this.#load(target, { isMain: true });
  }

  // Compiled code calls these.

  /** Stands in for `import()`. */
  async import(
    importer: string,
    request: string | URL,
    importOptions?: ImportCallOptions,
    unwrapsDefault = false,
  ): Promise<Namespace> {
    const specifier = String(request);
    if (namesNoFile(specifier)) return import(specifier, importOptions);
    const { file, query } = splitQuery(specifier);
    const key = `${importer}\n${specifier}`;
    let target = this.#earlierImports.get(key);
    if (target === undefined) {
      const wantsCopy = query !== "";
      target = this.#resolve(file, importer, { wantsCopy });
      if (!target.module?.problem) this.#earlierImports.set(key, target);
      // JSON is compiled to CommonJS, which has no copies. So Node is made to run it again.
      if (wantsCopy && target.path.endsWith(".json")) delete nodeModule()._cache[target.path];
    }
    return this.#load(target, { query, importOptions, unwrapsDefault });
  }

  /** Sends each `import()` in the code for `eval` or `Function` to this loader. */
  rewriteEval(importer: string, code: unknown): unknown {
    if (typeof code !== "string" || !code.includes("import")) return code;
    const loader = LOADER_EXPRESSION;
    return replaceImports(code, `${loader}.import.bind(${loader}, ${JSON.stringify(importer)})`);
  }

  /** Gives the namespace of a CommonJS file. */
  namespaceOf(path: string, options: CommonJsImportOptions): Namespace {
    return importCommonJs(path, options);
  }

  /** Completes the namespace of a module that has `export *` from CommonJS. */
  withStars(namespace: Namespace, path: string): Namespace {
    return withCommonJsStars(namespace, this.registry.get(path));
  }

  /** Points an ES module's `import.meta` at its source, and returns the variables of CommonJS. */
  fillMeta(meta: ImportMeta, path: string): object {
    const { query } = splitQuery(meta.url ?? "");
    const isCopy = query !== "";
    const isMain = path === this.#mainPath && !isCopy;
    const url = pathToFileURL(path).href + query;
    const resolve = (specifier: string): string => this.#resolveToUrl(specifier, path, url);
    Object.assign(meta, { url, filename: path, dirname: dirname(path), main: isMain, resolve });

    const module = isMain ? process.mainModule! : createModule(path);
    if (path === this.entry.path && !isCopy) this.entryModule = module;
    const require = nodeModule().createRequire(path);
    return { require, module, exports: module.exports, __dirname: dirname(path), __filename: path };
  }

  #setMain(path: string): void {
    this.#mainPath = path;
    process.argv[1] = path;
    // Node takes every `require.main` from here, and replaces this for a CommonJS entry.
    process.mainModule = createModule(path, { isMain: true });
  }

  #resolve(specifier: string, importer: string, { wantsCopy = false } = {}): LoadTarget {
    const request = { specifier, importer, kind: "import", wantsCopy } as const;
    return this.registry.lookUp(request) ?? this.registry.compile(request);
  }

  /** Does the work of `import.meta.resolve`. */
  #resolveToUrl(specifier: string, importer: string, importerUrl: string): string {
    if (isBuiltin(specifier)) {
      return specifier.startsWith("node:") ? specifier : `node:${specifier}`;
    }
    if (PATH_OR_URL.test(specifier)) return new URL(specifier, importerUrl).href;
    return pathToFileURL(this.#resolve(specifier, importer).path).href;
  }

  async #load({ path, format, module }: LoadTarget, options: LoadOptions): Promise<Namespace> {
    if (format === "commonjs") return importCommonJs(path, options);
    const { query = "" } = options;
    const file = module ? this.registry.prepareToRun(path, module, { isCopy: query !== "" }) : path;
    // A compiled file is JavaScript, whatever type the import's attributes give its source.
    const importOptions = module ? undefined : options.importOptions;
    const importing = import(pathToFileURL(file).href + query, importOptions);
    return withCommonJsStars(await this.#explainMissingExport(importing), module);
  }

  /** Replaces Node's error for a missing export, which would name a compiled file. */
  #explainMissingExport<Result>(linking: Promise<Result>): Promise<Result> {
    return linking.catch((error: unknown) => {
      const match = error instanceof SyntaxError ? MISSING_EXPORT.exec(error.message) : null;
      if (match === null) throw error;
      const [, specifier, name] = match;
      const problem = this.registry.missingExports[exportKey(specifier!, name!)];
      throw problem ? new AocError("BAD_PLUGIN", problem) : error;
    });
  }
}
