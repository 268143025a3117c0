/** Loads the workbench's own TypeScript programs with no build step. */
const fs = require("node:fs");
const { Script } = require("node:vm");
const { ensureBundle, writeByRename } = require("./cache.cjs");

/** V8 crashes on damaged bytecode. A complete file gets this modification time, which any later write replaces. */
const COMPLETE_MTIME_SECONDS = 1_000_000_000;

/**
 * Bundles a program unless it is cached, and returns its exports.
 * @param {string} entry
 * @param {string} [onlyCommand] A bundle without the other commands is quicker to check and load.
 * @returns {Promise<any>}
 */
async function loadProgram(entry, onlyCommand) {
  const command = /^[a-z]{1,9}$/.exec(process.argv[2] ?? "")?.[0] ?? "";
  return requireWithCodeCache(await ensureBundle(entry, onlyCommand), command);
}

/**
 * Loads a bundle as `require` would, but from cached bytecode: compiling an app's bundle takes half
 * as long as starting Node.
 * @param {string} file
 * @param {string} variant Only the functions that have run are cached, so each command names a cache of its own.
 * @returns {any}
 */
function requireWithCodeCache(file, variant) {
  const cacheFile = `${file}.${variant}.v8`;
  const isComplete =
    fs.statSync(cacheFile, { throwIfNoEntry: false })?.mtimeMs === 1000 * COMPLETE_MTIME_SECONDS;
  const cachedData = isComplete ? fs.readFileSync(cacheFile) : undefined;
  // `import()` doesn't work in a `vm.Script` that comes from cached bytecode, so the script is passed a stand-in.
  const source = fs.readFileSync(file, "latin1").replaceAll('import("', '_mport("');
  const script = new Script(`(function (exports, require, _mport) {${source}\n})`, {
    filename: file,
    cachedData,
  });
  if (cachedData === undefined || script.cachedDataRejected) {
    process.once("exit", () => {
      try {
        writeByRename(cacheFile, script.createCachedData());
        fs.utimesSync(cacheFile, COMPLETE_MTIME_SECONDS, COMPLETE_MTIME_SECONDS);
      } catch {
        // Without the bytecode, the next start is only slower.
      }
    });
  }
  const exports = {};
  script.runInThisContext()(
    exports,
    require,
    (/** @type {string} */ specifier) => import(specifier),
  );
  return exports;
}

module.exports = { loadProgram };
