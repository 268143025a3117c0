/** Lets ES modules and CommonJS use each other's exports, as freely as they can under ts-node. */

import { nodeModule } from "../node-module.ts";
import type { CompiledModule } from "../snapshot.ts";

export type Namespace = Record<string, unknown>;

export interface CommonJsImportOptions {
  /** Runs the file as under `node FILE`. */
  readonly isMain?: boolean;
  /** Takes `exports.default` as the default export if `__esModule` is set, as tsc's output does. */
  readonly unwrapsDefault?: boolean;
}

/** Makes a `module` object for an ES module, which has none under Node. */
export function createModule(path: string, { isMain = false } = {}): NodeJS.Module {
  const Module = nodeModule();
  const module = new Module(path, parentFor({ isMain }) as NodeJS.Module);
  module.filename = path;
  return module;
}

/** Older code detects the main module by its having no `module.parent`, so all others get one. */
function parentFor({ isMain }: { isMain: boolean }): NodeJS.Module | null {
  const Module = nodeModule();
  return isMain ? null : new Module("");
}

/** Runs a file through Node's CommonJS loader, unless it has run, and returns its exports. */
function requireFile(path: string, { isMain = false } = {}): unknown {
  return nodeModule()._load(path, parentFor({ isMain }), isMain);
}

/** Runs a CommonJS file, and returns its exports in the shape that `import * as` gives. */
export function importCommonJs(
  path: string,
  { isMain = false, unwrapsDefault = false }: CommonJsImportOptions,
): Namespace {
  const exported = requireFile(path, { isMain }) as Namespace;
  // Node may have found that a package's file is an ES module after all.
  const isNamespace = exported?.[Symbol.toStringTag as never] === "Module" && !exported.__esModule;
  if (isNamespace) return exported;

  // A text file exports a string, whose characters are no exports.
  const named = typeof exported === "string" ? {} : exported;
  const members = {
    ...named,
    default: unwrapsDefault && exported?.__esModule ? exported.default : exported,
  };
  // Under ts-node, `import * as f` of an exported function can be called.
  const namespace =
    typeof exported === "function" ? Function.prototype.bind.call(exported, undefined) : {};
  Object.defineProperties(namespace, Object.getOwnPropertyDescriptors(members));
  // Inherited members can be imported too, since a file may export an instance of a class.
  const isObject = Object(exported) === exported;
  return Object.setPrototypeOf(namespace, isObject ? exported : null);
}

/** Adds to an ES module's namespace what it passes on from CommonJS by `export *`. */
export function withCommonJsStars(own: Namespace, module: CompiledModule | undefined): Namespace {
  if (!module?.commonJsStars?.length) return own;
  const passedOn = module.commonJsStars.map((path) => requireFile(path));
  // `export *` never passes on a default export.
  const { default: _, ...all } = Object.assign({}, ...passedOn);
  // Getters keep the module's own exports live.
  for (const name of Reflect.ownKeys(own)) {
    Object.defineProperty(all, name, { get: () => Reflect.get(own, name), enumerable: true });
  }
  return all;
}
