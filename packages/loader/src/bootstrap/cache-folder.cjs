/** The cache holds code that will be run, so no other user may be able to write to it. */
const fs = require("node:fs");
const { dirname, join } = require("node:path");

const GROUP_CAN_WRITE = 0o020;
const ANYONE_CAN_WRITE = 0o002;

/**
 * Prefers the project's cache. Where that isn't private, as on a Windows drive under WSL, uses the
 * user's.
 * @param {string} root
 * @returns {string}
 */
function cacheFolder(root) {
  return (
    ensurePrivate(join(root, "node_modules", ".cache", "aoc-workbench")) ??
    ensurePrivate(join(userCache(), "aoc-workbench", "compiled")) ??
    temporaryFolder()
  );
}

/** @returns {string} */
function userCache() {
  return process.env.XDG_CACHE_HOME || join(require("node:os").homedir(), ".cache");
}

/**
 * Makes a folder if it is missing.
 * @param {string} folder
 * @returns {string | undefined} Its real path, as Node names modules, if the folder is private.
 */
function ensurePrivate(folder) {
  try {
    if (!fs.existsSync(folder)) {
      fs.mkdirSync(dirname(folder), { recursive: true, mode: 0o755 });
      fs.mkdirSync(folder, { recursive: true, mode: 0o700 });
    }
    return isPrivate(folder) ? fs.realpathSync.native(folder) : undefined;
  } catch {
    return undefined;
  }
}

/**
 * @param {string} folder
 * @returns {boolean}
 */
function isPrivate(folder) {
  // Windows has no owners or modes to check.
  if (process.getuid === undefined) return true;
  const { uid, mode } = fs.lstatSync(folder);
  if (uid !== process.getuid() || mode & (GROUP_CAN_WRITE | ANYONE_CAN_WRITE)) return false;
  // Whoever can write to a parent can put another folder in this one's place.
  const parents = [dirname(folder), dirname(dirname(folder))];
  return !parents.some((parent) => fs.statSync(parent).mode & ANYONE_CAN_WRITE);
}

/** @type {string | undefined} */
let temporary;

/** @returns {string} A private folder that is removed when this process exits. */
function temporaryFolder() {
  if (temporary === undefined) {
    const prefix = join(require("node:os").tmpdir(), "aoc-");
    const folder = fs.realpathSync.native(fs.mkdtempSync(prefix));
    process.on("exit", () => fs.rmSync(folder, { recursive: true, force: true }));
    temporary = folder;
  }
  return temporary;
}

module.exports = { cacheFolder, temporaryFolder };
