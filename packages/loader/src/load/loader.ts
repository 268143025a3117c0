/**
 * Loads a snapshot's modules, and makes each appear to run from its source's path.
 * `module.registerHooks` can replace much of this loader once Node 22.15 is the oldest supported version.
 */

import { dirname } from "node:path";
import { pathToFileURL } from "node:url";
import { AocError } from "@aoc-workbench/core/host";
import { nodeModule } from "../node-module.ts";
import { LOADER_EXPRESSION, LOADER_KEY, type Snapshot, splitQuery } from "../snapshot.ts";
import { mapCallSites } from "./call-sites.ts";
import { createModule, createParent, hookRequire, withCommonJsStars } from "./common-js.ts";
import { replaceImports } from "./eval.ts";
import { type LoaderHost, type LoadTarget, Registry } from "./registry.ts";
import { linkWithVm } from "./vm-linker.ts";

export type Namespace = Record<string, unknown>;

const MISSING_EXPORT = /module '(.*)' does not provide an export named '(.*)'/;

export class Loader {
  readonly snapshot: Snapshot;
  /** The `module` of the entry, if it is an ES module that also uses `module.exports`. */
  entryModule: NodeJS.Module | undefined;
  readonly entry: LoadTarget;
  readonly registry: Registry;
  /** As under Node, a second `import()` of a specifier gives the same module as the first. */
  readonly #imports = new Map<string, LoadTarget>();
  #main: string | undefined;
  #evaluateEntry: (() => Promise<Namespace>) | undefined;

  constructor(folder: string, host: LoaderHost) {
    this.registry = new Registry(folder, host);
    this.snapshot = this.registry.snapshot;
    const { entry, modules, isSelfContained } = this.snapshot;
    this.entry = { ...entry, module: modules[entry.path] };
    Object.defineProperty(globalThis, LOADER_KEY, { value: this });
    if (!isSelfContained) hookRequire(this.registry, host);
    mapCallSites(isSelfContained);
  }

  /** The URL under which Node runs the entry. */
  get entryUrl(): string {
    const { path, format, module } = this.entry;
    return pathToFileURL(format === "module" ? module!.file : path).href;
  }

  /** Does the loading that runs none of the day's code. Rejects if the day has a compile error. */
  async prepare(): Promise<void> {
    const file = this.registry.fileToRun(this.entry.path, this.entry.module!);
    if (this.snapshot.isSelfContained)
      this.#evaluateEntry ??= await this.#explainMissingExport(linkWithVm(file));
  }

