/**
 * Hooks into Node's CommonJS loader, so that `require` can find and run what we compile. A compiled
 * CommonJS file runs under its source's name, which keeps `__dirname` and `require.cache` right.
 */

import fs from "node:fs";
import { isAbsolute, sep } from "node:path";
import { type CommonJsModule, nodeModule } from "../node-module.ts";
import { type CompiledModule, DATA_FILE, NOT_FOUND, TYPESCRIPT_FILE } from "../snapshot.ts";
import { type Namespace, withCommonJsStars } from "./common-js.ts";
import type { LoaderHost, Registry } from "./registry.ts";

// The day may replace this.
const { readFileSync } = fs;

export function hookRequire(registry: Registry, host: LoaderHost): void {
  loadBuiltInsUntimed(host);
  hookResolving(registry);
  hookRunning(registry, host);
}

/** Loading a built-in is mostly compiling it, which is not the solver's time. */
function loadBuiltInsUntimed(host: LoaderHost): void {
  const Module = nodeModule();
  const nodeLoad = Module._load;
  Module._load = (specifier, ...rest) => {
    const load = (): unknown => nodeLoad.call(Module, specifier, ...rest);
    return Module.isBuiltin(specifier) ? host.runUntimed(load) : load();
  };
}

/** Replaces the step that turns a specifier into a path. */
function hookResolving(registry: Registry): void {
  const Module = nodeModule();
  const nodeResolve = Module._resolveFilename;
  Module._resolveFilename = (specifier, parent, ...rest) => {
    const resolveWithNode = (request: string): string => {
      // A compiled module is there even if its source has since been deleted.
      if (registry.get(request)) return request;
      return nodeResolve.call(Module, request, parent, ...rest);
    };

    // A request without an importer is the loader's own, for a statically imported file.
    const importer = parent?.filename;
    if (!importer || Module.isBuiltin(specifier)) return resolveWithNode(specifier);
    // A package's requests are left to Node, but for an absolute path, which may be a user's file.
    const isFromPackage = isInPackage(importer) && !registry.wasCompiled(importer);
    if (isFromPackage && !isAbsolute(specifier)) return resolveWithNode(specifier);

    const request = { specifier, importer, kind: "require" } as const;
    // Node could find a stale build, or a package, where TypeScript means a source or an alias.
    const nodeMayBeWrong = TYPESCRIPT_FILE.test(importer) && !DATA_FILE.test(specifier);
    // The options of `require.resolve` say where to look, and only Node follows them.
    const hasOptions = Boolean(rest[1]);
    let target = registry.lookUp(request);
    if (nodeMayBeWrong && !hasOptions) target ??= registry.compile(request);

    try {
      return resolveWithNode(target?.path ?? specifier);
    } catch (error) {
      // It may be TypeScript without its extension, an alias, or one of the workbench's packages.
      target ??= registry.compile(request);
      if (target.module?.file === NOT_FOUND) throw error;
      return target.path;
    }
  };
}

/** Replaces the step that runs the file at a path. */
function hookRunning(registry: Registry, host: LoaderHost): void {
  const extensions = nodeModule()._extensions;
  for (const [extension, runWithNode] of Object.entries(extensions)) {
    extensions[extension] = (module, path) => {
      const compiled = registry.get(path) ?? compileIfNeeded(registry, path);
      if (compiled) {
        runCompiled(registry, compiled, module, path);
      } else if (isInPackage(path)) {
        // Loading a package is mostly compiling it, which is not the solver's time.
        host.runUntimed(() => runWithNode(module, path));
      } else {
        runWithNode(module, path);
      }
    };
  }
}

/** Node can run JavaScript and JSON by itself, unless we compiled the file before it changed. */
function compileIfNeeded(registry: Registry, path: string): CompiledModule | undefined {
  const isNeeded =
    TYPESCRIPT_FILE.test(path) || path.endsWith(".txt") || registry.wasCompiled(path);
  if (!isNeeded) return undefined;
  return registry.compile({ specifier: path, importer: path, kind: "require" }).module;
}

function runCompiled(
  registry: Registry,
  compiled: CompiledModule,
  module: CommonJsModule,
  path: string,
): void {
  const file = registry.prepareToRun(path, compiled);
  if (compiled.format === "commonjs") {
    module._compile(readFileSync(file, "utf8"), path, "commonjs");
    return;
  }
  // An ES module runs under its compiled file's name, so that `import` gives the same instance.
  const isMain = false;
  const namespace = nodeModule()._load(file, null, isMain) as Namespace;
  module.exports = withCommonJsStars(namespace, compiled);
}

export function isInPackage(path: string): boolean {
  return path.includes(`${sep}node_modules${sep}`);
}
