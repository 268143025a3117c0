/**
 * Caches compiled files until one of their sources changes. Each key has a folder, which holds an
 * `index.json` and a subfolder for each recent build. The index names the current build.
 *
 * `bootstrap/` is JavaScript because it is what loads TypeScript. The files that every start needs
 * are CommonJS, which spares Node the start of its ES module loader.
 */
const fs = require("node:fs");
const { dirname, join } = require("node:path");
const { cacheFolder, temporaryFolder } = require("./cache-folder.cjs");
const { fingerprint, isUnchanged } = require("./fingerprint.cjs");
const { WORKBENCH_ROOT } = require("./root.cjs");

/** @typedef {Record<string, string>} Fingerprints The fingerprint of each path. */

/**
 * @typedef {object} BuildOutput
 * @property {Record<string, string>} files The text of each compiled file, by its name.
 * @property {Fingerprints} sources Every path that the build depends on, present or absent.
 * @property {boolean} [hasProblem] Forbids reuse, since a missing file may appear anywhere.
 */

/**
 * @typedef {object} CacheEntry
 * @property {string} folder It is named after its content, so a save can't reach a running command.
 * @property {Fingerprints} sources
 */

/**
 * @typedef {object} Index
 * @property {string} fullKey
 * @property {string} folder
 * @property {boolean} [hasProblem]
 * @property {Fingerprints} sources
 * @property {Fingerprints} outputs The compiled files, so that a damaged one is rebuilt.
 * @property {Record<string, string | undefined>} [stamps] See `isUnchanged`.
 */

const INDEX_FILE = "index.json";
/** A replaced build is kept for a day, since a command that is still running may use it. */
const KEEP_REPLACED_MS = 86_400_000;

/**
 * Returns the cached build for a key, and calls `build` first if there is none or it is stale.
 * @param {string} root The package in whose `node_modules` the files are kept.
 * @param {string} key
 * @param {() => Promise<BuildOutput>} build
 * @returns {Promise<CacheEntry>}
 */
async function buildCached(root, key, build) {
  // A build belongs to one workbench and one version of Node.
  const fullKey = [WORKBENCH_ROOT, process.version, key].join("\n");
  const name = hashKey(fullKey);
  const keyFolder = join(cacheFolder(root), name);
  const index = readIndex(keyFolder);
  if (index?.fullKey === fullKey && !index.hasProblem && isCurrent(keyFolder, index)) return index;

  const output = await build();
  try {
    return await store(keyFolder, fullKey, output, index?.folder);
  } catch {
    // The cache may be read-only, or its disk full.
    return store(join(temporaryFolder(), name), fullKey, output);
  }
}

/**
 * Hashes with FNV-1a, so that no start loads `node:crypto`. The index has the full key, so a
 * collision only costs time.
 * @param {string} key
 * @returns {string}
 */
function hashKey(key) {
  let hash = 0x811c9dc5;
  for (let at = 0; at < key.length; at++) hash = Math.imul(hash ^ key.charCodeAt(at), 0x01000193);
  return (hash >>> 0).toString(36);
}

/**
 * @param {string} keyFolder
 * @returns {Index | undefined} Nothing, if the index is missing, damaged or from another place.
 */
function readIndex(keyFolder) {
  try {
    const index = JSON.parse(fs.readFileSync(join(keyFolder, INDEX_FILE), "utf8"));
    const isUsable = index.sources && index.outputs && dirname(index.folder) === keyFolder;
    return isUsable ? index : undefined;
  } catch {
    return undefined;
  }
}

/**
 * @param {string} keyFolder
 * @param {Index} index
 */
function writeIndex(keyFolder, index) {
  writeByRename(join(keyFolder, INDEX_FILE), JSON.stringify(index));
}

/**
 * Checks a build's sources and outputs, and saves any new stamps to speed up the next check.
 * @param {string} keyFolder
 * @param {Index} index
 * @returns {boolean}
 */
function isCurrent(keyFolder, index) {
  const stamps = { ...index.stamps };
  if (!isUnchanged(index.sources, stamps) || !isUnchanged(index.outputs, stamps)) return false;
  const hasNewStamps = Object.keys(stamps).some((path) => stamps[path] !== index.stamps?.[path]);
  try {
    if (hasNewStamps) writeIndex(keyFolder, { ...index, stamps });
  } catch {
    // The cache works without the new stamps.
  }
  return true;
}

