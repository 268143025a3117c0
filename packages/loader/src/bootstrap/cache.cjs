/**
 * Caches compiled files until one of their sources changes.
 *
 * This folder is JavaScript because it is what loads TypeScript. The files that every start needs are
 * CommonJS, which spares Node the start of its ES module loader.
 */
const fs = require("node:fs");
const { dirname, join } = require("node:path");
const { cacheFolder, temporaryFolder } = require("./cache-folder.cjs");
const { fingerprint, isUnchanged } = require("./fingerprint.cjs");
const { WORKBENCH_ROOT } = require("./root.cjs");

/**
 * @typedef {Record<string, string>} Fingerprints The fingerprint of each file or folder, by its path.
 * @typedef {object} BuildOutput
 * @property {Record<string, string>} files
 * @property {Fingerprints} sources
 * @property {boolean} [hasProblem] A build with a problem is never reused, since a missing file may appear anywhere.
 * @typedef {object} CacheEntry
 * @property {string} folder It is named after its content, so a save never changes what a running command uses.
 * @property {Fingerprints} sources
 * @typedef {CacheEntry & { owner: string, hasProblem?: boolean, outputs: Fingerprints, stamps?: Record<string, string | undefined> }} Index
 */

const KEEP_REPLACED_MS = 86_400_000;

/** @type {Record<string, Promise<string>>} */
const bundles = {};

/**
 * @param {string} root The package in whose `node_modules` the files are kept.
 * @param {string} key
 * @param {() => Promise<BuildOutput>} build
 * @returns {Promise<CacheEntry>}
 */
async function buildCached(root, key, build) {
  // A build belongs to one workbench and one version of Node.
  const owner = [WORKBENCH_ROOT, process.version, key].join("\n");
  const name = hashKey(owner);
  const keyFolder = join(cacheFolder(root), name);
  const index = readIndex(keyFolder);
  if (index?.owner === owner && !index.hasProblem && isCurrent(keyFolder, index)) return index;

  const output = await build();
  try {
    return await store(keyFolder, owner, output, index?.folder);
  } catch {
    return store(join(temporaryFolder(), name), owner, output, undefined);
  }
}

/**
 * Hashes with FNV-1a, so that no start loads a library. The index has the full key, so a collision only costs time.
 * @param {string} owner
 * @returns {string}
 */
function hashKey(owner) {
  let hash = 0x811c9dc5;
  for (let at = 0; at < owner.length; at++)
    hash = Math.imul(hash ^ owner.charCodeAt(at), 0x01000193);
  return (hash >>> 0).toString(36);
}

/**
 * @param {string} keyFolder
 * @param {Index} index
 * @returns {boolean}
 */
function isCurrent(keyFolder, index) {
  const stamps = { ...index.stamps };
  if (!isUnchanged(index.sources, stamps) || !isUnchanged(index.outputs, stamps)) return false;
  try {
    const hasNewStamps = Object.keys(stamps).some((path) => stamps[path] !== index.stamps?.[path]);
    if (hasNewStamps)
      writeByRename(join(keyFolder, "index.json"), JSON.stringify({ ...index, stamps }));
  } catch {
    // The cache works without the new stamps, which only speed up the next check.
  }
  return true;
}

/**
 * @param {string} keyFolder
 * @returns {Index | undefined}
 */
function readIndex(keyFolder) {
  try {
    const index = JSON.parse(fs.readFileSync(join(keyFolder, "index.json"), "utf8"));
    return index.sources && index.outputs && dirname(index.folder) === keyFolder
      ? index
      : undefined;
  } catch {
    return undefined;
  }
}

/**
 * @param {string} keyFolder
 * @param {string} owner
 * @param {BuildOutput} output
 * @param {string | undefined} replaced
 * @returns {Promise<CacheEntry>}
 */
async function store(keyFolder, owner, { files, sources, hasProblem }, replaced) {
  const hash = require("node:crypto")
    .createHash("sha256")
    .update(JSON.stringify(files))
    .digest("hex");
  const folder = join(keyFolder, hash.slice(0, 16));
  fs.mkdirSync(folder, { recursive: true, mode: 0o700 });
  /** @type {Fingerprints} */
  const outputs = {};
  for (const [name, text] of Object.entries(files)) {
    const path = join(folder, name);
    const bytes = Buffer.from(text);
    if (fingerprint(path) !== fingerprint(path, bytes)) writeByRename(path, bytes);
    outputs[path] = fingerprint(path, bytes);
  }
  const index = { owner, folder, hasProblem, sources, outputs };
  writeByRename(join(keyFolder, "index.json"), JSON.stringify(index));

  // On Windows, some versions of `rmSync` skip a path with non-ASCII letters, which `rm` doesn't.
  for (const path of fs.readdirSync(keyFolder).map((name) => join(keyFolder, name))) {
    const age = Date.now() - (fs.statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? Date.now());
    if (path === folder || path === replaced) fs.utimesSync(path, new Date(), new Date());
    else if (age > KEEP_REPLACED_MS && !path.endsWith(".json"))
      await fs.promises.rm(path, { recursive: true, force: true });
  }
  return { folder, sources };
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
 * Bundles one of the workbench's programs, unless it is cached, and returns the file that plain Node can run.
 * @param {string} entry
 * @param {string} [onlyCommand]
 * @returns {Promise<string>}
 */
function ensureBundle(entry, onlyCommand = "") {
  const key = `${entry} ${onlyCommand}`;
  const bundle = async () => (await import("./bundle.js")).bundleProgram(entry, onlyCommand);
  const build = async () =>
    join((await buildCached(WORKBENCH_ROOT, key, bundle)).folder, "tool.cjs");
  // The cache may be deleted while a watch is running.
  bundles[key] =
    bundles[key]?.then((file) => (fs.existsSync(file) ? file : build()), build) ?? build();
  return bundles[key];
}

module.exports = { buildCached, writeByRename, ensureBundle };
