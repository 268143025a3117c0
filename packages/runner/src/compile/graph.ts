/** Follows a day's imports, and compiles each source that it meets into the snapshot. */

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { basename, dirname, isAbsolute, join } from "node:path";
import { pathToFileURL } from "node:url";
import { decodeBytes, readText } from "@aoc-workbench/core/host";
import type { Made, Sources } from "../bootstrap/cache.cjs";
import { checksum, fingerprint } from "../bootstrap/fingerprint.cjs";
import { ancestors, tryManifest } from "../project.ts";
import { loadCompiler } from "./compiler.ts";
import { isHelper, isLibrary, libraryCode } from "./libraries.ts";
import { commonJsShim, link, type Redirect, type StaticImport } from "./link.ts";
import { offsetOfImport, problemAt } from "./problem.ts";
import { type Resolution, Resolver } from "./resolve.ts";
import {
  type BuildRequest,
  type CompiledModule,
  type Format,
  type Link,
  SNAPSHOT_FILE,
  type Snapshot,
} from "./snapshot.ts";
import { type LateLoad, SOURCE_FILE, STARTS_OTHERS } from "./survey.ts";
import { type Oxc, translate } from "./translate.ts";

export async function compileGraph(request: BuildRequest): Promise<Made> {
  const [oxc, { ResolverFactory }] = await loadCompiler();
  const sources: Sources = {};
  const dependOn = (path: string): void => {
    sources[path] ??= fingerprint(path);
  };
  for (const name of readdirSync(import.meta.dirname))
    if (!name.includes(".test.")) dependOn(join(import.meta.dirname, name));
  return new Graph(request, oxc, new Resolver(ResolverFactory, dependOn), sources, dependOn).compile();
}

class Graph {
  readonly #files: Record<string, string> = {};
  readonly #modules: Snapshot["modules"];
  readonly #missingExports: Snapshot["missingExports"] = {};
  /** The sources that each one imports outright, and whose problems are therefore its own. */
  readonly #needs = new Map<string, string[]>();
  /** The names taken from each library, or `undefined` for all. */
  readonly #libraries = new Map<string, Set<string> | undefined>();
  #startsOthers = false;
  #isClosed = true;
  #fileCount = 0;

