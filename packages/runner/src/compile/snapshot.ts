/** A day's sources as they were at one moment, compiled one file to one module. It is a folder in the cache. */

export const SNAPSHOT_FILE = "snapshot.json";
/** The name on `globalThis` by which compiled code reaches the loader. */
export const LOADER = "aoc-workbench.loader";

export type Format = "module" | "commonjs";

/** What a specifier means. A `path` that the snapshot lacks is left to Node. */
export interface Link {
  readonly path: string;
  readonly format: Format;
}

export interface CompiledModule {
  /** Within the snapshot's folder, or absolute if another snapshot has it. */
  readonly file: string;
  readonly format: Format;
  /** The targets of `require` and `import()`, by specifier. */
  readonly requires: Record<string, Link>;
  readonly imports: Record<string, Link>;
  /** Why this file, or one that it imports, can't run. */
  problem?: string | undefined;
}

export interface Snapshot {
  readonly entry: Link;
  /** By source path. */
  readonly modules: Record<string, CompiledModule>;
  /** What to say if Node finds no such export, by the compiled specifier and the name. */
  readonly missingExports: Record<string, string>;
  /** Whether the entry could export a puzzle. One that can't is a script, and must know so before it runs. */
  readonly mayExport: boolean;
  /** Whether it is all ES modules that import each other and nothing else. */
  readonly isClosed: boolean;
  /** Whether the sources may start a Worker or fork. */
  readonly startsOthers: boolean;
}

export interface BuildRequest {
  readonly root: string;
  /** A path or, with an `importer`, any specifier. */
  readonly entry: string;
  readonly importer?: { readonly path: string; readonly by: "import" | "require" };
  /** The modules of a running solver, which a file that it loads late must share. */
  readonly loaded?: Snapshot["modules"];
}
