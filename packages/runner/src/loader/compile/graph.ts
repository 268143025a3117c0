/** Follows a day's imports, and compiles each source that it meets into the snapshot. */

import { existsSync, readdirSync } from "node:fs";
import { basename, dirname, isAbsolute, join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Made, Sources } from "../../bootstrap/cache.cjs";
import { fingerprint } from "../../bootstrap/fingerprint.cjs";
import { nodeModule } from "../node-module.ts";
import {
  type BuildRequest,
  type CompiledModule,
  type Format,
  type Link,
  lookupKey,
  type Shape,
  SNAPSHOT_FILE,
  type Snapshot,
  splitQuery,
} from "../snapshot.ts";
import { SOURCE_FILE, TYPESCRIPT_FILE } from "../source-file.ts";
import { loadCompiler } from "./compiler.ts";
import { mentionsParts, surveyExports } from "./exports.ts";
import { isHelper, isLibrary, libraryCode } from "./libraries.ts";
import { commonJsShim, link, type Redirect, type StaticImport } from "./link.ts";
import { findMainGuards } from "./main-guard.ts";
import { offsetOfImport, problemAt } from "./problem.ts";
import type { Resolution } from "./resolve.ts";
import { SourceReader } from "./sources.ts";
import type { LateLoad } from "./survey.ts";
import type { Oxc } from "./translate.ts";

export async function compileGraph(request: BuildRequest): Promise<Made> {
  const [oxc, { ResolverFactory }] = await loadCompiler();
  const made = await new Graph(request, oxc, new SourceReader(oxc, ResolverFactory)).compile();
  // A snapshot is stale once the compiler itself has changed.
  for (const folder of [import.meta.dirname, dirname(import.meta.dirname)])
    for (const name of readdirSync(folder).filter((name) => /^[^.]+\.ts$/.test(name)))
      made.sources[join(folder, name)] = fingerprint(join(folder, name));
  return made;
}

class Graph {
  readonly #files: Record<string, string> = {};
  readonly #modules: Snapshot["modules"];
  readonly #lateLinks: Snapshot["lateLinks"] = {};
  readonly #missingExports: Snapshot["missingExports"] = {};
  /** The names taken from each library, or `undefined` for all. */
  readonly #libraries = new Map<string, Set<string> | undefined>();
  #startsOthers = false;
  #isClosed: boolean;
  #fileCount = 0;

  constructor(
    private readonly request: BuildRequest,
    private readonly oxc: Oxc,
    private readonly reader: SourceReader,
  ) {
    this.#modules = { ...request.late?.loaded };
    this.#isClosed = !request.late;
  }

  async compile(): Promise<Made> {
    const entry = this.#entry();
    const sources: Sources = { ...this.reader.sources };
    for (const [path, names] of this.#libraries) {
      // Code that is loaded later may want any name.
      const library = await libraryCode(this.oxc, path, this.#isClosed ? names : undefined);
      this.#files[this.#modules[path]!.file] = library.code;
      Object.assign(sources, library.sources);
    }
    for (const path of Object.keys(this.#modules))
      this.#modules[path]!.problem ??= this.#neededBy(path)
        .map((each) => this.#modules[each]?.problem)
        .find(Boolean);
    const snapshot: Snapshot = {
      entry,
      shape: this.#shapeOf(entry.path),
      modules: this.#modules,
      lateLinks: this.#lateLinks,
      missingExports: this.#missingExports,
      // A closed graph loads nothing later, and so never asks what has changed.
      sources: this.#isClosed ? {} : this.reader.sources,
      isClosed: this.#isClosed,
      startsOthers: this.#startsOthers,
    };
    const hasProblem = Object.values(this.#modules).some(({ problem }) => problem !== undefined);
    return { files: { ...this.#files, [SNAPSHOT_FILE]: JSON.stringify(snapshot) }, sources, hasProblem };
  }

  #entry(): Link {
    const { entry, late } = this.request;
    const { path, fault } = this.reader.resolver.resolve(
      entry,
      late?.importer ?? entry,
      late?.how ?? "import",
    );
    if (path === undefined) {
      this.#modules[entry] = { file: "", format: "module", needs: [], problem: fault };
      return { path: entry, format: "module" };
    }
    if (late?.isFresh) delete this.#modules[path];
    return late ? this.#linkTo(path, late.importer) : this.#add(path);
  }

  /** A registry package runs where it is, since it may read files beside itself. Node won't strip types there. */
  #linkTo(path: string, importer: string, names?: readonly string[]): Link {
    if (isLibrary(path)) return this.#addLibrary(path, names);
    const isForeign = packageFolder(path) !== undefined && packageFolder(path) !== packageFolder(importer);
    const isLeftToNode = isForeign ? !/\.(?:[cm]?tsx?|json)$/.test(path) : /\.(?:node|wasm)$/.test(path);
    if (!isLeftToNode) return this.#add(path);
    this.#isClosed = false;
    const isModule = path.endsWith(".mjs") || (path.endsWith(".js") && this.reader.isInModulePackage(path));
    return { path, format: isModule ? "module" : "commonjs" };
  }

  #addLibrary(path: string, names: readonly string[] | undefined): Link {
    if (!this.#modules[path]) {
      this.#modules[path] = { file: this.#newFile("workbench", "module"), format: "module", needs: [] };
      this.#libraries.set(path, new Set());
    }
    const known = this.#libraries.get(path);
    if (known) this.#libraries.set(path, names && new Set([...known, ...names]));
    return { path, format: "module" };
  }

  #add(path: string): Link {
    const known = this.#modules[path];
    if (known) return { path, format: known.format };
    const { source, translation } = this.reader.read(path);
    const { format, problem, facts, code } = translation;
    const module: CompiledModule = {
      file: this.#newFile(basename(path), format),
      format,
      needs: [],
      problem,
    };
    this.#modules[path] = module;
    this.#isClosed &&= format === "module" && !facts?.loadsLate;
    this.#startsOthers ||= facts?.startsOthers ?? false;

    this.#files[module.file] = link(this.oxc, path, translation, {
      nameInStacks: this.reader.nameInStacks(path),
      redirect: (wanted) => this.#redirect(wanted, path, source),
      isType: (specifier, name) => TYPESCRIPT_FILE.test(path) && this.reader.isType(specifier, path, name),
    });
    for (const load of facts?.lateLoads ?? []) this.#foresee(load, path);
    // The compiler has written these calls itself.
    for (const [, helper] of code.matchAll(/require\("(@oxc-project[^"]+)"\)/g))
      this.#lateLinks[lookupKey(helper!, path, "require")] = this.#linkTo(helper!, path);
    return { path, format };
  }

  #redirect({ specifier, names, takesAll }: StaticImport, importer: string, source: string): Redirect {
    const at = (cause: string, name?: string): string =>
      problemAt(cause, importer, source, offsetOfImport(source, specifier, name));
    const direct = (target: string): Redirect => {
      for (const name of names)
        this.#missingExports[`${target} ${name}`] ??= at(
          `"${specifier}" does not export "${name}". Check the name, or use import type for a type.`,
          name,
        );
      return { specifier: target };
    };
    if (nodeModule().isBuiltin(specifier) || specifier.startsWith("data:")) {
      this.#isClosed = false;
      return direct(specifier);
    }
    const [request, query] = splitQuery(specifier);
    const found: Resolution = isHelper(specifier)
      ? { path: specifier }
      : this.reader.resolver.resolve(request, importer, "import");
    if (found.path === undefined) {
      this.#modules[importer]!.problem ??= at(found.fault);
      return { specifier };
    }

    const { path, format } = this.#linkTo(found.path, importer, takesAll ? undefined : names);
    this.#modules[importer]!.needs.push(path);
    // The quick linker knows no queries.
    this.#isClosed &&= query === "";
    const file = this.#modules[path]?.file;
    if (format === "module" && file !== undefined)
      return direct((isAbsolute(file) ? pathToFileURL(file).href : `./${file}`) + query);
    if (format === "module" || takesAll === "star") return direct(pathToFileURL(path).href + query);
    const shim = this.#newFile("shim", "module");
    this.#files[shim] = commonJsShim(path, names);
    return { specifier: `./${shim}`, isNamespaceNamed: takesAll === "namespace" };
  }

