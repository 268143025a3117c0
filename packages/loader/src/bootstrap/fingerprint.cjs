/**
 * Detects whether a file or a folder has changed. A fingerprint comes from the content, and
 * decides. A stamp comes from the metadata, and is several times as quick: while it stays the same,
 * the fingerprint needn't be taken again.
 */
const { lstatSync, readFileSync, realpathSync, statSync } = require("node:fs");
const { dirname } = require("node:path");

/** The coarsest file systems give two saves within this interval the same times. */
const TIME_RESOLUTION_MS = 2000;

/**
 * Returns a short text that changes with a file's content, or with where a link in its path leads.
 * @param {string} path
 * @param {Buffer} [content] The bytes that the caller has read, so that a later save is a change.
 * @returns {string}
 */
function fingerprint(path, content) {
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (stats === undefined) return content ? "deleted" : "absent";
    const realPath = realpathSync.native(path);
    const linkTarget = realPath === path ? "" : realPath;
    if (!stats.isFile()) return `folder ${linkTarget}`;
    const bytes = content ?? readFileSync(path);
    const checksum = require("node:zlib").crc32(bytes).toString(36);
    return `${bytes.length}-${checksum} ${linkTarget}`;
  } catch {
    return "unreadable";
  }
}

/**
 * @param {string} path
 * @param {Record<string, string>} realFolders A cache of the folders' real paths.
 * @returns {string | undefined} Nothing for a link, or while a second write could still go unseen.
 */
function readStamp(path, realFolders) {
  try {
    const stats = lstatSync(path, { throwIfNoEntry: false });
    if (stats === undefined) return "absent";
    const { ino, size, mtimeMs, ctimeMs } = stats;
    const isJustWritten = Date.now() - Math.max(mtimeMs, ctimeMs) <= TIME_RESOLUTION_MS;
    if (isJustWritten || stats.isSymbolicLink()) return undefined;
    // A file keeps its times when its folder is moved, and a link is left in that place.
    const folder = dirname(path);
    realFolders[folder] ??= realpathSync.native(folder);
    const linkTarget = realFolders[folder] === folder ? "" : realFolders[folder];
    return `${ino} ${size} ${mtimeMs} ${ctimeMs} ${linkTarget}`;
  } catch {
    return undefined;
  }
}

/**
 * Whether every path still has the given fingerprint.
 * @param {Readonly<Record<string, string>>} fingerprints
 * @param {Record<string, string | undefined>} stamps The stamp that each path had when its
 *   fingerprint last matched. This call updates them, for the caller to pass again.
 * @returns {boolean}
 */
function isUnchanged(fingerprints, stamps = {}) {
  /** @type {Record<string, string>} */
  const realFolders = {};
  for (const path of Object.keys(fingerprints)) {
    const stamp = readStamp(path, realFolders);
    if (stamp !== undefined && stamp === stamps[path]) continue;
    if (fingerprint(path) !== fingerprints[path]) return false;
    stamps[path] = stamp;
  }
  return true;
}

module.exports = { fingerprint, isUnchanged };