  /** Has Node compile the entry and its static imports now, so that a benchmark can time their running alone. */
  async precompile(): Promise<void> {
    // A main module needs this built-in.
    nodeModule();
    if (this.#evaluateEntry || this.entry.format !== "module") return;
    // Node links a whole graph before it runs any of it, and the first import then stops the run.
    const source = `import "data:text/javascript,throw 0"; import ${JSON.stringify(this.entryUrl)};`;
    await import(`data:text/javascript,${encodeURIComponent(source)}`).catch(() => {});
  }

  /** Runs the entry. With `isMain`, it runs as under `node FILE`. */
  async loadEntry(isMain: boolean): Promise<Namespace> {
    await this.prepare();
    if (isMain) this.#setMain(this.entry.path);
    return this.#evaluateEntry?.() ?? this.#load(this.entry, "", { isMain });
  }

  /** Runs the file of a Worker or a fork. */
  async runAsMain(path: string): Promise<void> {
    const found = this.#resolve(path, path);
    this.#setMain(found.path);
    await this.#load(found, "", { isMain: true });
  }

  /** Compiled code calls this in place of `import()`. */
  async import(
    importer: string,
    request: string | URL,
    options?: ImportCallOptions,
    unwrapsDefault = false,
  ): Promise<Namespace> {
    const specifier = String(request);
    if (nodeModule().isBuiltin(specifier) || specifier.startsWith("data:"))
      return import(specifier, options);
    const [file, query] = splitQuery(specifier);
    const key = `${importer}\n${specifier}`;
    const cached = this.#imports.get(key);
    const found = cached ?? this.#resolve(file, importer, query !== "");
    if (!found.module?.problem) this.#imports.set(key, found);
    // JSON is CommonJS here, but a query makes Node read it again.
    if (query && !cached && found.path.endsWith(".json")) delete nodeModule()._cache[found.path];
    return this.#load(found, query, { unwrapsDefault }, options);
  }

  /** Compiled code passes the text for `eval` and `Function` through this. */
  rewriteEval(importer: string, code: unknown): unknown {
    if (typeof code !== "string" || !code.includes("import")) return code;
    return replaceImports(
      code,
      `${LOADER_EXPRESSION}.import.bind(${LOADER_EXPRESSION}, ${JSON.stringify(importer)})`,
    );
  }

  /** Compiled code calls this to import a CommonJS file. `unwrapsDefault` takes a compiled module's own default export, as tsc's output does. */
  namespaceOf(path: string, { isMain = false, unwrapsDefault = false }): Namespace {
    const exported = nodeModule()._load(path, createParent(isMain), isMain) as Namespace;
    if (exported?.[Symbol.toStringTag as never] === "Module" && !exported.__esModule)
      return exported;
    const members = typeof exported === "string" ? {} : { ...exported };
    // Under ts-node, `import * as f` of an exported function can be called.
    const namespace =
      typeof exported === "function" ? Function.prototype.bind.call(exported, undefined) : {};
    const own = unwrapsDefault && exported?.__esModule ? exported.default : exported;
    Object.defineProperties(
      namespace,
      Object.getOwnPropertyDescriptors({ ...members, default: own }),
    );
    // Members of a prototype count too, since a file may export an instance.
    return Object.setPrototypeOf(namespace, Object(exported) === exported ? exported : null);
  }

  /** Compiled code calls this to import a module that has `export *` from CommonJS. */
  withStars(namespace: Namespace, path: string): Namespace {
    return withCommonJsStars(namespace, this.registry.get(path));
  }

  /** Compiled code calls this before it uses `import.meta`, and for the variables that CommonJS has. */
  fillMeta(meta: ImportMeta, path: string): object {
    const query = splitQuery(meta.url ?? "")[1];
    const url = pathToFileURL(path).href + query;
    const main = path === this.#main && !query;
    const module = main ? process.mainModule! : createModule(path, false);
    if (path === this.entry.path && !query) this.entryModule = module;
    const resolve = (specifier: string): string => {
      if (nodeModule().isBuiltin(specifier)) return specifier.replace(/^(?!node:)/, "node:");
      return /^\.{0,2}\/|^\w+:/.test(specifier)
        ? new URL(specifier, url).href
        : pathToFileURL(this.#resolve(specifier, path).path).href;
    };
    Object.assign(meta, { url, filename: path, dirname: dirname(path), main, resolve });
    const require = nodeModule().createRequire(path);
    return { require, module, exports: module.exports, __dirname: dirname(path), __filename: path };
  }

  #setMain(path: string): void {
    this.#main = path;
    process.argv[1] = path;
    // Node takes every `require.main` from `process.mainModule`, and replaces that for a CommonJS entry.
    process.mainModule = createModule(path, true);
  }

  #resolve(specifier: string, importer: string, hasQuery = false): LoadTarget {
    return (
      this.registry.lookUp(specifier, importer, "import", hasQuery) ??
      this.registry.compile(specifier, importer, "import", hasQuery)
    );
  }

  async #load(
    { path, format, module }: LoadTarget,
    query: string,
    commonJsOptions: { isMain?: boolean; unwrapsDefault?: boolean },
    options?: ImportCallOptions,
  ): Promise<Namespace> {
    if (format === "commonjs") return this.namespaceOf(path, commonJsOptions);
    const file = module ? this.registry.fileToRun(path, module, query !== "") : path;
    const importing = import(pathToFileURL(file).href + query, module ? undefined : options);
    return withCommonJsStars(await this.#explainMissingExport(importing), module);
  }

  /** Replaces Node's error for a missing export, which would name a compiled file. */
  #explainMissingExport<Result>(linking: Promise<Result>): Promise<Result> {
    return linking.catch((error: unknown) => {
      const [, specifier, name] =
        MISSING_EXPORT.exec(error instanceof SyntaxError ? error.message : "") ?? [];
      const problem = this.registry.missingExports[`${specifier} ${name}`];
      throw problem ? new AocError("BAD_PLUGIN", problem) : error;
    });
  }
}
