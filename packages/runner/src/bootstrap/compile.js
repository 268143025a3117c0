/** @import { Plugin, RollupError } from "rolldown" */
/** @import { Request } from "./cache.cjs" */
import { readFileSync } from "node:fs";
import { dirname, isAbsolute, join } from "node:path";
import { pathToFileURL } from "node:url";
import { checksum, fingerprint } from "./fingerprint.cjs";
import { importResolver } from "./imports.js";
import { WORKBENCH_ROOT } from "./root.cjs";

/**
 * Bundles an entry with rolldown, which leaves hot loops as they were written.
 * Rejects with the `problems` found and the `sources` read so far.
 * @param {Request} request
 * @returns {Promise<{ code: string, extension: "cjs" | "mjs", sources: Record<string, string> }>}
 */
export async function compile({ entry, kind }) {
  const { rolldown } = await import("rolldown").catch(() => {
    throw new Error("The dependencies are not installed. Run: pnpm install");
  });
  /** @type {Record<string, string>} */
  const sources = {};
  /** @param {string} path */
  const dependOn = (path) => {
    sources[path] ??= fingerprint(path);
  };
  for (const path of [entry, import.meta.filename, join(import.meta.dirname, "imports.js")]) dependOn(path);
  dependOn(join(WORKBENCH_ROOT, "package.json"));

  const build = await rolldown({
    input: entry,
    platform: "node",
    // A tsconfig can extend others anywhere, which would leave the cache unable to tell what is stale.
    tsconfig: false,
    logLevel: "silent",
    plugins: [importResolver(kind, entry, dependOn), sourceReader(sources, dependOn), trueLocations()],
  });
  /** @param {"cjs" | "esm"} format */
  const generate = async (format) => {
    const { output } = await build.generate({
      format,
      strict: true,
      exports: "named",
      codeSplitting: false,
      comments: false,
      sourcemap: kind === "plugin" && "inline",
      sourcemapExcludeSources: true,
      sourcemapPathTransform: (path, map) => pathToFileURL(join(dirname(map), path)).href,
    });
    return output[0];
  };

  try {
    if (kind === "tool") return { code: (await generate("cjs")).code, extension: "cjs", sources };
    const { code, imports } = await generate("esm");
    // CommonJS starts sooner, but can't hold a top-level await, nor be sure to load a package as `import` would.
    const usesPackages = imports.some((id) => id.startsWith("file:"));
    const quick = usesPackages ? undefined : await generate("cjs").catch(() => undefined);
    return quick ? { code: quick.code, extension: "cjs", sources } : { code, extension: "mjs", sources };
  } catch (error) {
    const { errors = [/** @type {RollupError} */ (error)] } = /** @type {{ errors?: RollupError[] }} */ (
      error
    );
    throw Object.assign(new Error(errors[0]?.message), { problems: errors, sources });
  } finally {
    await build.close();
  }
}

/**
 * Fingerprints the very bytes that are compiled, so that a save during the build makes it stale.
 * @param {Record<string, string>} sources
 * @param {(path: string) => void} dependOn
 * @returns {Plugin}
 */
function sourceReader(sources, dependOn) {
  return {
    name: "source-reader",
    load(id) {
      if (!isAbsolute(id)) return null;
      dependOn(dirname(id));
      const bytes = readFileSync(id);
      sources[id] = checksum(bytes);
      return new TextDecoder().decode(bytes);
    },
  };
}

/**
 * Keeps `import.meta` and `__dirname` true to each source, so that a module can read a file beside itself.
 * @returns {Plugin}
 */
function trueLocations() {
  return {
    name: "true-locations",
    async transform(code, id) {
      if (!isAbsolute(id) || id.endsWith(".json") || !/import\.meta|__(?:dir|file)name/.test(code))
        return null;
      const { transformSync } = await import("rolldown/utils");
      const [url, filename, folder] = [pathToFileURL(id).href, id, dirname(id)].map((text) =>
        JSON.stringify(text),
      );
      const resolve = `(specifier) => {
        if (/^\\.{0,2}\\/|^\\w+:/.test(specifier)) return new URL(specifier, ${url}).href;
        const path = process.getBuiltinModule("module").createRequire(${url}).resolve(specifier);
        return process.getBuiltinModule("url").pathToFileURL(path).href;
      }`;
      const result = transformSync(id, code, {
        sourcemap: true,
        tsconfig: false,
        define: {
          "import.meta.url": `${url}`,
          "import.meta.filename": `${filename}`,
          "import.meta.dirname": `${folder}`,
          "import.meta": `{ url: ${url}, filename: ${filename}, dirname: ${folder}, resolve: ${resolve} }`,
          __filename: `${filename}`,
          __dirname: `${folder}`,
        },
      });
      // A syntax error is left for the bundler, which reports its place.
      return result.errors.length > 0 ? null : { code: result.code, map: result.map };
    },
  };
}
