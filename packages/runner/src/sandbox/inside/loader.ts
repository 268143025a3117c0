/** Loads a snapshot's modules, and makes each seem to lie where its source does. */

import fs from "node:fs";
import type { SourceMap } from "node:module";
import { dirname, isAbsolute, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { AocError } from "@aoc-workbench/core/host";
import {
  type BuildRequest,
  type CompiledModule,
  type Link,
  LOADER,
  SNAPSHOT_FILE,
  type Snapshot,
} from "../../compile/snapshot.ts";
import type { World } from "../protocol.ts";
import { send } from "./channel.ts";
import { adoptChildren } from "./children.ts";
import { linkClosed } from "./closed-graph.ts";
import { hookRequire, nodeModule } from "./common-js.ts";
import { sourceMapIn, stackInSources } from "./source-maps.ts";

const { readFileSync } = fs;

type Namespace = Record<string, unknown>;

export class Loader {
  readonly entry: Link;
  readonly mayExport: boolean;
  /** The `module` of the entry, if it is an ES module that also uses `module.exports`. */
  entryModule: NodeJS.Module | undefined;
  readonly #world: World;
  readonly #modules: Snapshot["modules"] = Object.create(null);
  readonly #missingExports: Snapshot["missingExports"] = {};
  readonly #lateLinks = new Map<string, Link>();
  #main: string | undefined;
  #isClosed = true;

  /** Called once, just before any of the day's code runs. */
  #onStart: (() => void) | undefined;

  constructor(world: World, onStart?: () => void) {
    this.#world = world;
    this.#onStart = onStart;
    ({ entry: this.entry, mayExport: this.mayExport } = this.#take(world.snapshot));
    Object.defineProperty(globalThis, LOADER, { value: this });
    if (!this.#isClosed) {
      const find = (specifier: string, importer: string): string =>
        this.#find(specifier, importer, "require").path;
      hookRequire({ modules: this.#modules, find, runnable: (path) => this.#runnable(path) });
    }
    Error.prepareStackTrace = (error, frames) =>
      stackInSources(error, frames, (url) => this.sourceMapOf(url));
  }

  #start(): void {
    const onStart = this.#onStart;
    this.#onStart = undefined;
    onStart?.();
  }

  /** A CommonJS file runs under its source's name. */
  #compiledFile(url: string): string | undefined {
    const path = url.startsWith("file:") ? fileURLToPath(url) : url;
    return this.#modules[path]?.file ?? Object.values(this.#modules).find(({ file }) => file === path)?.file;
  }

  sourceMapOf(url: string): SourceMap | undefined {
    return sourceMapIn(this.#compiledFile(url));
  }

  /** The file that Node runs for a source. */
  compiledUrl({ path, format }: Link): string {
    return pathToFileURL(format === "module" ? this.#modules[path]!.file : path).href;
  }

  demandRunnable(): void {
    this.#runnable(this.entry.path);
  }

  /** Runs a file as `node FILE` would. */
  async runAsMain(path: string): Promise<void> {
    const link = this.#find(path, path, "import");
    this.#main = link.path;
    process.argv[1] = link.path;
    if (link.format === "module") await this.load(link);
    else {
      this.#start();
      nodeModule()._load(link.path, null, true);
    }
  }

  async load({ path, format }: Link, options?: ImportCallOptions): Promise<Namespace> {
    if (format === "commonjs") {
      this.#start();
      return this.namespaceOf(path);
    }
    const compiled = this.#runnable(path);
    try {
      const run = this.#isClosed && compiled ? await linkClosed(compiled.file) : undefined;
      this.#start();
      if (run) return (await run()) as Namespace;
      return await (compiled
        ? import(pathToFileURL(compiled.file).href)
        : import(pathToFileURL(path).href, options));
    } catch (error) {
      const [, specifier, name] =
        /module '(.*)' does not provide an export named '(.*)'/.exec(
          error instanceof SyntaxError ? error.message : "",
        ) ?? [];
      const problem = this.#missingExports[`${specifier} ${name}`];
      throw problem ? new AocError("BAD_PLUGIN", problem) : error;
    }
  }

  /** Compiled code calls this in place of `import()`. */
  async import(importer: string, wanted: string | URL, options?: ImportCallOptions): Promise<Namespace> {
    const specifier = String(wanted);
    if (nodeModule().isBuiltin(specifier) || specifier.startsWith("data:")) return import(specifier, options);
    const [, file = specifier, query] = /^((?:\.|\/|file:).*?)(\?.*)$/.exec(specifier) ?? [];
    if (query === undefined) return this.load(this.#find(file, importer, "import"), options);
    // A query asks for a new copy, of the file as it is now.
    const link = this.#compileLate(file, importer, "import", true);
    return link.format === "module" ? import(this.compiledUrl(link) + query) : this.load(link);
  }

  /** Compiled code calls this to import a CommonJS file. */
  namespaceOf(path: string): Namespace {
    const exported = nodeModule()._load(path, null, false) as Namespace;
    if (exported?.[Symbol.toStringTag as never] === "Module" && !exported.__esModule) return exported;
    // Members of a prototype count too, since a file may export an instance.
    const named = typeof exported === "string" ? {} : { ...exported };
    return Object.setPrototypeOf(
      { ...named, default: exported },
      Object(exported) === exported ? exported : null,
    );
  }

  /** Compiled code calls this before it uses `import.meta`. */
  fillMeta(meta: ImportMeta, path: string): void {
    const url = pathToFileURL(path).href;
    const module = new (nodeModule())(path);
    if (path === this.entry.path) this.entryModule = module;
    const main = path === this.#main;
    const require = Object.assign(nodeModule().createRequire(path), main && { main: module });
    const resolve = (specifier: string): string => {
      if (nodeModule().isBuiltin(specifier)) return specifier.replace(/^(?!node:)/, "node:");
      return /^\.{0,2}\/|^\w+:/.test(specifier)
        ? new URL(specifier, url).href
        : pathToFileURL(this.#find(specifier, path, "import").path).href;
    };
    Object.assign(meta, { url, filename: path, dirname: dirname(path), main, resolve, require, module });
  }

  #runnable(path: string): CompiledModule | undefined {
    const compiled = this.#modules[path];
    if (compiled?.problem) throw new AocError("BAD_PLUGIN", compiled.problem);
    return compiled;
  }

  #find(specifier: string, importer: string, by: "import" | "require"): Link {
    const foreseen = this.#modules[importer]?.[by === "import" ? "imports" : "requires"];
    if (foreseen && Object.hasOwn(foreseen, specifier)) return foreseen[specifier]!;
    const named = specifier.startsWith("file:")
      ? fileURLToPath(specifier)
      : specifier.startsWith(".")
        ? join(dirname(importer), specifier)
        : specifier;
    const path = ["", ".ts", ".js"]
      .map((extension) => named + extension)
      .find((each) => this.#modules[each]?.file);
    if (path !== undefined) return { path, format: this.#modules[path]!.format };
    const key = `${by} ${importer} ${specifier}`;
    if (!this.#lateLinks.has(key)) this.#lateLinks.set(key, this.#compileLate(specifier, importer, by));
    return this.#lateLinks.get(key)!;
  }

  /** In another process, because `require` can't wait for a promise. */
  #compileLate(entry: string, importer: string, by: "import" | "require", isAnew = false): Link {
    if (isAnew) delete this.#modules[fileURLToPath(new URL(entry, pathToFileURL(importer)))];
    const request: BuildRequest = {
      root: this.#world.root,
      entry,
      importer: { path: importer, by },
      loaded: this.#modules,
    };
    const [start, program] = ["bootstrap/start.cjs", "compile/late-program.ts"].map((path) =>
      JSON.stringify(join(import.meta.dirname, "..", "..", path)),
    );
    const { execFileSync } = process.getBuiltinModule("node:child_process");
    const { folder, sources } = JSON.parse(
      execFileSync(process.execPath, ["-e", `require(${start}).start(${program})`], {
        input: JSON.stringify(request),
        encoding: "utf8",
      }),
    );
    if (this.#world.tellsFiles)
      for (const [path, fingerprint] of Object.entries<string>(sources))
        send({ kind: "read", path, fingerprint });
    return this.#take(folder).entry;
  }

  #take(folder: string): Snapshot {
    const snapshot: Snapshot = JSON.parse(readFileSync(join(folder, SNAPSHOT_FILE), "utf8"));
    const { modules, missingExports, isClosed, startsOthers } = snapshot;
    for (const [path, module] of Object.entries(modules)) {
      this.#modules[path] ??= {
        ...module,
        file: module.file && !isAbsolute(module.file) ? join(folder, module.file) : module.file,
      };
    }
    Object.assign(this.#missingExports, missingExports);
    this.#isClosed &&= isClosed;
    if (startsOthers) adoptChildren(this.#world);
    return snapshot;
  }
}

/** For a file that this process has loaded. */
export function sourceMapOf(url: string): SourceMap | undefined {
  return (globalThis as unknown as Record<string, Loader>)[LOADER]!.sourceMapOf(url);
}
