/** Tells whether a file or a folder is still as it was. */
const { readFileSync, realpathSync, statSync } = require("node:fs");

/** The coarsest clock of a file system. Two saves within one tick get the same times. */
const TICK_MS = 2000;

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
 * @returns {string | undefined} Nothing while a second write could still go unseen.
 */
function stamp(path) {
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (stats === undefined) return "absent";
    const { ino, nlink, size, mtimeMs, ctimeMs } = stats;
    if (Date.now() - Math.max(mtimeMs, ctimeMs) <= TICK_MS) return undefined;
    // A link could be pointed at another name of the same file.
    return `${ino} ${size} ${mtimeMs} ${ctimeMs} ${nlink > 1 ? realpathSync.native(path) : ""}`;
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
function unchanged(fingerprints, stamps = {}) {
  for (const path of Object.keys(fingerprints)) {
    const now = stamp(path);
    if (now !== undefined && now === stamps[path]) continue;
    if (fingerprint(path) !== fingerprints[path]) return false;
    stamps[path] = now;
  }
  return true;
}

module.exports = { fingerprint, unchanged };
