/** Node's own CommonJS loader runs a day's CommonJS files, each from the snapshot but under its source's name. */

import fs from "node:fs";
import { isAbsolute, sep } from "node:path";
import { nodeModule } from "../node-module.ts";
import { type CompiledModule, TYPESCRIPT_FILE } from "../snapshot.ts";
import type { LoaderHost, Registry } from "./registry.ts";

const { readFileSync } = fs;

/** Only the main module gets no parent, since older code checks `module.parent` to detect it. */
export function createParent(isMain: boolean): NodeJS.Module | undefined {
  return (isMain ? null : new (nodeModule())("")) as NodeJS.Module | undefined;
}

/** Makes the `module` object that an ES module sees here, as it would under ts-node. */
export function createModule(path: string, isMain: boolean): NodeJS.Module {
  return Object.assign(new (nodeModule())(path, createParent(isMain)), { filename: path });
}

/** Adds to an ES module's namespace what it passes on from CommonJS by `export *`. */
export function withCommonJsStars<Namespace extends object>(
  own: Namespace,
  module: CompiledModule | undefined,
): Namespace {
  if (!module?.commonJsStars?.length) return own;
  const passedOn = module.commonJsStars.map((path) =>
    nodeModule()._load(path, createParent(false), false),
  );
  const { default: _, ...all } = Object.assign({}, ...passedOn);
  // Getters keep the module's own exports live.
  for (const name of Reflect.ownKeys(own))
    Object.defineProperty(all, name, { get: () => Reflect.get(own, name), enumerable: true });
  return all;
}

export function hookRequire(registry: Registry, host: LoaderHost): void {
  const Module = nodeModule();
  const { _load: loadModule, _resolveFilename: resolve, _extensions: extensions } = Module;
  // Loading a built-in or a package is mostly compiling it, which is not the solver's time.
  Module._load = (specifier, ...rest) => {
    const load = (): unknown => loadModule.call(Module, specifier, ...rest);
    return Module.isBuiltin(specifier) ? host.runUntimed(load) : load();
  };
  Module._resolveFilename = (specifier, parent, ...rest) => {
    const resolveWithNode = (request: string): string =>
      registry.get(request) ? request : resolve.call(Module, request, parent, ...rest);
    // A request without an importer is the loader's own, for a statically imported file.
    const importer = parent?.filename;
    if (!importer || Module.isBuiltin(specifier)) return resolveWithNode(specifier);
    const isOwn = registry.wasCompiled(importer) || !isInPackage(importer);
    if (!isOwn && !isAbsolute(specifier)) return resolveWithNode(specifier);
    const cached = registry.lookUp(specifier, importer, "require");
    // Node could find a stale build, or a package, where TypeScript means a source or an alias.
    const mayDiffer =
      TYPESCRIPT_FILE.test(importer) && !/\.(?:json|txt)$/.test(specifier) && !rest[1];
    const meant =
      cached ?? (mayDiffer ? registry.compile(specifier, importer, "require") : undefined);
    try {
      return resolveWithNode(meant?.path ?? specifier);
    } catch (error) {
      // The specifier may be TypeScript without its extension, an alias, or one of the workbench's packages.
      const found = meant ?? registry.compile(specifier, importer, "require");
      if (found.module?.file === "") throw error;
      return found.path;
    }
  };
  for (const [extension, load] of Object.entries(extensions)) {
    extensions[extension] = (module, path) => {
      // Node can run other files by itself, unless they were compiled before they changed.
      const needsCompiling =
        TYPESCRIPT_FILE.test(path) || path.endsWith(".txt") || registry.wasCompiled(path);
      const compiled =
        registry.get(path) ??
        (needsCompiling ? registry.compile(path, path, "require").module : undefined);
      if (compiled === undefined)
        return isInPackage(path) ? host.runUntimed(() => load(module, path)) : load(module, path);
      const file = registry.fileToRun(path, compiled);
      if (compiled.format === "module")
        module.exports = withCommonJsStars(Module._load(file, null, false) as object, compiled);
      else module._compile(readFileSync(file, "utf8"), path, "commonjs");
    };
  }
}

function isInPackage(path: string): boolean {
  return path.includes(`${sep}node_modules${sep}`);
}
