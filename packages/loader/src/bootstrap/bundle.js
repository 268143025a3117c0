/**
 * Bundles the workbench's own code with rolldown: a whole program, or the part of a library that a
 * day imports. A user's files are never bundled; `../compile` compiles them one by one.
 */
/** @import { InputOptions, OutputOptions, Plugin } from "rolldown" */
/** @import { BuildOutput, Fingerprints } from "./cache.cjs" */
import { readFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { basename, dirname, isAbsolute, join } from "node:path";
import { pathToFileURL } from "node:url";
import { fingerprint } from "./fingerprint.cjs";
import { lookupPaths, workbenchModule } from "./imports.js";
import { WORKBENCH_ROOT } from "./root.cjs";

/** The entry is no file. By rolldown's convention, the id of such a module starts with a null. */
const ENTRY_ID = "\0facade";

/**
 * @param {string} entry
 * @param {string} onlyCommand If this isn't empty, the code of the other commands is left out.
 * @returns {Promise<BuildOutput>}
 */
export function bundleProgram(entry, onlyCommand) {
  // Only an app has an entry named `main.ts`. Other programs, such as a sandbox's, don't.
  const isApp = entry.endsWith("main.ts");
  /** @type {Plugin[]} */
  const plugins = [];
  if (isApp) plugins.push(shareBootstrapFiles());
  if (onlyCommand) plugins.push(omitOtherCommands(onlyCommand));
  return bundle({
    entryCode: `export * from ${JSON.stringify(entry)};`,
    fileName: "tool.cjs",
    input: { plugins },
    output: { format: "cjs", strict: true },
  });
}

/**
 * @param {string} entryCode A module that re-exports what is wanted. The rest is left out.
 * @returns {Promise<BuildOutput>}
 */
export function bundleLibrary(entryCode) {
  return bundle({
    entryCode,
    fileName: "library.mjs",
    input: {
      treeshake: { moduleSideEffects: false },
      // Fields are assigned and not defined: V8 forgets the type of one that starts as `undefined`.
      transform: {
        assumptions: { setPublicClassFields: true },
        typescript: { removeClassFieldsWithoutInitializer: true },
      },
    },
    output: { format: "esm" },
  });
}

/**
 * @param {object} options
 * @param {string} options.entryCode
 * @param {string} options.fileName
 * @param {Pick<InputOptions, "plugins" | "treeshake" | "transform">} options.input
 * @param {OutputOptions} options.output
 * @returns {Promise<BuildOutput>}
 */
async function bundle({ entryCode, fileName, input, output }) {
  const { build } = await import("rolldown").catch(() => {
    throw new Error("The dependencies are not installed. Run: pnpm install");
  });
  /** @type {Fingerprints} */
  const sources = {};
  const result = await build({
    ...input,
    input: ENTRY_ID,
    platform: "node",
    tsconfig: false,
    logLevel: "silent",
    // What an index file re-exports is read only if it is used, so each start checks fewer sources.
    experimental: { lazyBarrel: true },
    plugins: [input.plugins, readSources(entryCode, sources)],
    write: false,
    output: { ...output, codeSplitting: false, comments: false },
  });
  return { files: { [fileName]: escapeToAscii(result.output[0].code) }, sources };
}

/**
 * Node reads an ASCII file several times as fast as a UTF-8 one.
 * @param {string} code
 * @returns {string}
 */
function escapeToAscii(code) {
  return code.replace(/[^\0-~]/g, (character) => {
    const hex = character.charCodeAt(0).toString(16);
    return `\\u${hex.padStart(4, "0")}`;
  });
}

/**
 * The files in a `bootstrap` folder are loaded before an app is, and the app must share their
 * state. So its bundle requires them, and holds no copy.
 * @returns {Plugin}
 */
function shareBootstrapFiles() {
  return {
    name: "share-bootstrap-files",
    resolveId(specifier, importer) {
      if (!importer || !specifier.endsWith(".cjs")) return null;
      const id = join(dirname(importer), specifier);
      if (basename(dirname(id)) !== "bootstrap") return null;
      return { id, external: "absolute", moduleSideEffects: false };
    },
  };
}

/**
 * A `commands.ts` or `command.ts` loads each command by an `import()` of a file with its name.
 * This leaves all but one of those imports unresolved.
 * @param {string} command
 * @returns {Plugin}
 */
function omitOtherCommands(command) {
  return {
    name: "omit-other-commands",
    resolveDynamicImport(specifier, importer = "") {
      const loadsCommand = /^commands?\.ts$/.test(basename(importer));
      const isOtherCommand = loadsCommand && basename(specifier) !== `${command}.ts`;
      // To rolldown, `false` means "leave it out", and `null` means "resolve it as usual".
      return isOtherCommand ? false : null;
    },
  };
}

/**
 * Reads and resolves the sources, and adds each path that the bundle depends on to `sources`.
 * @param {string} entryCode
 * @param {Fingerprints} sources
 * @returns {Plugin}
 */
function readSources(entryCode, sources) {
  /** @param {string} path */
  const dependOn = (path) => {
    sources[path] ??= fingerprint(path);
  };
  dependOn(import.meta.filename);
  dependOn(join(WORKBENCH_ROOT, "package.json"));

  return {
    name: "read-sources",

    async load(id) {
      if (id === ENTRY_ID) return { code: entryCode, moduleType: "js" };
      if (!isAbsolute(id)) return null;
      const bytes = readFileSync(id);
      // A registry package changes only with its package.json, which `resolveId` records.
      // Our files are those in `packages/`, and the apps' TypeScript.
      const isOurs = id.startsWith(join(WORKBENCH_ROOT, "packages")) || id.endsWith(".ts");
      if (isOurs) sources[id] = fingerprint(id, bytes);
      return inlineOwnPath(id, bytes.toString());
    },

    async resolveId(specifier, importer, { kind }) {
      if (specifier === ENTRY_ID) return ENTRY_ID;
      const namesPackage = !isBuiltin(specifier) && !/^[.\0]/.test(specifier);
      if (!namesPackage || !importer || !isAbsolute(importer)) return null;

      const ours = workbenchModule(specifier, dependOn);
      if (ours) return { id: ours, moduleSideEffects: false };

      const found = await this.resolve(specifier, importer, { kind, skipSelf: true });
      if (!found) {
        return this.error(`The package "${specifier}" is not installed. Run: pnpm install`);
      }
      for (const path of lookupPaths(specifier, importer)) dependOn(path);
      if (kind !== "dynamic-import") return found;
      // Dynamically imported packages are the heavy ones, so they stay out of the bundle.
      return { id: pathToFileURL(found.id).href, external: "absolute" };
    },
  };
}

/**
 * Writes a source's own path in place of `import.meta.dirname` and its like, which would otherwise
 * give the bundle's path.
 * @param {string} path
 * @param {string} code
 * @returns {Promise<string>}
 */
async function inlineOwnPath(path, code) {
  if (!/import\.meta|__dirname/.test(code)) return code;
  const define = {
    __dirname: JSON.stringify(dirname(path)),
    "import.meta.dirname": JSON.stringify(dirname(path)),
    "import.meta.filename": JSON.stringify(path),
  };
  const { transformSync } = await import("rolldown/utils");
  const result = transformSync(path, code, { tsconfig: false, define });
  // A syntax error is left for the bundler, which reports its position.
  return result.errors.length > 0 ? code : result.code;
}
