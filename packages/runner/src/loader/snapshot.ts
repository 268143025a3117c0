/**
 * A day's sources as they were at one moment, compiled one file to one module. It is a folder, which
 * `compile/` writes in the runner, and `load/` reads in the sandbox.
 */

import type { Fingerprints } from "../bootstrap/cache.cjs";

export const SNAPSHOT_FILE = "snapshot.json";
/** The name on `globalThis` by which compiled code reaches the loader. */
export const LOADER_KEY = "aoc-workbench.loader";
export const LOADER_EXPRESSION: string = `globalThis["${LOADER_KEY}"]`;
/** The names of the files that are compiled. */
export const SOURCE_FILE: RegExp = /\.[cm]?[jt]sx?$/;
export const TYPESCRIPT_FILE: RegExp = /\.[cm]?tsx?$/;

export type Format = "module" | "commonjs";
export type ImportKind = "import" | "require";

/** What a specifier means. A `path` that the snapshot lacks is left to Node. */
export interface ResolvedModule {
  readonly path: string;
  readonly format: Format;
}

export interface CompiledModule {
  /** Within the snapshot's folder, or absolute once it is loaded. It is empty for a file that wasn't found. */
  readonly file: string;
  readonly format: Format;
  /** The sources that it imports outright. */
  readonly dependencies: string[];
  /** Why this file, or one that it needs, can't run. */
  problem?: string | undefined;
}

/** What the entry's syntax shows, before any of it runs. */
export interface EntryInfo {
  /**
   * Whether its exports name a part or a puzzle, can't hold one, or must be run to tell.
   * They are `unlikely` where they must be run, but none of the sources has a part's name.
   */
  readonly parts: "named" | "none" | "unknown" | "unlikely";
  /** Its exports that may be functions. */
  readonly functions: readonly string[];
  /** Whether it asks if it is the main module. */
  readonly hasMainGuard: boolean;
}

export interface Snapshot {
  readonly entry: ResolvedModule;
  readonly entryInfo: EntryInfo;
  /** By source path. */
  readonly modules: Record<string, CompiledModule>;
  /** The targets of `require` and `import()` that the syntax foretells, by `lookupKey`. */
  readonly dynamicTargets: Record<string, ResolvedModule>;
  /** What to say if Node finds no such export, by the compiled specifier and the name. */
  readonly missingExports: Record<string, string>;
  /** The files and places on which the modules and the links rest. */
  readonly sources: Fingerprints;
  /** Whether it is all ES modules that import each other and nothing else. */
  readonly isSelfContained: boolean;
  /** Whether the sources may start a Worker or fork. */
  readonly mayStartChildren: boolean;
}

export interface BuildRequest {
  /** A path or, for a late load, any specifier. */
  readonly entry: string;
  readonly onDemand?: OnDemandRequest;
}

/** For a file that a running solver asks for. */
export interface OnDemandRequest {
  readonly importer: string;
  readonly kind: ImportKind;
  /** The modules that the solver has already, which the file must share. */
  readonly loaded: Snapshot["modules"];
  /** Compiles the file itself again, even if it is among those. */
  readonly recompiles: boolean;
}

export function lookupKey(specifier: string, importer: string, kind: ImportKind): string {
  return `${kind}\n${importer}\n${specifier}`;
}

/** A query or a fragment asks for another copy of an ES module. A folder such as `c#` has neither. */
export function splitQuery(specifier: string): [file: string, query: string] {
  const [, file = specifier, query = ""] =
    /^(.+?(?:\.(?:[cm]?[jt]sx?|json|txt)(?=[?#])|(?=\?[^/]*$)))(.*)$/s.exec(specifier) ?? [];
  return [file, query];
}
