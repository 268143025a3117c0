/** Tracks the compiled modules of one process: those of the snapshot, and those that are compiled on demand. */

import fs from "node:fs";
import { dirname, isAbsolute, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { AocError } from "@aoc-workbench/core/host";
import type { Fingerprints } from "../bootstrap/cache.cjs";
import { isUnchanged } from "../bootstrap/fingerprint.cjs";
import {
  type CompiledModule,
  type ImportKind,
  lookupKey,
  type ResolvedModule,
  SNAPSHOT_FILE,
  type Snapshot,
} from "../snapshot.ts";
import { compileOnDemand } from "./on-demand.ts";

const { readFileSync } = fs;
const { parse } = JSON;

export interface LoaderHost {
  /** The folder for files that are compiled on demand. The host removes it. */
  readonly scratchFolder: string;
  /** Runs the loader's own work without counting it as the solver's time. */
  runUntimed<Result>(work: () => Result, isLong?: boolean): Result;
  onSnapshot(snapshot: Snapshot, isOnDemand: boolean): void;
}

/** A target has no `module` if Node loads the file by itself. */
export interface LoadTarget extends ResolvedModule {
  readonly module: CompiledModule | undefined;
}

export class Registry {
  readonly snapshot: Snapshot;
  readonly missingExports: Snapshot["missingExports"] = {};
  readonly #host: LoaderHost;
  readonly #modules = new Map<string, CompiledModule>();
  readonly #targets = new Map<string, ResolvedModule>();
  /** Maps each source to its newest compiled file, and each compiled file to itself. No entry is evicted. */
  readonly #compiledFiles = new Map<string, string>();
  /** The ES modules that Node has linked, which can't be replaced. */
  readonly #linked = new Set<string>();
  /** The linked modules whose sources may have changed since. */
  #stale = new Set<string>();
  #sources: Fingerprints[] = [];
  #stamps = {};

  constructor(folder: string, host: LoaderHost) {
    this.#host = host;
    this.snapshot = this.#addSnapshot(folder, false);
  }

  get(path: string): CompiledModule | undefined {
    return this.#modules.get(path);
  }

  wasCompiled(path: string): boolean {
    return (this.#compiledFiles.get(path) ?? path) !== path;
  }

  /** Node runs an ES module under the compiled file's name, and CommonJS under its source's. */
  compiledFile(scriptName: string): string | undefined {
    return this.#compiledFiles.get(
      scriptName.startsWith("file:") ? fileURLToPath(scriptName) : scriptName,
    );
  }

  /** Returns a module's compiled file and marks it as linked, or throws its compile error. */
  fileToRun(path: string, module: CompiledModule, hasQuery = false): string {
    if (module.problem) throw new AocError("BAD_PLUGIN", module.problem);
    if (module.format === "module" && !hasQuery) this.#linked.add(path);
    for (const dependency of module.dependencies) {
      if (!this.#linked.has(dependency) && this.get(dependency)?.format === "module")
        this.fileToRun(dependency, this.get(dependency)!);
    }
    return module.file;
  }

  /** Finds what is already compiled for a specifier, if its sources haven't changed. */
  lookUp(
    specifier: string,
    importer: string,
    kind: ImportKind,
    hasQuery = false,
  ): LoadTarget | undefined {
    this.#host.runUntimed(() => this.#evictIfChanged());
    const target = this.#targets.get(lookupKey(specifier, importer, kind));
    const path = target?.path ?? explicitPath(specifier, importer);
    const module = this.get(path);
    if (hasQuery && this.#stale.has(path)) return undefined;
    return module ? { path, format: module.format, module } : target && { ...target, module };
  }

  /** Compiles a file as it is now. */
  compile(specifier: string, importer: string, kind: ImportKind, recompiles = false): LoadTarget {
    const onDemand = { importer, kind, loaded: Object.fromEntries(this.#modules), recompiles };
    const compile = (): string =>
      compileOnDemand({ entry: specifier, onDemand }, this.#host.scratchFolder);
    const { entry, modules } = this.#host.runUntimed(
      () => this.#addSnapshot(compile(), true),
      true,
    );
    const module = modules[entry.path];
    if (module?.file !== "") this.#targets.set(lookupKey(specifier, importer, kind), entry);
    return { ...entry, module };
  }

  #evictIfChanged(): void {
    if (this.#sources.every((sources) => isUnchanged(sources, this.#stamps))) return;
    // A compiler helper has no path by which it could be found again, so it is kept.
    const isKept = (path: string): boolean => !isAbsolute(path);
    for (const path of this.#modules.keys())
      if (!isKept(path) && !this.#linked.has(path)) this.#modules.delete(path);
    for (const [key, { path }] of this.#targets) if (!isKept(path)) this.#targets.delete(key);
    this.#stale = new Set(this.#linked);
    this.#sources = [];
    this.#stamps = {};
  }

  #addSnapshot(folder: string, isOnDemand: boolean): Snapshot {
    const snapshot: Snapshot = parse(readFileSync(join(folder, SNAPSHOT_FILE), "utf8"));
    for (const [path, { file, ...rest }] of Object.entries(snapshot.modules)) {
      if (file === "" || isAbsolute(file)) continue;
      const module = { ...rest, file: join(folder, file) };
      snapshot.modules[path] = module;
      if (!this.#linked.has(path)) this.#modules.set(path, module);
      this.#compiledFiles.set(path, module.file).set(module.file, module.file);
    }
    for (const [key, target] of Object.entries(snapshot.dynamicTargets))
      this.#targets.set(key, target);
    Object.assign(this.missingExports, snapshot.missingExports);
    this.#sources.push(snapshot.sources);
    this.#host.onSnapshot(snapshot, isOnDemand);
    return snapshot;
  }
}

/** Returns the path that a relative, absolute or `file:` specifier names, or an empty string for a package. */
function explicitPath(specifier: string, importer: string): string {
  if (specifier.startsWith("file:")) return fileURLToPath(specifier);
  return specifier.startsWith(".") || isAbsolute(specifier)
    ? resolve(dirname(importer), specifier)
    : "";
}
