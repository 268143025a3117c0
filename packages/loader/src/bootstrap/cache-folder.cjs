/** The cache holds code that will be run, so it must be ours, and closed to other users' writes. */
const fs = require("node:fs");
const { dirname, join } = require("node:path");

/**
 * Prefers the project's cache. Where that isn't private, as on a Windows drive under WSL, uses the user's.
 * @param {string} root
 * @returns {string}
 */
function cacheFolder(root) {
  const userCache = () =>
    process.env.XDG_CACHE_HOME || join(require("node:os").homedir(), ".cache");
  return (
    ensurePrivate(join(root, "node_modules", ".cache", "aoc-workbench")) ??
    ensurePrivate(join(userCache(), "aoc-workbench", "compiled")) ??
    temporaryFolder()
  );
}

/**
 * @param {string} folder
 * @returns {string | undefined}
 */
function ensurePrivate(folder) {
  try {
    if (!fs.existsSync(folder)) {
      fs.mkdirSync(dirname(folder), { recursive: true, mode: 0o755 });
      fs.mkdirSync(folder, { recursive: true, mode: 0o700 });
    }
    // Node names a module by its real path.
    if (process.getuid === undefined) return fs.realpathSync.native(folder);
    const { uid, mode } = fs.lstatSync(folder);
    const canBeSwapped = [dirname(folder), dirname(dirname(folder))].some(
      (parent) => fs.statSync(parent).mode & 0o002,
    );
    return uid === process.getuid() && (mode & 0o022) === 0 && !canBeSwapped
      ? fs.realpathSync.native(folder)
      : undefined;
  } catch {
    return undefined;
  }
}

/** @type {string | undefined} */
let temporary;

/** @returns {string} A private folder that is removed when this process exits. */
function temporaryFolder() {
  if (temporary === undefined) {
    const folder = fs.realpathSync.native(
      fs.mkdtempSync(join(require("node:os").tmpdir(), "aoc-")),
    );
    process.on("exit", () => fs.rmSync(folder, { recursive: true, force: true }));
    temporary = folder;
  }
  return temporary;
}

module.exports = { cacheFolder, temporaryFolder };
