import { readFileSync } from "node:fs";
import { decodeBytes, errorCode } from "@aoc-workbench/core/host";
import type { Fingerprints } from "../bootstrap/cache.cjs";
import { fingerprint } from "../bootstrap/fingerprint.cjs";
import { isBuiltin } from "../node-module.ts";
import type { Oxc } from "./compiler.ts";
import { isHelper } from "./libraries.ts";
import { type Resolution, Resolver } from "./resolve.ts";
import { type Settings, settingsOf } from "./settings.ts";
import { type Transpiled, transpile } from "./transpile.ts";

export interface Source extends Transpiled {
  readonly text: string;
  readonly settings: Settings;
}

/** Reads and transpiles each of a build's sources once. */
export class SourceReader {
  /** Every path that has been read or looked for. A change to any makes the build stale. */
  readonly fingerprints: Fingerprints = {};
  readonly resolver: Resolver;
  readonly #oxc: Oxc;
  readonly #sources = new Map<string, Source>();

  constructor(oxc: Oxc) {
    this.#oxc = oxc;
    this.resolver = new Resolver(oxc, (path) => {
      this.fingerprints[path] ??= fingerprint(path);
    });
  }

  read(path: string): Source {
    if (!this.#sources.has(path)) this.#sources.set(path, this.#readAndTranspile(path));
    return this.#sources.get(path)!;
  }

  hasRead(path: string): boolean {
    return this.#sources.has(path);
  }

  /** Resolves the specifier of an `import` or `export` statement. */
  resolveImport(specifier: string, importer: string): Resolution {
    if (isHelper(specifier)) return { path: specifier };
    // Where tsc would write `require`, a package's build for `require` is preferred.
    if (this.read(importer).settings.isCompiledToCommonJs) {
      const found = this.resolver.resolve(specifier, importer, "require");
      if (found.path) return found;
    }
    return this.resolver.resolve(specifier, importer, "import");
  }

  #readAndTranspile(path: string): Source {
    const settings = settingsOf(path, this.resolver, this.#oxc);
    let bytes: Buffer;
    try {
      bytes = readFileSync(path);
    } catch (error) {
      // An editor may have moved the file since it was resolved, and put it back by now.
      this.fingerprints[path] = errorCode(error) === "ENOENT" ? "absent" : fingerprint(path);
      const problem = `This file can't be read (${errorCode(error)}).\n  in ${path}:1:1`;
      return { text: "", settings, format: "module", code: "", problem };
    }
    this.fingerprints[path] = fingerprint(path, bytes);
    const text = decodeBytes(bytes);
    const canImport = (specifier: string): boolean =>
      isBuiltin(specifier) || this.resolver.resolve(specifier, path, "import").path !== undefined;
    return { text, settings, ...transpile(this.#oxc, path, text, settings, canImport) };
  }
}