  /** Takes in what may be loaded later, to spare a compile then. The loader sees whether it has changed since. */
  #foresee({ how, specifier, isPrefix }: LateLoad, importer: string): void {
    if (nodeModule().isBuiltin(specifier) || specifier.startsWith("data:")) return;
    const by = how === "require" ? how : "import";
    const typed = by === "import" ? splitQuery(specifier)[0] : specifier;
    const isOpenEnded = isPrefix && typed === specifier;
    for (const request of isOpenEnded ? completions(typed, dirname(importer)) : [typed]) {
      const { path } = this.reader.resolver.resolve(
        how === "start" && !isAbsolute(request) ? `./${request}` : request,
        importer,
        by,
      );
      const target = path === undefined ? undefined : this.#linkTo(path, importer);
      if (target && how !== "start") this.#lateLinks[lookupKey(request, importer, by)] = target;
    }
  }

  #shapeOf(entry: string): Shape {
    const facts = this.reader.known(entry)?.facts;
    if (facts === undefined) return { parts: "none", functions: [], hasMainGuard: false };
    const all = Object.keys(this.#modules).flatMap((path) => this.reader.known(path)?.facts ?? []);
    const { parts, functions } = surveyExports(facts);
    return {
      parts: parts === "unknown" && !all.some(mentionsParts) ? "unlikely" : parts,
      functions,
      hasMainGuard: all.some((each) => findMainGuards(each)[each === facts ? "anywhere" : "inFunction"]),
    };
  }

  /** A source and all that it imports outright, at any remove. */
  #neededBy(path: string): string[] {
    const reached = new Set([path]);
    for (const each of reached) for (const needed of this.#modules[each]?.needs ?? []) reached.add(needed);
    return [...reached];
  }

  #newFile(name: string, format: Format): string {
    return `${this.#fileCount++}-${name.replace(/\W/g, "-")}.${format === "module" ? "mjs" : "cjs"}`;
  }
}

/** The specifiers of the sources that a computed one may name, with and without their extensions. */
function completions(prefix: string, from: string): string[] {
  const folder = prefix.slice(0, prefix.lastIndexOf("/") + 1);
  if (!folder.startsWith(".") || !existsSync(join(from, folder))) return [];
  return readdirSync(join(from, folder))
    .map((name) => folder + name)
    .filter((each) => each.startsWith(prefix) && SOURCE_FILE.test(each) && !/\.(?:test|d)\.\w+$/.test(each))
    .flatMap((each) => [each, each.replace(SOURCE_FILE, "")]);
}

/** The installed package that a file belongs to, if any. */
function packageFolder(path: string): string | undefined {
  return /^.*[\\/]node_modules[\\/](?:@[^\\/]+[\\/])?[^\\/]+/.exec(path)?.[0];
}
