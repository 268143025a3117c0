/**
 * Finds the file that a specifier means, and the configs that apply to a file. oxc's resolver does
 * the search. This adds TypeScript's preferences and the messages, and reports to `dependOn` each
 * path whose change could give another result.
 */

import { existsSync, realpathSync } from "node:fs";
import { dirname, extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { displayPath, readText } from "@aoc-workbench/core/host";
import type { ResolverFactory } from "rolldown/experimental";
import { packageName, workbenchModule } from "../bootstrap/imports.js";
import { ancestors, tryReadManifest } from "../manifest.ts";
import { type ImportKind, TYPESCRIPT_FILE } from "../snapshot.ts";
import {
  EXTENSION_ALIASES,
  EXTENSIONS,
  isPath,
  matchTargets,
  pathCandidates,
  requestCandidates,
} from "./candidates.ts";
import type { Oxc } from "./compiler.ts";

export type Resolution =
  | { readonly path: string; readonly error?: never }
  | { readonly error: string; readonly path?: never };

type FoundTsconfig = NonNullable<ReturnType<ResolverFactory["findTsconfigSync"]>>;
/** The resolver gives `strict` too, though its type doesn't say so. */
export type CompilerOptions = FoundTsconfig["tsconfig"]["compilerOptions"] & { strict?: boolean };

/** All the fields are missing if no config applies. */
interface Tsconfig {
  readonly options?: CompilerOptions;
  /** The config, and then those that it extends. */
  readonly files?: readonly string[];
  /** Says why the config can't be read. */
  readonly error?: string;
}

interface SearchOptions {
  readonly kind: ImportKind;
  /** Tries `.js` and `.json` before TypeScript's extensions, as Node's `require` would. */
  readonly prefersJavaScript?: boolean;
  /** Follows the `paths` and `baseUrl` of the importer's tsconfig.json. */
  readonly usesTsconfig?: boolean;
}

/** Captures the string or the array after `"extends":`, or after the `"path":` of a reference. */
const CONFIG_LINK = /"(?:extends|path)"\s*:\s*(\[[^\]]*|"[^"]*")/g;

export class Resolver {
  readonly dependOn: (path: string) => void;
  readonly #oxc: Oxc;
  /** oxc's resolvers, one for each set of options. Each caches what it has read. */
  readonly #searchers = new Map<string, ResolverFactory>();

  constructor(oxc: Oxc, dependOn: (path: string) => void) {
    this.#oxc = oxc;
    this.dependOn = dependOn;
  }

  resolve(specifier: string, importer: string, kind: ImportKind): Resolution {
    const request = specifier.startsWith("file:") ? fileURLToPath(specifier) : specifier;
    const isTypeScript = TYPESCRIPT_FILE.test(importer);
    const prefersJavaScript = kind === "require" && !isTypeScript;
    const result = this.#search(request, dirname(importer), { kind, prefersJavaScript });
    let path = result.path ?? workbenchModule(request, this.dependOn);

    // For TypeScript an alias wins over a package. JavaScript gets one only if Node finds nothing.
    if (!isPath(request) && (isTypeScript || path === undefined)) {
      const alias = this.#resolveAlias(request, importer, kind);
      // An alias to a `.d.ts` file gives a package its types, and doesn't replace it.
      if (alias?.endsWith(".d.ts")) path ??= alias;
      else path = alias ?? path;
    }

    if (path !== undefined) return { path: isTypeScript ? this.#preferSource(path) : path };
    if (isPath(request)) return { error: `Cannot find the file "${specifier}". Check the path.` };
    return { error: this.#explainFailure(specifier, importer, result.error ?? "") };
  }

  /** Returns the tsconfig that applies to a file, after `extends` and `references`. */
  tsconfigOf(file: string): Tsconfig {
    this.#dependOnConfigs(file);
    try {
      const found = this.#searcher({ kind: "import", usesTsconfig: true }).findTsconfigSync(file);
      return { options: found?.tsconfig.compilerOptions, files: found?.tsconfigFilePaths };
    } catch (error) {
      return { error: (error as Error).message };
    }
  }

  /** Whether the nearest package.json has `"type": "module"`. */
  isInModulePackage(path: string): boolean {
    for (const folder of ancestors(dirname(path))) {
      this.dependOn(join(folder, "package.json"));
      const manifest = tryReadManifest(folder);
      if (manifest) return manifest.type === "module";
    }
    return false;
  }

  /** Searches as Node would, without aliases. */
  #search(
    request: string,
    folder: string,
    options: SearchOptions,
  ): { path?: string; error?: string } {
    for (const candidate of requestCandidates(request, folder)) this.dependOn(candidate);
    return this.#searcher(options).sync(folder, request);
  }

  #searcher({ kind, prefersJavaScript, usesTsconfig }: SearchOptions): ResolverFactory {
    const options = {
      extensions: prefersJavaScript ? [".js", ".json", ...EXTENSIONS] : EXTENSIONS,
      extensionAlias: EXTENSION_ALIASES,
      mainFields: ["main", "module"],
      conditionNames: ["node", "module-sync", kind],
      tsconfig: usesTsconfig ? ("auto" as const) : undefined,
    };
    const key = JSON.stringify(options);
    if (!this.#searchers.has(key)) this.#searchers.set(key, new this.#oxc.ResolverFactory(options));
    return this.#searchers.get(key)!;
  }

  #resolveAlias(request: string, importer: string, kind: ImportKind): string | undefined {
    const { paths, baseUrl } = this.tsconfigOf(importer).options ?? {};
    const targets = matchTargets(paths, request);
    if (baseUrl) targets.push(join(baseUrl, request));
    for (const target of targets) {
      for (const candidate of pathCandidates(target)) this.dependOn(candidate);
    }
    return this.#searcher({ kind, usesTsconfig: true }).resolveFileSync(importer, request).path;
  }

  /** JavaScript that lies beside its TypeScript source is a build, and may be stale. */
  #preferSource(path: string): string {
    if (path.includes("node_modules")) return path;
    const aliases = EXTENSION_ALIASES[extname(path)] ?? [];
    const sourceExtensions = aliases.filter((extension) => TYPESCRIPT_FILE.test(extension));
    const sources = sourceExtensions.map((extension) => path.replace(/\.\w+$/, extension));
    for (const source of sources) this.dependOn(source);
    const source = sources.find(existsSync);
    return source ? realpathSync.native(source) : path;
  }

  /** Reports each place for a tsconfig.json above a file, and every config that those lead to. */
  #dependOnConfigs(file: string): void {
    const places = ancestors(dirname(file)).map((folder) => join(folder, "tsconfig.json"));
    const configs = new Set(places);
    // The loop also visits the configs that it adds.
    for (const config of configs) {
      this.dependOn(config);
      if (!existsSync(config)) continue;
      for (const request of linkedConfigRequests(readText(config))) {
        const { path } = this.#search(request, dirname(config), { kind: "require" });
        if (path?.endsWith(".json")) configs.add(path);
      }
    }
  }

  /** Says why a specifier that is no path leads nowhere. */
  #explainFailure(specifier: string, importer: string, searchError: string): string {
    const name = packageName(specifier);
    const folder = dirname(importer);
    const isInstalledIn = (each: string): boolean => existsSync(join(each, "node_modules", name));
    if (ancestors(folder).some(isInstalledIn)) {
      const advice = this.#searcher({ kind: "require" }).sync(folder, specifier).path
        ? `It exports that only to require, so write: require("${specifier}")`
        : "Check the name against its docs.";
      return `The package "${name}" is installed, but does not export "${specifier}". ${advice}`;
    }
    if (specifier.startsWith("#")) {
      return `"${specifier}" leads to no file. Check it against "imports" in package.json.`;
    }

    const tsconfig = this.tsconfigOf(importer);
    const cause = tsconfig.error ?? searchError;
    if (!cause.startsWith("Cannot find module")) return `Cannot resolve "${specifier}": ${cause}`;
    const isAlias = matchTargets(tsconfig.options?.paths, specifier).length > 0;
    if (isAlias) {
      const config = displayPath(tsconfig.files![0]!);
      return `"${specifier}" leads to no file. Check it against "paths" in ${config}.`;
    }
    return `Cannot find the package "${specifier}". Install it first.`;
  }
}

/**
 * Yields every way to read the names that a config extends or references: as a file or a folder,
 * in a package or beside it. A false match, as in a comment, only adds a path to check.
 */
function* linkedConfigRequests(configText: string): Generator<string> {
  for (const [, value] of configText.matchAll(CONFIG_LINK)) {
    for (const [, name] of value!.matchAll(/"([^"]+)"/g)) {
      yield* [name!, `${name}/tsconfig.json`, `./${name}`, `./${name}/tsconfig.json`];
    }
  }
}
