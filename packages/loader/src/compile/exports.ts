/** Answers the questions about a module's exports that take more than one file to answer. */

import type { ParseResult } from "rolldown/utils";
import { isBuiltin } from "../node-module.ts";
import type { Oxc } from "./compiler.ts";
import type { SourceReader } from "./sources.ts";
import type { Node } from "./syntax.ts";

type ExportEntry = ParseResult["module"]["staticExports"][number]["entries"][number];

interface StarTargets {
  /** The module that the search started from is among these. */
  readonly esModules: string[];
  /** CommonJS files and built-ins, whose names are known only once they have run. */
  readonly commonJs: string[];
}

/** The state of one search for an exported value. */
interface Search {
  /** Each name and path that has been tried, since modules may pass names on in a circle. */
  readonly visited: Set<string>;
  isNameMentioned: boolean;
}

export class ExportFinder {
  readonly #oxc: Oxc;
  readonly #reader: SourceReader;

  constructor(oxc: Oxc, reader: SourceReader) {
    this.#oxc = oxc;
    this.#reader = reader;
  }

  /**
   * Whether an imported name is a type: the module mentions it, but exports no such value. A name
   * that it never mentions is a typo, which must be reported.
   */
  isType(specifier: string, importer: string, name: string): boolean {
    const search: Search = { visited: new Set(), isNameMentioned: false };
    if (this.#mayExportValue(specifier, importer, name, search)) return false;
    // A built-in has no source to mention its types, and a default export needs no name.
    return search.isNameMentioned || isBuiltin(specifier) || name === "default";
  }

  /** Follows a module's `export *` statements, and those of the ES modules that they name. */
  followStars(path: string): StarTargets {
    const esModules = new Set([path]);
    const commonJs: string[] = [];
    // The loop also visits the modules that it adds.
    for (const importer of esModules) {
      const nodes = this.#reader.read(importer).analysis?.nodes ?? [];
      for (const { source } of nodes.filter(isStarExport)) {
        if (isBuiltin(source.value)) {
          commonJs.push(source.value);
          continue;
        }
        const target = this.#reader.resolveImport(source.value, importer).path;
        if (target === undefined) continue;
        const { format, isHybrid } = this.#reader.read(target);
        if (format === "commonjs" || isHybrid) commonJs.push(target);
        else esModules.add(target);
      }
    }
    return { esModules: [...esModules], commonJs };
  }

  /** Lists the names that a module declares, or gets from other ES modules by `export *`. */
  staticNames(path: string): string[] {
    const entries = this.followStars(path).esModules.flatMap((each) => this.#entriesOf(each));
    return entries.map(exportedName);
  }

  /** In doubt, as for CommonJS or a missing file, this says yes. The import reports any error. */
  #mayExportValue(specifier: string, importer: string, name: string, search: Search): boolean {
    if (isBuiltin(specifier)) {
      return name === "default" || name in process.getBuiltinModule(specifier)!;
    }
    const { path } = this.#reader.resolveImport(specifier, importer);
    if (path === undefined) return true;
    const key = `${name} ${path}`;
    if (search.visited.has(key)) return false;
    search.visited.add(key);

    const { format, problem, analysis } = this.#reader.read(path);
    if (analysis?.mentioned.has(name)) search.isNameMentioned = true;
    if (format === "commonjs" || problem !== undefined) return true;

    return this.#entriesOf(path).some((entry) => {
      const from = entry.moduleRequest?.value;
      const { kind, name: originalName } = entry.importName;
      // export * from "./other.ts"
      if (kind === "AllButDefault") return this.#mayExportValue(from!, path, name, search);
      if (exportedName(entry) !== name) return false;
      // export const name = 1, or export * as name from "./other.ts"
      if (from === undefined || originalName === null) return true;
      // export { originalName as name } from "./other.ts"
      return this.#mayExportValue(from, path, originalName, search);
    });
  }

  /** Lists the exports that remain once the module's own types are stripped. */
  #entriesOf(path: string): ExportEntry[] {
    const { code } = this.#reader.read(path);
    const { staticExports } = this.#oxc.parseSync("compiled.mjs", code).module;
    return staticExports.flatMap(({ entries }) => entries);
  }
}

function exportedName({ exportName }: ExportEntry): string {
  return exportName.name ?? "default";
}

function isStarExport({ type, exported, exportKind }: Node): boolean {
  return type === "ExportAllDeclaration" && !exported && exportKind !== "type";
}
