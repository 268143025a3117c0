/** The compiled modules of one process: those of the snapshot, and those that are compiled while it runs. */

import fs from "node:fs";
import { dirname, isAbsolute, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { AocError } from "@aoc-workbench/core/host";
import type { Sources } from "../../bootstrap/cache.cjs";
import { isUnchanged } from "../../bootstrap/fingerprint.cjs";
import {
  type CompiledModule,
  type How,
  type Link,
  lookupKey,
  SNAPSHOT_FILE,
  type Snapshot,
} from "../snapshot.ts";
import { compileLate } from "./late.ts";

const { readFileSync } = fs;
const { parse } = JSON;

/** What the process that hosts a loader does for it. */
export interface LoaderHost {
  /** For the files that are compiled late. The host removes it. */
  readonly scratch: string;
  /** Runs work of the loader's own, which is no part of the solver's time. */
  offTheClock<Result>(work: () => Result, isLong?: boolean): Result;
  onSnapshot(snapshot: Snapshot, isLate: boolean): void;
}

/** A `module` is missing for a file that is left to Node. */
export interface Found extends Link {
  readonly module: CompiledModule | undefined;
}

export class Registry {
  readonly snapshot: Snapshot;
  readonly missingExports: Snapshot["missingExports"] = {};
  readonly #host: LoaderHost;
  readonly #modules = new Map<string, CompiledModule>();
  readonly #links = new Map<string, Link>();
  /** The newest compiled file of every source, and every compiled file under its own name. Nothing is forgotten here. */
  readonly #files = new Map<string, string>();
  /** The ES modules that Node has linked, which can't be replaced. */
  readonly #linked = new Set<string>();
  /** Those of them that may be older than their sources. */
  #outlived = new Set<string>();
  #sources: Sources[] = [];
  #stamps = {};

  constructor(folder: string, host: LoaderHost) {
    this.#host = host;
    this.snapshot = this.#take(folder, false);
  }

  get(path: string): CompiledModule | undefined {
    return this.#modules.get(path);
  }

  wasCompiled(path: string): boolean {
    return (this.#files.get(path) ?? path) !== path;
  }

  /** Node runs an ES module under the compiled file's name, and CommonJS under its source's. */
  compiledFile(scriptName: string): string | undefined {
    return this.#files.get(scriptName.startsWith("file:") ? fileURLToPath(scriptName) : scriptName);
  }

  /** Gives the file to run, or throws why there is none. `isCopy` is for a module that is loaded with a query. */
  use(path: string, module: CompiledModule, isCopy = false): string {
    if (module.problem) throw new AocError("BAD_PLUGIN", module.problem);
    if (module.format === "module" && !isCopy) this.#linked.add(path);
    for (const needed of module.needs) {
      if (!this.#linked.has(needed) && this.get(needed)?.format === "module")
        this.use(needed, this.get(needed)!);
    }
    return module.file;
  }

  /** What is compiled already for a specifier, if its sources are still as they were. */
  lookUp(specifier: string, importer: string, how: How, isCopy = false): Found | undefined {
    this.#host.offTheClock(() => this.#forgetIfChanged());
    const link = this.#links.get(lookupKey(specifier, importer, how));
    const path = link?.path ?? pathOf(specifier, importer);
    const module = this.get(path);
    if (isCopy && this.#outlived.has(path)) return undefined;
    return module ? { path, format: module.format, module } : link && { ...link, module };
  }

  /** Compiles a file as it is now. */
  compile(specifier: string, importer: string, how: How, isFresh = false): Found {
    const late = { importer, how, loaded: Object.fromEntries(this.#modules), isFresh };
    const { entry, modules } = this.#host.offTheClock(
      () => this.#take(compileLate({ entry: specifier, late }, this.#host.scratch), true),
      true,
    );
    const module = modules[entry.path];
    if (module?.file !== "") this.#links.set(lookupKey(specifier, importer, how), entry);
    return { ...entry, module };
  }

  #forgetIfChanged(): void {
    if (this.#sources.every((sources) => isUnchanged(sources, this.#stamps))) return;
    // A helper of the compiler's has no file by which it could be found again.
    const isKept = (path: string): boolean => !isAbsolute(path);
    for (const path of this.#modules.keys())
      if (!isKept(path) && !this.#linked.has(path)) this.#modules.delete(path);
    for (const [key, { path }] of this.#links) if (!isKept(path)) this.#links.delete(key);
    this.#outlived = new Set(this.#linked);
    this.#sources = [];
    this.#stamps = {};
  }

  #take(folder: string, isLate: boolean): Snapshot {
    const snapshot: Snapshot = parse(readFileSync(join(folder, SNAPSHOT_FILE), "utf8"));
    for (const [path, { file, ...rest }] of Object.entries(snapshot.modules)) {
      if (file === "" || isAbsolute(file)) continue;
      const module = { ...rest, file: join(folder, file) };
      snapshot.modules[path] = module;
      if (!this.#linked.has(path)) this.#modules.set(path, module);
      this.#files.set(path, module.file).set(module.file, module.file);
    }
    for (const [key, link] of Object.entries(snapshot.lateLinks)) this.#links.set(key, link);
    Object.assign(this.missingExports, snapshot.missingExports);
    this.#sources.push(snapshot.sources);
    this.#host.onSnapshot(snapshot, isLate);
    return snapshot;
  }
}

/** The file that a specifier names outright. A package's name gives none. */
function pathOf(specifier: string, importer: string): string {
  if (specifier.startsWith("file:")) return fileURLToPath(specifier);
  return specifier.startsWith(".") || isAbsolute(specifier) ? resolve(dirname(importer), specifier) : "";
}