/**
 * Writes a build, and makes it the key's current one.
 * @param {string} keyFolder
 * @param {string} fullKey
 * @param {BuildOutput} output
 * @param {string} [replaced] The folder of the build that was current until now.
 * @returns {Promise<CacheEntry>}
 */
async function store(keyFolder, fullKey, { files, sources, hasProblem }, replaced) {
  const { createHash } = require("node:crypto");
  const hash = createHash("sha256").update(JSON.stringify(files)).digest("hex");
  const folder = join(keyFolder, hash.slice(0, 16));
  const outputs = writeFiles(folder, files);
  writeIndex(keyFolder, { fullKey, folder, hasProblem, sources, outputs });
  await deleteOldBuilds(keyFolder, folder, replaced);
  return { folder, sources };
}

/**
 * Writes the files that an equal, earlier build hasn't left intact.
 * @param {string} folder
 * @param {BuildOutput["files"]} files
 * @returns {Fingerprints}
 */
function writeFiles(folder, files) {
  fs.mkdirSync(folder, { recursive: true, mode: 0o700 });
  /** @type {Fingerprints} */
  const fingerprints = {};
  for (const [name, text] of Object.entries(files)) {
    const path = join(folder, name);
    const bytes = Buffer.from(text);
    const onDisk = fingerprint(path);
    const isIntact = onDisk === fingerprint(path, bytes);
    if (!isIntact) writeByRename(path, bytes);
    fingerprints[path] = fingerprint(path, bytes);
  }
  return fingerprints;
}

/**
 * Deletes the builds that were replaced over a day ago. A folder's modification time says when its
 * build was last current, so that is renewed for `current` and `replaced`.
 * @param {string} keyFolder
 * @param {string} current
 * @param {string | undefined} replaced
 * @returns {Promise<void>}
 */
async function deleteOldBuilds(keyFolder, current, replaced) {
  for (const name of fs.readdirSync(keyFolder)) {
    const path = join(keyFolder, name);
    if (path === current || path === replaced) {
      fs.utimesSync(path, new Date(), new Date());
      continue;
    }
    const stats = fs.statSync(path, { throwIfNoEntry: false });
    if (name !== INDEX_FILE && stats && Date.now() - stats.mtimeMs > KEEP_REPLACED_MS) {
      // On Windows, some versions of `rmSync` skip a path with non-ASCII letters. `rm` doesn't.
      await fs.promises.rm(path, { recursive: true, force: true });
    }
  }
}

/**
 * Writes by a rename, so that another run never sees half a file.
 * @param {string} path
 * @param {string | Buffer} text
 */
function writeByRename(path, text) {
  const temporaryPath = `${path}.${process.pid}`;
  fs.writeFileSync(temporaryPath, text);
  fs.renameSync(temporaryPath, path);
}

/**
 * The bundles that this process has asked for, so that their sources are checked only once.
 * @type {Record<string, Promise<string>>}
 */
const bundles = {};

/**
 * Bundles one of the workbench's programs, unless it is cached.
 * @param {string} entry
 * @param {string} [onlyCommand] Leaves the other commands out of the bundle.
 * @returns {Promise<string>} A file that plain Node can run.
 */
function ensureBundle(entry, onlyCommand = "") {
  const key = `${entry} ${onlyCommand}`;
  const findOrBuild = async () => {
    const { folder } = await buildCached(WORKBENCH_ROOT, key, async () => {
      const { bundleProgram } = await import("./bundle.js");
      return bundleProgram(entry, onlyCommand);
    });
    return join(folder, "tool.cjs");
  };
  /** @param {string} file The cache may have been deleted while a watch was running. */
  const reuseIfPresent = (file) => (fs.existsSync(file) ? file : findOrBuild());

  const earlier = bundles[key];
  bundles[key] = earlier ? earlier.then(reuseIfPresent, findOrBuild) : findOrBuild();
  return bundles[key];
}

module.exports = { buildCached, writeByRename, ensureBundle };
