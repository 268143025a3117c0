/** Bundles the workbench's own code with rolldown. A user's files are never merged; see `../compile`. */
/** @import { InputOptions, OutputOptions, Plugin } from "rolldown" */
/** @import { BuildOutput, Fingerprints } from "./cache.cjs" */
import { readFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { basename, dirname, isAbsolute, join } from "node:path";
import { pathToFileURL } from "node:url";
import { fingerprint } from "./fingerprint.cjs";
import { lookupPaths, workbenchModule } from "./imports.js";
import { WORKBENCH_ROOT } from "./root.cjs";

const FACADE = "\0facade";

/**
 * @param {string} entry
 * @param {string} onlyCommand If this isn't empty, the code of the other commands is left out.
 * @returns {Promise<BuildOutput>}
 */
export function bundleProgram(entry, onlyCommand) {
  /** @type {Plugin} */
  const omitOtherCommands = {
    name: "omit-other-commands",
    resolveDynamicImport: (specifier, importer = "") =>
      /^commands?\.ts$/.test(basename(importer)) && basename(specifier) !== `${onlyCommand}.ts`
        ? false
        : null,
  };
  const facade = `export * from ${JSON.stringify(entry)};`;
  const plugins = onlyCommand ? [omitOtherCommands] : [];
  return bundle(facade, "tool.cjs", { format: "cjs", strict: true }, { plugins });
}

/**
 * @param {string} facade A module that re-exports what is wanted. The rest is shaken out.
 * @returns {Promise<BuildOutput>}
 */
export function bundleLibrary(facade) {
  // Fields are assigned and not defined, since V8 forgets the type of one that starts as `undefined`.
  const transform = {
    assumptions: { setPublicClassFields: true },
    typescript: { removeClassFieldsWithoutInitializer: true },
  };
  return bundle(
    facade,
    "library.mjs",
    { format: "esm" },
    { treeshake: { moduleSideEffects: false }, transform },
  );
}

/**
 * @param {string} facade
 * @param {string} name
 * @param {OutputOptions} options
 * @param {Pick<InputOptions, "plugins" | "treeshake" | "transform">} inputOptions
 * @returns {Promise<BuildOutput>}
 */
async function bundle(facade, name, options, { plugins, treeshake, transform }) {
  const { build } = await import("rolldown").catch(() => {
    throw new Error("The dependencies are not installed. Run: pnpm install");
  });
  /** @type {Fingerprints} */
  const sources = {};
  const { output } = await build({
    input: FACADE,
    platform: "node",
    tsconfig: false,
    logLevel: "silent",
    plugins: [plugins, sourcesPlugin(facade, sources)],
    treeshake,
    transform,
    write: false,
    output: { ...options, codeSplitting: false, comments: false },
  });
  // Node reads an ASCII file several times as fast as a UTF-8 one.
  const code = output[0].code.replace(
    /[^\0-~]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
  return { files: { [name]: code }, sources };
}

/**
 * Reads and resolves the sources, and adds each path that the bundle depends on to `sources`.
 * @param {string} facade
 * @param {Fingerprints} sources
 * @returns {Plugin}
 */
function sourcesPlugin(facade, sources) {
  /** @param {string} path */
  const dependOn = (path) => {
    sources[path] ??= fingerprint(path);
  };
  dependOn(import.meta.filename);
  dependOn(join(WORKBENCH_ROOT, "package.json"));
  return {
    name: "sources",
    async load(id) {
      if (id === FACADE) return { code: facade, moduleType: "js" };
      if (!isAbsolute(id)) return null;
      // The fingerprint is of the bytes that are compiled, so a save during the build makes it stale.
      const bytes = readFileSync(id);
      // A registry package changes only with its package.json.
      if (id.startsWith(join(WORKBENCH_ROOT, "packages")) || id.endsWith(".ts"))
        sources[id] = fingerprint(id, bytes);
      const code = bytes.toString();
      if (!/import\.meta|__dirname/.test(code)) return code;
      // Each source keeps its own path in the bundle.
      const [folder, file] = [JSON.stringify(dirname(id)), JSON.stringify(id)];
      const define = {
        __dirname: folder,
        "import.meta.dirname": folder,
        "import.meta.filename": file,
      };
      const result = (await import("rolldown/utils")).transformSync(id, code, {
        tsconfig: false,
        define,
      });
      // A syntax error is left for the bundler, which reports its position.
      return result.errors.length > 0 ? code : result.code;
    },
    async resolveId(specifier, importer, { kind }) {
      if (specifier === FACADE) return FACADE;
      // `start.cjs` has already loaded the bootstrap files, and an app's bundle must share their state.
      if (facade.includes("main.ts") && importer && specifier.endsWith(".cjs")) {
        const id = join(dirname(importer), specifier);
        if (basename(dirname(id)) === "bootstrap")
          return { id, external: "absolute", moduleSideEffects: false };
      }
      if (!importer || !isAbsolute(importer) || isBuiltin(specifier) || /^[.\0]/.test(specifier))
        return null;
      const own = workbenchModule(specifier, dependOn);
      if (own) return own;
      const found = await this.resolve(specifier, importer, { kind, skipSelf: true });
      if (!found)
        return this.error(`The package "${specifier}" is not installed. Run: pnpm install`);
      for (const path of lookupPaths(specifier, importer)) dependOn(path);
      // Dynamically imported packages are the heavy ones, so they stay out of the bundle.
      return kind === "dynamic-import"
        ? { id: pathToFileURL(found.id).href, external: "absolute" }
        : found;
    },
  };
}
