/** Detects whether a file or a folder has changed. */
const { lstatSync, readFileSync, realpathSync, statSync } = require("node:fs");
const { dirname } = require("node:path");

/** The coarsest file systems give two saves within this interval the same times. */
const TIME_RESOLUTION_MS = 2000;

/**
 * Returns a short text that changes with a file's content, and with the targets of the links in its path.
 * @param {string} path
 * @param {Buffer} [content] The bytes that the caller has read, so that a save since then shows as a change.
 * @returns {string}
 */
function fingerprint(path, content) {
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (stats === undefined) return content ? "deleted" : "absent";
    const real = realpathSync.native(path);
    const bytes = stats.isFile() && (content ?? readFileSync(path));
    const checksum = bytes
      ? `${bytes.length}-${require("node:zlib").crc32(bytes).toString(36)}`
      : "folder";
    return `${checksum} ${real === path ? "" : real}`;
  } catch {
    return "unreadable";
  }
}

/**
 * Returns a path's stamp: metadata that changes with any write, and is several times as quick as a fingerprint.
 * @param {string} path
 * @param {Record<string, string>} realFolders A cache of the folders' real paths.
 * @returns {string | undefined} There is no stamp for a link, or while a second write could still go unseen.
 */
function readStamp(path, realFolders) {
  try {
    const stats = lstatSync(path, { throwIfNoEntry: false });
    if (stats === undefined) return "absent";
    const { ino, size, mtimeMs, ctimeMs } = stats;
    if (stats.isSymbolicLink() || Date.now() - Math.max(mtimeMs, ctimeMs) <= TIME_RESOLUTION_MS)
      return undefined;
    // A file keeps its times when its folder is moved, and a link is left in that place.
    const folder = dirname(path);
    realFolders[folder] ??= realpathSync.native(folder);
    return `${ino} ${size} ${mtimeMs} ${ctimeMs} ${realFolders[folder] === folder ? "" : realFolders[folder]}`;
  } catch {
    return undefined;
  }
}

/**
 * @param {Readonly<Record<string, string>>} fingerprints
 * @param {Record<string, string | undefined>} stamps A cache of the stamp at which each fingerprint last matched.
 * @returns {boolean}
 */
function isUnchanged(fingerprints, stamps = {}) {
  /** @type {Record<string, string>} */
  const realFolders = {};
  for (const path of Object.keys(fingerprints)) {
    const now = readStamp(path, realFolders);
    if (now !== undefined && now === stamps[path]) continue;
    if (fingerprint(path) !== fingerprints[path]) return false;
    stamps[path] = now;
  }
  return true;
}

module.exports = { fingerprint, isUnchanged };
