/** Tells whether a file or a folder is still as it was. */
const { readdirSync, readFileSync, realpathSync, statSync } = require("node:fs");

/** Names that an import could resolve to. Editors' swap and backup files are none of them. */
const IMPORTABLE = /^[^.]+$|^[^.].*\.(?:[cm]?[jt]sx?|json)$/;
/** The coarsest clock of a file system. Two saves within one tick get the same times. */
const TICK_MS = 2000;

/**
 * A short text that changes when a file's content does, or a folder's target or importable names.
 * @param {string} path
 * @returns {string}
 */
function fingerprint(path) {
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (stats === undefined) return "absent";
    if (stats.isFile()) return checksum(readFileSync(path));
    const names = readdirSync(path).filter((name) => IMPORTABLE.test(name));
    return `folder ${checksum([realpathSync.native(path), ...names].join("\n"))}`;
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
    const { ino, size, mtimeMs, ctimeMs } = stats;
    return Date.now() - Math.max(mtimeMs, ctimeMs) > TICK_MS
      ? `${ino} ${size} ${mtimeMs} ${ctimeMs}`
      : undefined;
  } catch {
    return undefined;
  }
}

/**
 * @param {Buffer | string} content
 * @returns {string}
 */
function checksum(content) {
  return `${Buffer.byteLength(content)}-${require("node:zlib").crc32(content).toString(36)}`;
}

/**
 * @param {Readonly<Record<string, string>>} fingerprints by path
 * @param {Record<string, string | undefined>} stamps Under which each fingerprint is known to hold. More are added.
 * @returns {boolean}
 */
function unchanged(fingerprints, stamps = {}) {
  for (const path in fingerprints) {
    const now = stamp(path);
    if (now !== undefined && now === stamps[path]) continue;
    if (fingerprint(path) !== fingerprints[path]) return false;
    stamps[path] = now;
  }
  return true;
}

module.exports = { checksum, fingerprint, unchanged };
