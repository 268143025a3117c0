const { readdirSync, readFileSync, realpathSync, statSync } = require("node:fs");
const { crc32 } = require("node:zlib");

/** Names that an import could resolve to. Editors' swap and backup files are none of them. */
const IMPORTABLE = /^[^.]+$|^[^.].*\.(?:[cm]?[jt]sx?|json)$/;

/**
 * A short text that changes when a file's content does, or a folder's target or importable names.
 * Times of change would miss two saves within one tick of the file system's clock.
 * @param {string} path
 * @returns {string}
 */
function fingerprint(path) {
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (stats === undefined) return "absent";
    if (stats.isFile()) return checksum(readFileSync(path));
    const names = readdirSync(path).filter((name) => IMPORTABLE.test(name));
    return `folder ${checksum(Buffer.from([realpathSync.native(path), ...names].join("\n")))}`;
  } catch {
    return "unreadable";
  }
}

/**
 * @param {Buffer} bytes
 * @returns {string}
 */
function checksum(bytes) {
  return `${bytes.length}-${crc32(bytes).toString(36)}`;
}

/**
 * @param {Readonly<Record<string, string>>} fingerprints by path
 * @returns {boolean}
 */
function unchanged(fingerprints) {
  return Object.entries(fingerprints).every(([path, known]) => fingerprint(path) === known);
}

module.exports = { checksum, fingerprint, unchanged };