  constructor(
    private readonly request: BuildRequest,
    private readonly oxc: Oxc,
    private readonly resolver: Resolver,
    private readonly sources: Sources,
    private readonly dependOn: (path: string) => void,
  ) {
    // A library holds only the names that its own snapshot takes.
    this.#modules = Object.fromEntries(
      Object.entries(request.loaded ?? {}).filter(([path]) => !isLibrary(path)),
    );
  }

  async compile(): Promise<Made> {
    const entry = this.#entry();
    for (const [path, names] of this.#libraries) {
      const { code, sources } = await libraryCode(this.oxc, path, names);
      this.#files[this.#modules[path]!.file] = code;
      Object.assign(this.sources, sources);
    }
    for (const path of this.#needs.keys()) this.#inheritProblem(path);
    const snapshot: Snapshot = {
      entry,
      modules: this.#modules,
      missingExports: this.#missingExports,
      mayExport: this.#mayExport(entry),
      isClosed: this.#isClosed,
      startsOthers: this.#startsOthers,
    };
    return { files: { ...this.#files, [SNAPSHOT_FILE]: JSON.stringify(snapshot) }, sources: this.sources };
  }

  #entry(): Link {
    const { entry, importer } = this.request;
    const { path, fault } = this.resolver.resolve(entry, importer?.path ?? entry, importer?.by ?? "import");
    if (path !== undefined) return importer ? this.#linkTo(path, importer.path) : this.#add(path);
    this.#modules[entry] = { file: "", format: "module", requires: {}, imports: {}, problem: fault };
    return { path: entry, format: "module" };
  }

  /** A registry package runs where it is, since it may read files beside itself. Node won't strip types there. */
  #linkTo(path: string, importer: string, names?: readonly string[]): Link {
    if (isLibrary(path)) return this.#addLibrary(path, names);
    const isForeign = packageFolder(path) !== undefined && packageFolder(path) !== packageFolder(importer);
    const isLeftToNode = isForeign ? !/\.(?:[cm]?tsx?|json)$/.test(path) : /\.(?:node|wasm)$/.test(path);
    if (!isLeftToNode) return this.#add(path);
    this.#isClosed = false;
    return {
      path,
      format:
        path.endsWith(".mjs") || (path.endsWith(".js") && this.#isInModulePackage(path))
          ? "module"
          : "commonjs",
    };
  }

  #addLibrary(path: string, names: readonly string[] | undefined): Link {
    const known = this.#libraries.has(path) ? this.#libraries.get(path) : new Set<string>();
    this.#libraries.set(path, names && known && new Set([...known, ...names]));
    this.#modules[path] ??= {
      file: this.#newFile("workbench", "module"),
      format: "module",
      requires: {},
      imports: {},
    };
    return { path, format: "module" };
  }

  #add(path: string): Link {
    const known = this.#modules[path];
    if (known) return { path, format: known.format };
    // The very bytes that are compiled, so that a save during the build makes it stale.
    const bytes = readFileSync(path);
    this.sources[path] = checksum(bytes);
    const source = decodeBytes(bytes);
    const translation = translate(this.oxc, path, source, {
      isModuleByDefault: () => this.#isInModulePackage(path),
      hasLegacyDecorators: () =>
        this.resolver
          .tsconfigsOf(path)
          .some((config) => /^[^/]*"experimentalDecorators"\s*:\s*true/m.test(readText(config))),
      canImport: (specifier) =>
        isBuiltin(specifier) || this.resolver.resolve(specifier, path, "import").path !== undefined,
    });
    const { format, problem, lateLoads, code } = translation;
    const module: CompiledModule = {
      file: this.#newFile(basename(path), format),
      format,
      requires: {},
      imports: {},
      problem,
    };
    this.#modules[path] = module;
    this.#needs.set(path, []);
    this.#isClosed &&=
      format === "module" && !/\b(?:require|eval|Function|import\(|getBuiltinModule)/.test(code);
    this.#startsOthers ||= STARTS_OTHERS.test(source);

    this.#files[module.file] = link(this.oxc, path, translation, (wanted) =>
      this.#redirect(wanted, path, source),
    );
    for (const load of lateLoads) this.#foresee(load, path);
    for (const [, helper] of code.matchAll(/require\("(@oxc-project[^"]+)"\)/g))
      module.requires[helper!] = this.#linkTo(helper!, path);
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
    if (isBuiltin(specifier) || specifier.startsWith("data:")) {
      this.#isClosed = false;
      return direct(specifier);
    }
    const found: Resolution = isHelper(specifier)
      ? { path: specifier }
      : this.resolver.resolve(specifier, importer, "import");
    if (found.path === undefined) {
      this.#modules[importer]!.problem ??= at(found.fault);
      return { specifier };
    }

    const { path, format } = this.#linkTo(found.path, importer, takesAll ? undefined : names);
    this.#needs.get(importer)!.push(path);
    const file = this.#modules[path]?.file;
    if (format === "module" && file !== undefined)
      return direct(isAbsolute(file) ? pathToFileURL(file).href : `./${file}`);
    if (format === "module" || takesAll === "star") return direct(pathToFileURL(path).href);
    const shim = this.#newFile("shim", "module");
    this.#files[shim] = commonJsShim(path, names);
    return { specifier: `./${shim}`, isNamespaceNamed: takesAll === "namespace" };
  }

  /** Takes in what may be loaded later. If that fails, it does so then, where the solver may catch it. */
  #foresee({ how, specifier, isPrefix }: LateLoad, importer: string): void {
    if (isBuiltin(specifier)) return;
    if (isPrefix) {
      const folder = join(dirname(importer), dirname(`${specifier}x`));
      if (!specifier.startsWith(".") || !existsSync(folder)) return;
      const isCandidate = (name: string): boolean =>
        name.startsWith(basename(`${specifier}x`).slice(0, -1)) &&
        SOURCE_FILE.test(name) &&
        !/\.(?:test|d)\./.test(name);
      for (const entry of readdirSync(folder, { withFileTypes: true }))
        if (entry.isFile() && isCandidate(entry.name)) this.#add(join(folder, entry.name));
      return;
    }
    const request = how === "start" && !isAbsolute(specifier) ? `./${specifier}` : specifier;
    const { path } = this.resolver.resolve(request, importer, how === "require" ? how : "import");
    if (path === undefined) return;
    const target = this.#linkTo(path, importer);
    if (how !== "start")
      this.#modules[importer]![how === "require" ? "requires" : "imports"][specifier] = target;
  }

  #mayExport({ path, format }: Link): boolean {
    const code = this.#files[this.#modules[path]?.file ?? ""] ?? "";
    if (!Object.values(this.#files).some((text) => /part[12]|definePuzzle/.test(text))) return false;
    if (format === "commonjs") return /\bexports\b/.test(code);
    const entries = this.oxc
      .parseSync("compiled.mjs", code)
      .module.staticExports.flatMap(({ entries }) => entries);
    return (
      entries.some(({ exportName: { name } }) => /^(?:part[12]|default)$/.test(name ?? "default")) ||
      code.includes("import.meta.module.exports")
    );
  }

  #inheritProblem(path: string): void {
    const reached = new Set([path]);
    for (const each of reached) {
      this.#modules[path]!.problem ??= this.#modules[each]?.problem;
      for (const needed of this.#needs.get(each) ?? []) reached.add(needed);
    }
  }

  #isInModulePackage(path: string): boolean {
    for (const folder of ancestors(dirname(path))) {
      this.dependOn(join(folder, "package.json"));
      const manifest = tryManifest(folder);
      if (manifest) return manifest.type === "module";
    }
    return false;
  }

  #newFile(name: string, format: Format): string {
    return `${this.#fileCount++}-${name.replace(/\W/g, "-")}.${format === "module" ? "mjs" : "cjs"}`;
  }
}

/** The installed package that a file belongs to, if any. */
function packageFolder(path: string): string | undefined {
  return /^.*[\\/]node_modules[\\/](?:@[^\\/]+[\\/])?[^\\/]+/.exec(path)?.[0];
}
