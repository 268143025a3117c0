/**
 * Loads the workbench's own TypeScript programs with no build step. A program is bundled once, and
 * then runs from V8's cached bytecode. Compiling an app would take half as long as starting Node.
 */
const fs = require("node:fs");
const { Script } = require("node:vm");
const { ensureBundle, writeByRename } = require("./cache.cjs");

/**
 * V8 crashes on damaged bytecode. So a complete file gets this modification time, which any later
 * write replaces.
 */
const INTACT_MTIME_SECONDS = 1_000_000_000;

/**
 * `import()` doesn't work in a script that comes from cached bytecode, so the bundle calls a
 * function of this name instead. It is as long as `import`, so that no column moves.
 */
const IMPORT_STAND_IN = "_mport";

/**
 * Bundles a program unless it is cached, and returns its exports.
 * @param {string} entry
 * @param {string} [onlyCommand] A bundle without the other commands is quicker to check and load.
 * @returns {Promise<any>}
 */
async function loadProgram(entry, onlyCommand) {
  const bundle = await ensureBundle(entry, onlyCommand);
  // V8 caches only the functions that have run, so each command has bytecode of its own.
  // The word becomes part of a file's name, so it counts only if it looks like a command.
  const firstWord = process.argv[2] ?? "";
  const command = /^[a-z]{1,9}$/.test(firstWord) ? firstWord : "";
  return requireWithBytecode(bundle, `${bundle}.${command}.v8`);
}

/**
 * Loads a bundle as `require` would. If its bytecode is missing or unusable, saves that at exit.
 * @param {string} bundle
 * @param {string} bytecodeFile
 * @returns {any}
 */
function requireWithBytecode(bundle, bytecodeFile) {
  // A bundle is ASCII, and Latin-1 is the quickest way to read that.
  const code = fs.readFileSync(bundle, "latin1").replaceAll('import("', `${IMPORT_STAND_IN}("`);
  const wrapped = `(function (exports, require, ${IMPORT_STAND_IN}) {${code}\n})`;
  const cachedData = readBytecode(bytecodeFile);
  const script = new Script(wrapped, { filename: bundle, cachedData });
  if (cachedData === undefined || script.cachedDataRejected) {
    process.once("exit", () => saveBytecode(bytecodeFile, script));
  }

  const exports = {};
  /** @param {string} specifier */
  const importStandIn = (specifier) => import(specifier);
  const runBundle = script.runInThisContext();
  runBundle(exports, require, importStandIn);
  return exports;
}

/**
 * @param {string} file
 * @returns {Buffer | undefined}
 */
function readBytecode(file) {
  const stats = fs.statSync(file, { throwIfNoEntry: false });
  const isIntact = stats?.mtimeMs === 1000 * INTACT_MTIME_SECONDS;
  return isIntact ? fs.readFileSync(file) : undefined;
}

/**
 * @param {string} file
 * @param {Script} script
 */
function saveBytecode(file, script) {
  try {
    writeByRename(file, script.createCachedData());
    fs.utimesSync(file, INTACT_MTIME_SECONDS, INTACT_MTIME_SECONDS);
  } catch {
    // Without the bytecode, the next start is only slower.
  }
}

module.exports = { loadProgram };
