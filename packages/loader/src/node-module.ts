interface CommonJsModule extends NodeJS.Module {
  _compile(code: string, path: string, format: "commonjs"): void;
}

interface Hooks {
  _extensions: Record<string, (module: CommonJsModule, path: string) => void>;
  _resolveFilename(
    specifier: string,
    parent: NodeJS.Module | undefined,
    ...rest: unknown[]
  ): string;
  _cache: Record<string, unknown>;
  _load(path: string, parent: NodeJS.Module | null | undefined, isMain: boolean): unknown;
}

/** Loads `node:module` on demand. An import would slow every start, and most runs don't need it. */
export function nodeModule(): typeof import("node:module") & Hooks {
  return process.getBuiltinModule("node:module") as ReturnType<typeof nodeModule>;
}
