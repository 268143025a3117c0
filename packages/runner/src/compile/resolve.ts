import { existsSync, statSync } from "node:fs";
import { dirname, isAbsolute, join } from "node:path";
import { fileURLToPath } from "node:url";
import { readText, shown } from "@aoc-workbench/core/host";
import type { ResolverFactory } from "rolldown/experimental";
import { dependOnLookup, workbenchModule } from "../bootstrap/imports.js";
import { ancestors } from "../project.ts";

export type How = "import" | "require";
export type Resolution =
  { readonly path: string; readonly fault?: never } | { readonly fault: string; readonly path?: never };

const OPTIONS = {
  extensions: [".tsx", ".ts", ".jsx", ".js", ".json"],
  extensionAlias: { ".js": [".js", ".ts", ".tsx"], ".mjs": [".mjs", ".mts"], ".cjs": [".cjs", ".cts"] },
  mainFields: ["main", "module"],
};

/** Finds the file that a specifier means, and records what each finding rested on. */
export class Resolver {
  readonly #plain: Record<How, ResolverFactory>;
  readonly #aliased: ResolverFactory;
  readonly #dependOn: (path: string) => void;

  constructor(Factory: typeof ResolverFactory, dependOn: (path: string) => void) {
    const make = (how: How): ResolverFactory =>
      new Factory({ ...OPTIONS, conditionNames: ["node", "module-sync", how] });
    this.#plain = { import: make("import"), require: make("require") };
    this.#aliased = new Factory({ ...OPTIONS, tsconfig: "auto" });
    this.#dependOn = dependOn;
  }

  resolve(specifier: string, importer: string, how: How): Resolution {
    const request = specifier.startsWith("file:") ? fileURLToPath(specifier) : specifier;
    const isPath = /^\.\.?(?:[\\/]|$)/.test(request) || isAbsolute(request);
    if (isPath) this.#dependOnPath(isAbsolute(request) ? request : join(dirname(importer), request));
    else dependOnLookup(request, importer, this.#dependOn);

    // What Node would find comes first.
    const { path, error = "" } = this.#plain[how].sync(dirname(importer), request);
    const found =
      path ??
      (isPath ? undefined : (workbenchModule(request, this.#dependOn) ?? this.#alias(request, importer)));
    if (found !== undefined) return { path: found };
    if (isPath) return { fault: `Cannot find the file "${specifier}". Check the path.` };
    return { fault: this.#explain(specifier, importer, error) };
  }

  /** The nearest `tsconfig.json` and those that it extends. */
  tsconfigsOf(importer: string): string[] {
    const places = ancestors(dirname(importer)).map((folder) => join(folder, "tsconfig.json"));
    for (const place of places) this.#dependOn(place);
    const configs = new Set(places.filter((place) => existsSync(place)).slice(0, 1));
    for (const config of configs) {
      this.#dependOn(config);
      const [, parents = ""] = /"extends"\s*:\s*(\[[^\]]*|"[^"]*")/.exec(readText(config)) ?? [];
      for (const [, parent] of parents.matchAll(/"([^"]+)"/g)) {
        const { path } = this.#plain.require.sync(dirname(config), parent!);
        if (path?.endsWith(".json")) configs.add(path);
      }
    }
    return [...configs];
  }

  #alias(request: string, importer: string): string | undefined {
    if (this.tsconfigsOf(importer).length === 0) return undefined;
    const { path } = this.#aliased.resolveFileSync(importer, request);
    if (path === undefined || path.includes("node_modules")) return undefined;
    this.#dependOn(dirname(path));
    return path;
  }

  #explain(specifier: string, importer: string, error: string): string {
    const name = specifier.split("/", specifier.startsWith("@") ? 2 : 1).join("/");
    if (ancestors(dirname(importer)).some((folder) => existsSync(join(folder, "node_modules", name)))) {
      const advice = this.#plain.require.sync(dirname(importer), specifier).path
        ? `It exports that only to require, so write: require("${specifier}")`
        : "Check the name against its docs.";
      return `The package "${name}" is installed, but does not export "${specifier}". ${advice}`;
    }
    const aliasFault = this.#aliased.resolveFileSync(importer, specifier).error ?? error;
    if (!aliasFault.startsWith("Cannot find module")) return `Cannot resolve "${specifier}": ${aliasFault}`;
    const aliased = this.tsconfigsOf(importer).find((config) =>
      readText(config).includes(`"${specifier.split("/")[0]}`),
    );
    if (aliased) return `"${specifier}" leads to no file. Check it against "paths" in ${shown(aliased)}.`;
    return `Cannot find the package "${specifier}". Install it first.`;
  }

  /** A path that names no file outright could come to mean another, as `./helper` does. */
  #dependOnPath(path: string): void {
    this.#dependOn(path);
    if (!isFile(path)) this.#dependOn(dirname(path));
  }
}

function isFile(path: string): boolean {
  return existsSync(path) && statSync(path).isFile();
}
