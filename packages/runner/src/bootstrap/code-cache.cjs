/** Compiling an app's bundle takes half as long as starting Node, so V8's bytecode is kept beside it. */
const fs = require("node:fs");
const { Script } = require("node:vm");
const { putInPlace } = require("./cache.cjs");
const { checksum } = require("./fingerprint.cjs");

/**
 * As `require`, for a bundle.
 * @param {string} file
 * @param {string} use Only the functions that have run are kept, so each use has a cache of its own.
 * @returns {any}
 */
function requireQuickly(file, use) {
  const cacheFile = `${file}.${checksum(use)}.v8`;
  const cachedData = readWhole(cacheFile);
  // A script that comes from a cache can't import by itself.
  const source = fs.readFileSync(file, "utf8").replaceAll('import("', '_mport("');
  const script = new Script(`(function (exports, require, _mport) {${source}\n})`, {
    filename: file,
    cachedData,
  });
  if (cachedData === undefined || script.cachedDataRejected) {
    process.once("exit", () => {
      const bytes = script.createCachedData();
      try {
        putInPlace(cacheFile, Buffer.concat([Buffer.from(`${checksum(bytes)}\n`), bytes]));
      } catch {
        // It only saves time.
      }
    });
  }
  const exports = {};
  script.runInThisContext()(exports, require, (/** @type {string} */ specifier) => import(specifier));
  return exports;
}

/**
 * V8 trusts what it is given, and would crash on damaged bytecode.
 * @param {string} path
 * @returns {Buffer | undefined}
 */
function readWhole(path) {
  if (!fs.existsSync(path)) return undefined;
  const stored = fs.readFileSync(path);
  const start = stored.indexOf("\n") + 1;
  return stored.toString("latin1", 0, start) === `${checksum(stored.subarray(start))}\n`
    ? stored.subarray(start)
    : undefined;
}

module.exports = { requireQuickly };
