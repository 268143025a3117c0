/** Compiling an app's bundle takes half as long as starting Node, so V8's bytecode is kept beside it. */
const fs = require("node:fs");
const { Script } = require("node:vm");
const { writeAtomically } = require("./cache.cjs");

/** V8 would crash on damaged bytecode. A whole file is given this time of change, which any later write loses. */
const COMPLETE_MTIME_SECONDS = 1_000_000_000;

/**
 * As `require`, for a bundle.
 * @param {string} file
 * @param {string} variant A word. Only the functions that have run are kept, so each use has a cache of its own.
 * @returns {any}
 */
function requireWithCodeCache(file, variant) {
  const cacheFile = `${file}.${variant}.v8`;
  const isComplete =
    fs.statSync(cacheFile, { throwIfNoEntry: false })?.mtimeMs === 1000 * COMPLETE_MTIME_SECONDS;
  const cachedData = isComplete ? fs.readFileSync(cacheFile) : undefined;
  // A script that comes from a cache can't import by itself.
  const source = fs.readFileSync(file, "latin1").replaceAll('import("', '_mport("');
  const script = new Script(`(function (exports, require, _mport) {${source}\n})`, {
    filename: file,
    cachedData,
  });
  if (cachedData === undefined || script.cachedDataRejected) {
    process.once("exit", () => {
      try {
        writeAtomically(cacheFile, script.createCachedData());
        fs.utimesSync(cacheFile, COMPLETE_MTIME_SECONDS, COMPLETE_MTIME_SECONDS);
      } catch {
        // It only saves time.
      }
    });
  }
  const exports = {};
  script.runInThisContext()(exports, require, (/** @type {string} */ specifier) => import(specifier));
  return exports;
}

module.exports = { requireWithCodeCache };
