/**
 * A snapshot is a day's sources at one moment, each compiled to one module. It is a folder, which
 * `compile/` writes in the runner, and `load/` reads in the sandbox. This file has what both share.
 */

import type { Fingerprints } from "./bootstrap/cache.cjs";

/** The file in a snapshot's folder that holds its `Snapshot`. */
export const SNAPSHOT_FILE = "snapshot.json";
/** Compiled code reaches the loader by this key on `globalThis`. */
export const LOADER_KEY = "aoc-workbench.loader";
export const LOADER_EXPRESSION: string = `globalThis["${LOADER_KEY}"]`;
export const PART_NAME: RegExp = /^part[12]$/;
/** Matches JavaScript and TypeScript files. */
export const SOURCE_FILE: RegExp = /\.[cm]?[jt]sx?$/;
export const TYPESCRIPT_FILE: RegExp = /\.[cm]?tsx?$/;
/** Matches the files that can be imported for their content. */
export const DATA_FILE: RegExp = /\.(?:json|txt)$/;
/** The `file` of a module that was asked for and doesn't exist. Its `problem` says so. */
export const NOT_FOUND = "";

export type Format = "module" | "commonjs";
export type ImportKind = "import" | "require";

/** A `path` that is not among the snapshot's modules is loaded by Node itself. */
export interface ResolvedModule {
  readonly path: string;
  readonly format: Format;
}

export interface CompiledModule {
  /** The compiled file, or `NOT_FOUND`. It is relative to the snapshot until that is loaded. */
  readonly file: string;
  readonly format: Format;
  /** What the module imports statically: a file by its path, and a built-in by its name. */
  readonly dependencies: string[];
  /** Whether it is an ES module that exports by `module.exports`, and is imported as CommonJS. */
  readonly isHybrid?: boolean | undefined;
  /**
   * The CommonJS files whose exports it passes on by `export *`. Their names are known only once
   * they have run.
   */
  readonly commonJsStars?: readonly string[];
  /** The compile error of this file, or of one that it depends on. */
  problem?: string | undefined;
}

/** What the entry's syntax shows, before any of it runs. */
export interface EntryInfo {
  /**
   * Whether the file exports a part. In the two middle cases, only running the file tells.
   * - `sure`: it exports a function as `part1` or `part2`.
   * - `likely`: it seems to, so it doesn't run as the main module.
   * - `unlikely`: it could, but seems to be a script, so it runs as the main module.
   * - `none`: it can't.
   */
  readonly parts: "sure" | "likely" | "unlikely" | "none";
  /** The names of the exports that may be functions. */
  readonly functions: readonly string[];
  /** Whether a source may have a main block: code under a check like `require.main === module`. */
  readonly mayHaveMainBlock: boolean;
}

export interface Snapshot {
  readonly entry: ResolvedModule;
  readonly entryInfo: EntryInfo;
  /** The entry, and all that it imports statically. */
  readonly imported: readonly string[];
  /** The modules, by their sources' paths. */
  readonly modules: Record<string, CompiledModule>;
  /** The targets of `require` and `import()` that are known from the syntax, by `lookupKey`. */
  readonly dynamicTargets: Record<string, ResolvedModule>;
  /** The message to show if Node finds that an imported name isn't exported, by `exportKey`. */
  readonly missingExports: Record<string, string>;
  /** The files and folders that the modules and the dynamic targets depend on. */
  readonly sources: Fingerprints;
  /** Whether all the modules are ES modules that import each other and nothing else. */
  readonly isSelfContained: boolean;
  /** Whether the sources may start a Worker or a fork. */
  readonly mayStartChildren: boolean;
}

export interface BuildRequest {
  /** The entry is a path or, in an on-demand request, any specifier. */
  readonly entry: string;
  readonly onDemand?: OnDemandRequest;
}

/** Describes a file that a running solver asks for. */
export interface OnDemandRequest {
  readonly importer: string;
  readonly kind: ImportKind;
  /** The modules that the solver already has, which the new file must share. */
  readonly loaded: Snapshot["modules"];
  /** Compiles the requested file again, even if it is already loaded. */
  readonly recompiles: boolean;
}

export function lookupKey(specifier: string, importer: string, kind: ImportKind): string {
  return `${kind}\n${importer}\n${specifier}`;
}

/** The specifier is the one in the compiled code, which Node's error quotes. */
export function exportKey(specifier: string, name: string): string {
  return `${specifier} ${name}`;
}

/**
 * A query or a fragment, as in `./a.ts?2`, asks for another copy of an ES module. It starts at a
 * `?` or `#` after a known extension, or at a `?` in the last segment. So `./c#/a.ts` has none.
 */
const FILE_AND_QUERY = /^(.+?(?:\.(?:[cm]?[jt]sx?|json|txt)(?=[?#])|(?=\?[^/]*$)))(.*)$/s;

export function splitQuery(specifier: string): { file: string; query: string } {
  const match = FILE_AND_QUERY.exec(specifier);
  return match ? { file: match[1]!, query: match[2]! } : { file: specifier, query: "" };
}
