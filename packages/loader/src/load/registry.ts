/**
 * Tracks the compiled modules of one process: those of the snapshot, and those that are compiled on
 * demand. `require` and `import()` must give a file as it is at that moment. So once any source has
 * changed, the registry forgets every module that Node can still replace.
 */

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
  NOT_FOUND,
  type ResolvedModule,
  SNAPSHOT_FILE,
  type Snapshot,
} from "../snapshot.ts";
import { compileOnDemand } from "./on-demand.ts";

// The day may replace these.
const { readFileSync } = fs;
const { parse } = JSON;

/** What the loader needs from the process that it runs in. */
export interface LoaderHost {
  /** The folder for files that are compiled on demand. The host removes it. */
  readonly scratchFolder: string;
  /** Runs the loader's own work off the solver's clock. Long work also pauses the timeout. */
  runUntimed<Result>(work: () => Result, isLong?: boolean): Result;
  /** Is called for each snapshot, before any of its code runs. */
  onSnapshot(snapshot: Snapshot, isOnDemand: boolean): void;
}

/** A call of `require` or `import()`. */
export interface LoadRequest {
  readonly specifier: string;
  readonly importer: string;
  readonly kind: ImportKind;
  /** Whether the call had a query, as in `./a.ts?2`, which asks for another copy of the module. */
  readonly wantsCopy?: boolean;
}

/** A target has no `module` if Node loads the file by itself. */
export interface LoadTarget extends ResolvedModule {
  readonly module: CompiledModule | undefined;
}

export class Registry {
  readonly snapshot: Snapshot;
  readonly missingExports: Snapshot["missingExports"] = {};
  readonly #host: LoaderHost;
  /** The modules, by their sources' paths. */
  readonly #modules = new Map<string, CompiledModule>();
  /** Where each known request leads, by `lookupKey`. */
  readonly #targets = new Map<string, ResolvedModule>();
  /**
   * Maps each source to its newest compiled file, and each compiled file to itself. Nothing here is
   * forgotten, since a stack trace may name any file that has run.
   */
  readonly #compiledFiles = new Map<string, string>();
  /** The ES modules that Node has linked, which can't be replaced. */
  readonly #linked = new Set<string>();
  /** The linked modules whose sources may have changed since. */
  #stale = new Set<string>();
  /** What each snapshot depends on. */
  #sources: Fingerprints[] = [];
  /** `isUnchanged` keeps these, to speed up its next check. */
  #stamps = {};

  constructor(folder: string, host: LoaderHost) {
    this.#host = host;
    this.snapshot = this.#addSnapshot(folder, { isOnDemand: false });
  }

  get(path: string): CompiledModule | undefined {
    return this.#modules.get(path);
  }

  /** Whether a path is a source that this process has ever had compiled. */
  wasCompiled(path: string): boolean {
    const file = this.#compiledFiles.get(path);
    return file !== undefined && file !== path;
  }

  /** Node runs an ES module under the compiled file's URL, and CommonJS under its source's path. */
  compiledFile(scriptName: string): string | undefined {
    const path = scriptName.startsWith("file:") ? fileURLToPath(scriptName) : scriptName;
    return this.#compiledFiles.get(path);
  }

  /**
   * Records that Node is about to link a module and its imports, and returns its compiled file.
   * Throws its compile error, if any. Running a copy leaves the module itself unlinked.
   */
  prepareToRun(path: string, module: CompiledModule, { isCopy = false } = {}): string {
    if (module.problem) throw new AocError("BAD_PLUGIN", module.problem);
    if (module.format === "module" && !isCopy) this.#linked.add(path);
    for (const dependency of module.dependencies) {
      const imported = this.get(dependency);
      if (imported?.format === "module" && !this.#linked.has(dependency)) {
        this.prepareToRun(dependency, imported);
      }
    }
    return module.file;
  }

  /** Finds the target of a request without compiling, if it is known and still valid. */
  lookUp({ specifier, importer, kind, wantsCopy }: LoadRequest): LoadTarget | undefined {
    this.#host.runUntimed(() => this.#forgetIfChanged());
    const target = this.#targets.get(lookupKey(specifier, importer, kind));
    const path = target?.path ?? explicitPath(specifier, importer);
    if (path === undefined) return undefined;
    if (wantsCopy && this.#stale.has(path)) return undefined;

    const module = this.get(path);
    if (module) return { path, format: module.format, module };
    // A known target with no compiled module is a file that Node loads by itself.
    return target ? { ...target, module: undefined } : undefined;
  }

  /** Resolves a request, and compiles its file as it is now. */
  compile({ specifier, importer, kind, wantsCopy = false }: LoadRequest): LoadTarget {
    const loaded = Object.fromEntries(this.#modules);
    const onDemand = { importer, kind, loaded, recompiles: wantsCopy };
    const compileAndAdd = (): Snapshot => {
      const folder = compileOnDemand({ entry: specifier, onDemand }, this.#host.scratchFolder);
      return this.#addSnapshot(folder, { isOnDemand: true });
    };
    const isLong = true;
    const { entry, modules } = this.#host.runUntimed(compileAndAdd, isLong);

    const module = modules[entry.path];
    if (module?.file !== NOT_FOUND) this.#targets.set(lookupKey(specifier, importer, kind), entry);
    return { ...entry, module };
  }

  #forgetIfChanged(): void {
    if (this.#sources.every((sources) => isUnchanged(sources, this.#stamps))) return;
    for (const path of this.#modules.keys()) {
      if (!isCompilerHelper(path) && !this.#linked.has(path)) this.#modules.delete(path);
    }
    for (const [key, { path }] of this.#targets) {
      if (!isCompilerHelper(path)) this.#targets.delete(key);
    }
    this.#stale = new Set(this.#linked);
    this.#sources = [];
    this.#stamps = {};
  }

  #addSnapshot(folder: string, { isOnDemand }: { isOnDemand: boolean }): Snapshot {
    const snapshot: Snapshot = parse(readFileSync(join(folder, SNAPSHOT_FILE), "utf8"));
    for (const [path, listed] of Object.entries(snapshot.modules)) {
      // An on-demand snapshot also lists the modules that it was told to share.
      const isShared = isAbsolute(listed.file);
      if (isShared || listed.file === NOT_FOUND) continue;
      const module = { ...listed, file: join(folder, listed.file) };
      snapshot.modules[path] = module;
      if (!this.#linked.has(path)) this.#modules.set(path, module);
      this.#compiledFiles.set(path, module.file);
      this.#compiledFiles.set(module.file, module.file);
    }
    for (const [key, target] of Object.entries(snapshot.dynamicTargets)) {
      this.#targets.set(key, target);
    }
    Object.assign(this.missingExports, snapshot.missingExports);
    this.#sources.push(snapshot.sources);
    this.#host.onSnapshot(snapshot, isOnDemand);
    return snapshot;
  }
}

/** A helper of the compiler goes by its specifier. It has no path by which to be found again. */
function isCompilerHelper(path: string): boolean {
  return !isAbsolute(path);
}

/** Returns the path that a relative, absolute or `file:` specifier names. A package has none. */
function explicitPath(specifier: string, importer: string): string | undefined {
  if (specifier.startsWith("file:")) return fileURLToPath(specifier);
  const isPath = specifier.startsWith(".") || isAbsolute(specifier);
  return isPath ? resolve(dirname(importer), specifier) : undefined;
}
