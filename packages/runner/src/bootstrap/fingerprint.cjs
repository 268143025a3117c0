/** Tells whether a file or a folder is still as it was. */
const { lstatSync, readFileSync, realpathSync, statSync } = require("node:fs");
const { dirname } = require("node:path");

/** The coarsest clock of a file system. Two saves within one tick get the same times. */
const MTIME_RESOLUTION_MS = 2000;

/**
 * A short text that changes with a file's content, and with where the links on the way to it lead.
 * @param {string} path
 * @param {Buffer} [content] The bytes that the caller has read, so that a save since then shows as a change.
 * @returns {string}
 */
function fingerprint(path, content) {
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (stats === undefined) return content ? "deleted" : "absent";
    const real = realpathSync.native(path);
    return `${stats.isFile() ? checksum(content ?? readFileSync(path)) : "folder"} ${real === path ? "" : real}`;
  } catch {
    return "unreadable";
  }
}

/**
 * What changes with any write to a path, and is several times as quick to get as its fingerprint.
 * @param {string} path
 * @param {Record<string, string>} realFolders Where the folders that were met so far lead. More are added.
 * @returns {string | undefined} Nothing for a link, or while a second write could still go unseen.
 */
function readStamp(path, realFolders) {
  try {
    const stats = lstatSync(path, { throwIfNoEntry: false });
    if (stats === undefined) return "absent";
    const { ino, size, mtimeMs, ctimeMs } = stats;
    if (stats.isSymbolicLink() || Date.now() - Math.max(mtimeMs, ctimeMs) <= MTIME_RESOLUTION_MS)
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
 * @param {Buffer} content
 * @returns {string}
 */
function checksum(content) {
  return `${content.length}-${require("node:zlib").crc32(content).toString(36)}`;
}

/**
 * @param {Readonly<Record<string, string>>} fingerprints by path
 * @param {Record<string, string | undefined>} stamps Under which each fingerprint is known to hold. More are added.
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
