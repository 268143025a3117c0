/** Node's own CommonJS loader runs a day's CommonJS files, each from the snapshot but under its source's name. */

import fs from "node:fs";
import type { CompiledModule, Snapshot } from "../../compile/snapshot.ts";

const { readFileSync } = fs;

interface CommonJsModule extends NodeJS.Module {
  _compile(code: string, path: string, format: "commonjs"): void;
}

interface Hooks {
  _extensions: Record<string, (module: CommonJsModule, path: string) => void>;
  _resolveFilename(specifier: string, parent: NodeJS.Module | undefined, ...rest: unknown[]): string;
  _load(path: string, parent: null, isMain: boolean): unknown;
}

interface Compiled {
  readonly modules: Snapshot["modules"];
  /** Compiles it now, if need be. */
  find(specifier: string, importer: string): string;
  /** Throws if it can't run. */
  runnable(path: string): CompiledModule | undefined;
}

/** Loaded on demand, since most days have no use for it. */
export function nodeModule(): typeof import("node:module") & Hooks {
  return process.getBuiltinModule("node:module") as ReturnType<typeof nodeModule>;
}

export function hookRequire({ modules, find, runnable }: Compiled): void {
  const Module = nodeModule();
  const { _resolveFilename: resolve, _extensions: extensions } = Module;
  Module._resolveFilename = (specifier, parent, ...rest) => {
    const requires = modules[parent?.filename ?? ""]?.requires;
    const known = requires && Object.hasOwn(requires, specifier) ? requires[specifier]!.path : specifier;
    if (modules[known]?.file) return known;
    try {
      return resolve.call(Module, known, parent, ...rest);
    } catch (error) {
      // It may be TypeScript without its extension, an alias, or one of our packages.
      const path = requires && find(specifier, parent!.filename);
      if (!path || modules[path]?.file === "") throw error;
      return path;
    }
  };
  for (const [extension, load] of Object.entries(extensions)) {
    extensions[extension] = (module, path) => {
      if (/\.[cm]?tsx?$/.test(path)) find(path, path);
      const compiled = runnable(path);
      if (compiled === undefined) load(module, path);
      else if (compiled.format === "module") module.exports = Module._load(compiled.file, null, false);
      else module._compile(readFileSync(compiled.file, "utf8"), path, "commonjs");
    };
  }
}
