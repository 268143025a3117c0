/** `node:module`, with types for the undocumented parts of Node's CommonJS loader that we use. */

export interface CommonJsModule extends NodeJS.Module {
  _compile(code: string, path: string, format: "commonjs"): void;
}

interface Internals {
  /** The function that runs a file, for each extension. */
  _extensions: Record<string, (module: CommonJsModule, path: string) => void>;
  _resolveFilename(
    specifier: string,
    parent: NodeJS.Module | undefined,
    ...rest: [isMain?: boolean, options?: { paths?: string[] }]
  ): string;
  _cache: Record<string, unknown>;
  _load(path: string, parent: NodeJS.Module | null | undefined, isMain: boolean): unknown;
}

/** An import of `node:module` would slow every start, and most runs don't need it. */
export function nodeModule(): typeof import("node:module") & Internals {
  return process.getBuiltinModule("node:module") as ReturnType<typeof nodeModule>;
}

export function isBuiltin(specifier: string): boolean {
  return nodeModule().isBuiltin(specifier);
}

/** A built-in and a `data:` URL have no file to find or compile, so they are left to Node. */
export function namesNoFile(specifier: string): boolean {
  return isBuiltin(specifier) || specifier.startsWith("data:");
}
